import { expect, test } from "vitest";
import { progressOf, standingsTable } from "../../web/widget/standings-table.ts";

const day = (number, started) => ({ day: number, courses: [], startedAt: started ? "2027-03-01" : null });
const score = (points, counted = true) => ({ points, counted });
const season = {
  status: "racing",
  raceDays: [day(1, true), day(2, true), day(3, false)],
  standings: [
    {
      rank: 1,
      player: { name: "Ana" },
      points: 10,
      rose: 2,
      adjustment: 0,
      days: [score(1, false), score(10)],
    },
    { rank: 2, player: { name: "Ben" }, points: 3.5, rose: -1, adjustment: -2, days: [score(5.5), null] },
  ],
};

const cellsOf = ({ markup }) =>
  markup
    .split("</tr>")
    .slice(0, -1)
    .map((row) => row.replace(/<\/t[dh]>/g, "|").replace(/<[^>]+>/g, ""));

test("the table has each started day's points, who rose or fell, and adjustments", () => {
  expect(cellsOf(standingsTable(season))).toEqual([
    "Rank|Name|Points|Day 1|Day 2|Adjusted|",
    "1▲2|Ana|10|(1)|10||",
    "2▼1|Ben|3.5|5.5|–|-2|",
  ]);
  expect(progressOf(season)).toBe("Day 2 of 3");
});
