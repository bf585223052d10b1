import { expect, test } from "vitest";
import { bodyOf } from "../../../api/objects/webhooks/formats.ts";

function payloadsFor(name, members) {
  const players = Array(members).fill({ name });
  const data = {
    season: { name },
    url: "URL",
    day: 2,
    courses: Array(21).fill(name),
    tables: players.map((_, index) => ({ table: index + 1, players: players.slice(0, 6) })),
    standings: players.map((player, index) => ({
      rank: index + 1,
      player,
      points: 9 - index,
      rose: 1 - index,
    })),
    winners: players,
  };
  return ["day.started", "day.ended", "season.over"].map((type) => ({ type, data }));
}

test("a day's end gives the standings, with who rose and fell", () => {
  expect(bodyOf(payloadsFor("Ana", 3)[1], "slack").text.split("\n")).toEqual([
    "Race day 2 of Ana has ended. The standings:",
    "1st Ana, 9 points (up 1)",
    "2nd Ana, 8 points",
    "3rd Ana, 7 points (down 1)",
    "URL",
  ]);
});

test.each(payloadsFor("*@".repeat(30), 1_000))(
  "$type fits Discord with the most members and the longest names",
  (payload) => {
    const { content } = bodyOf(payload, "discord");
    expect(content.length).toBeLessThanOrEqual(2_000);
    expect(content).toMatch(/\n… and 9\d\d more\nURL$/);
  },
);

test.each(payloadsFor("- @everyone <!channel> [x](https://e.example)", 2))(
  "in $type no name can mention, link or start a list",
  (payload) => {
    expect(bodyOf(payload, "discord").content).not.toMatch(/@\w|(?<!\\)[<[]|:\/\/|^-/m);
    expect(bodyOf(payload, "slack").text).not.toMatch(/@\w|[<>]|:\/\//);
  },
);
