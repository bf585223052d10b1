import { expect, test } from "vitest";
import {
  chanceOf,
  gapThatWins,
  MEASURED_WINS,
  placesOf,
  rankCorrelation,
  SHAPES,
  simulate,
} from "../../support/rating-simulation.ts";

test.each(MEASURED_WINS)("the simulated luck gives a bot its measured share of wins, %f", (share) => {
  const chance = chanceOf(1);
  const races = Array.from({ length: 10_000 }, () => placesOf([gapThatWins(share), 0, 0, 0], chance));
  const wins = races.filter(([place]) => place === 1).length;
  expect(Math.abs(wins / races.length - share)).toBeLessThan(0.015);
});

test("the rank correlation is Spearman's", () => {
  expect(rankCorrelation([1, 2, 3, 4, 5], [20, 10, 40, 30, 900])).toBeCloseTo(0.8);
  expect(rankCorrelation([1, 2, 3], [3, 2, 1])).toBeCloseTo(-1);
});

test.each(Object.keys(SHAPES))(
  "after 50 races of four, 200 players from novice to champion are ranked by their strength (%s spread)",
  (shape) => {
    expect(simulate({ seed: 1, shape }).correlation).toBeGreaterThanOrEqual(0.9);
  },
);

test.each([2, 4])("at tables of %i, a rating is provisional for about ten races", (tableSize) => {
  const { sureAfter } = simulate({ seed: 1, tableSize, races: 20 });
  expect(sureAfter[0]).toBeGreaterThan(5);
  expect(Math.abs(sureAfter[100] - 10)).toBeLessThanOrEqual(2);
  expect(sureAfter.at(-1)).toBeLessThanOrEqual(20);
});
