import { expect, test } from "vitest";
import { drawChances } from "../../../web/coach/chart.ts";

const draw = (rounds, won, turningPoints = []) =>
  drawChances({ rounds: rounds.map(([round, winChance]) => ({ round, winChance })), turningPoints }, won)
    .markup;
const circlesIn = (markup) =>
  Array.from(markup.matchAll(/cx="([^"]+)" cy="([^"]+)"/g), ([, x, y]) => ({ x: Number(x), y: Number(y) }));

test("the line ends at the result, once there is one", () => {
  const rounds = [
    [0, 0],
    [1, 1],
    [5, 0.5],
  ];
  const [none, all, last, end] = circlesIn(draw(rounds, true));
  expect([end.y, end.x > last.x]).toEqual([all.y, true]);
  expect(circlesIn(draw(rounds, false)).at(-1).y).toBe(none.y);
  expect(circlesIn(draw(rounds, null))).toHaveLength(3);
  expect(draw(rounds, true)).toContain("50% in your last round. You won.");
});

test.each([0, 0.5, 1])(
  "three turning points in a lone round at %d stay apart and in the picture",
  (chance) => {
    const markup = draw([[3, chance]], false, Array(3).fill({ round: 3 }));
    const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(markup);
    const inside = circlesIn(markup).filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height);
    expect(new Set(inside.map(({ x, y }) => `${x} ${y}`)).size).toBe(5);
  },
);
