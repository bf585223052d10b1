import { expect, test } from "vitest";
import {
  causeOf,
  percent,
  rankOf,
  roundedLuck,
  tallyOf,
  tieAmong,
  verdictOn,
} from "../../../web/coach/words.ts";
import { judged } from "../../support/judged.ts";

const costing = (...costs) => costs.map((cost) => ({ cost }));

test("a chance is never called certain", () => {
  expect([0, 0.004, 0.256, 0.996, 1].map(percent)).toEqual(["<1%", "<1%", "26%", ">99%", ">99%"]);
});

test("choices that the search cannot tell apart are called as good as each other", () => {
  expect(tieAmong(costing(0, 0.1))).toBeNull();
  expect(tieAmong(costing(0, 0))).toMatch(/^Both are as good as each other/);
  expect(tieAmong(costing(0, 0, 0))).toMatch(/^All are/);
  expect(tieAmong(costing(0, 0.1, 0))).toMatch(/^2 choices are/);
  expect(costing(0, 0, 0.07).map(rankOf)).toEqual([
    "The coach's pick",
    "Not clearly worse",
    "7 percentage points worse",
  ]);
});

test.each([
  [{ chance: 0.2, usual: 0.25 }, "No clear difference"],
  [{ cost: 0.12 }, "Cost 12 percentage points"],
  [{ gain: 0.011 }, "Gained 1 percentage point"],
  [{ cost: 0.12, missed: true }, "Played for you"],
])("the verdict on %j is: %s", (decision, verdict) => {
  expect(verdictOn(judged(decision))).toBe(verdict);
});

test("a race with no clear mistake says so, unless she made no decision herself", () => {
  const none = { costly: 0, gainful: 0, close: 0, missed: 0 };
  expect(tallyOf({ ...none, close: 9 })).toContain("no mistake");
  expect(tallyOf({ ...none, gainful: 1 })).toBe(
    "You made 1 decision: 1 clearly gained. The coach found no mistake.",
  );
  expect(tallyOf({ ...none, costly: 2, close: 1 })).toMatch(
    /^You made 3 decisions: 2 clearly cost you and 1 was .*tell\.$/,
  );
  expect(tallyOf({ ...none, missed: 4 })).toBe("4 decisions were played for you.");
});

test.each([
  [0, -0.25, /no difference that the coach could measure.*went against you/],
  [-1.4, 0.3, /hurt, while the dice .* went your way\. Your choices counted for more/],
  [0.1, 0.65, /helped, and the dice .* went your way\. Your choices counted for less/],
  [-0.1, -0.15, /Both counted/],
  [-0.25, 0, /hurt, .* evened out/],
  [0, 0, /as it looked likely/],
])("choices of %d and luck of %d are put in words", (choices, luck, words) => {
  expect(causeOf(choices, luck, "the dice")).toMatch(words);
});

test("the figures that are shown add up to the result", () => {
  expect(roundedLuck({ start: 0.226, choices: -0.424 }, false)).toBe(0.19);
  expect(roundedLuck({ start: 0.25, choices: -1.2 }, true)).toBe(1.95);
});
