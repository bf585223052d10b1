import { expect, test } from "vitest";
import { resultToCopy, streakInWords } from "../../web/daily/words.ts";

const stage = {
  ruleset: "tour",
  date: "2027-01-05",
  over: false,
  marginUnit: "point",
  finishers: 9,
  streak: 3,
  you: { game: "her-game", rank: 4, score: { place: 2, rounds: 18, margin: 0 } },
};

test("a copied result leads to the stage, and not to her race", () => {
  expect(resultToCopy(stage, "tour.", "https://example.org")).toBe(
    "tour. daily 2027-01-05: 2nd in 18 rounds, level on points. 4th of 9 on the board. Streak: 3 days. https://example.org/daily/tour",
  );
});

test("today's streak is not told of an earlier day", () => {
  expect(streakInWords({ ...stage, over: true })).toBe("");
});
