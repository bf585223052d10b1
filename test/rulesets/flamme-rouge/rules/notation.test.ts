import { expect, test } from "vitest";
import { readTiles } from "../../../../api/rulesets/flamme-rouge/rules/notation.ts";

test.each([
  ["a ２Ｂ ３ u", "a^23u"],
  ["a2^3u", "a2^3u"],
  ["a2^ 3u", "a2^3u"],
])("%s is read as %s", (text, tiles) => {
  expect(readTiles(text, "tiles").value).toBe(tiles);
});

test.each(["2^", "2_", "20"])("the mark in %s is not passed on to the next tile", (written) => {
  expect(readTiles(`a ${written} 3 u`, "tiles").detail).toBe(
    `tiles: "${written}" is no tile. A dark face has its mark first, as in ^2.`,
  );
});
