import { expect, test } from "vitest";
import { QuickChance } from "../../../api/engine/bots/quick-chance.ts";
import { drawTables, seatInOrder } from "../../../api/objects/club/season/draw.ts";

const field = (count) => Array.from({ length: count }, (_, index) => 100 + index);
const pairsOf = (day) =>
  day.flatMap((table) => table.flatMap((a) => table.filter((b) => a < b).map((b) => `${a}-${b}`)));

function drawSeason(riders, tableSize, days, seed) {
  const [chance, season] = [new QuickChance().reseed(seed), []];
  while (season.length < days) season.push(drawTables(riders, tableSize, season, chance));
  return season;
}

test("everyone is seated once, at as few tables as will do, and those differ by at most one", () => {
  for (let tableSize = 2; tableSize <= 6; tableSize++) {
    for (const count of [0, 1, 2, 3, 5, 7, 13, 14, 25, 61]) {
      const [day] = drawSeason(field(count), tableSize, 1, count);
      const sizes = day.map((table) => table.length);
      expect(day.flat().sort()).toEqual(field(count));
      expect(sizes).toHaveLength(Math.ceil(count / tableSize));
      expect(sizes.filter((size) => size > tableSize || size < sizes[0] - 1)).toEqual([]);
    }
  }
});

test("14 members at tables of four: no pair meets twice in any three days running", () => {
  for (let seed = 0; seed < Number(process.env.SEEDS ?? 25); seed++) {
    const season = drawSeason(field(14), 4, 8, seed);
    for (let first = 0; first + 3 <= season.length; first++) {
      const pairs = season.slice(first, first + 3).flatMap(pairsOf);
      expect(new Set(pairs).size, `seed ${seed}, from day ${first + 1}`).toBe(pairs.length);
    }
  }
});

test("in a large field nobody meets twice in ten days", () => {
  const pairs = drawSeason(field(200), 4, 10, 1).flatMap(pairsOf);
  expect(new Set(pairs).size).toBe(pairs.length);
});

test("a field that cannot avoid repeats is still seated", () => {
  for (const day of drawSeason(field(5), 4, 3, 1)) expect(day.map((table) => table.length)).toEqual([3, 2]);
});

test("the draw is not the same each time", () => {
  expect(drawSeason(field(14), 4, 1, 1)).not.toEqual(drawSeason(field(14), 4, 1, 2));
});

test("a final seats the leaders together, at the larger tables", () => {
  expect(seatInOrder([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 4)).toEqual([
    [1, 2, 3, 4],
    [5, 6, 7],
    [8, 9, 10],
  ]);
});
