import { expect, test } from "vitest";
import { bodyOf } from "../../../api/objects/webhooks/formats.ts";
import { standingsTable } from "../../../web/widget/standings-table.ts";

const ada = { id: "a", name: "Ada", program: true };
const pretender = { id: "b", name: '<svg aria-label="program">' };
const standings = [ada, pretender].map((player) => ({ rank: 1, player, points: 0, rose: null, days: [] }));

test("the standings widget marks a program, and no name draws the mark", () => {
  const { markup } = standingsTable({ standings, raceDays: [] });
  expect(markup.match(/<svg/g)).toHaveLength(1);
  expect(markup).toMatch(/<bdi>Ada<\/bdi><svg[^>]*aria-label="program"/);
});

test("a club's chat marks a program at its table, in the standings and as the winner", () => {
  const tables = [{ table: 1, players: [ada] }];
  const data = {
    season: { name: "Spring" },
    day: 1,
    courses: [],
    tables,
    standings,
    winners: [ada],
    url: "",
  };
  const textOf = (type) => bodyOf({ type, data }, "slack").text;
  expect(textOf("day.started")).toContain("Table 1: Ada (program)");
  expect(textOf("season.over")).toContain("Ada (program) wins.\n1st Ada (program), 0 points");
});
