import { expect, test } from "vitest";
import { QuickChance } from "../../../api/engine/bots/quick-chance.ts";
import { criticalT, estimate } from "../../../cli/arena/intervals.ts";
import { report } from "../../../cli/arena/report.ts";
import { resultsOf } from "../../../cli/arena/results.ts";

/** The results of races that are given as each entrant's place. */
function contestOf(names, races) {
  const entrants = names.map((name) => ({ name, label: name }));
  const contest = { game: { ruleset: "tour" }, seed: "s", entrants, races: races.length };
  const deal = (index) => Math.floor(index / names.length);
  const results = resultsOf(
    contest,
    races.map((places, index) => ({ deal: deal(index), places, failures: [] })),
  );
  return { ...results, text: report(contest, results) };
}

const times = (count, ...races) => Array(count).fill(races).flat();

test("t agrees with the printed tables", () => {
  expect([1, 2, 5, 30, 1e6].map((degrees) => criticalT(0.05, degrees).toFixed(2))).toEqual([
    "12.71",
    "4.30",
    "2.57",
    "2.04",
    "1.96",
  ]);
  expect(criticalT(0.01, 9)).toBeCloseTo(3.25, 2);
});

test.each([
  [5, 50],
  [25, 50],
  [25, 5],
  [60, 25],
])("over %i deals whose races all agree, intervals hold a true rate of %i in 100", (deals, rate) => {
  const chance = new QuickChance().reseed(1);
  const runs = Array.from({ length: 1000 }, () => {
    const values = Array.from({ length: deals }, () => Array(4).fill(Number(chance.below(100) < rate)));
    return estimate(values, [0, 1], 0.05).interval;
  });
  expect(runs.filter(([low, high]) => low <= rate / 100 && rate / 100 <= high).length).toBeGreaterThan(930);
});

test("one race proves nothing, and no wins is not certainty", () => {
  const one = contestOf(["a", "b"], [[1, 2]]);
  expect([one.entrants[0].winRateInterval, one.comparisons[0].verdict]).toEqual([[0, 1], "noise"]);
  expect(one.text).toContain("not every entrant rode every seat");
  const sweep = contestOf(["a", "b"], times(20, [2, 1]));
  expect(sweep.entrants[0].winRateInterval).toEqual([0, expect.closeTo(0.308, 3)]);
  expect(sweep.text).toContain("a is worse than b, beyond noise.");
});

test("pairing finds an edge that the luck of the seats would hide", () => {
  const { comparisons, text } = contestOf(["a", "b"], [...times(88, [1, 2], [2, 1]), ...times(24, [1, 2])]);
  // As 200 separate races, 112 wins would be within noise.
  expect(comparisons).toMatchObject([{ winRate: { mean: 0.12 }, verdict: "a" }]);
  expect(text).toContain("a is better than b, beyond noise.\n  Win rate +12.0 points (+5.5 to +18.5)");
});

test("copies of an entrant are compared as one, and wins and places may disagree", () => {
  const races = times(150, [1, 2, 3, 4], [1, 2, 3, 4], [4, 1, 2, 3], [4, 2, 1, 3], [4, 3, 2, 1]);
  const { comparisons, entrants, text } = contestOf(["a", "b", "b", "b"], races);
  expect([entrants.length, comparisons]).toMatchObject([4, [{ a: "a", b: "b", verdict: "mixed" }]]);
  expect(text).toContain("a wins more often, and b places better");
});
