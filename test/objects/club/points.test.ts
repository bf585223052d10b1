import { expect, test } from "vitest";
import { defaultScale, scaleFor, scoreTable } from "../../../api/objects/club/season/points.ts";

/** Each seat's place in the game. A negative one was forfeited. */
const pointsAt = (scale, places, members = places.length) =>
  scoreTable(
    scale,
    places.map((place) => ({ place: Math.abs(place), forfeited: place < 0 })),
    members,
  ).map(({ points }) => points);

const SCALE = defaultScale(4);

test("a full table gets the scale", () => {
  expect(pointsAt(SCALE, [2, 4, 1, 3])).toEqual([7, 1, 10, 4]);
});

test("bots take no points from members", () => {
  expect(pointsAt(SCALE, [4, 2, 3, 1], 3)).toEqual([1, 10, 5.5]);
});

test("on the default scale, a table of any size gives the same points on average", () => {
  for (let members = 2; members <= 6; members++) {
    const points = pointsAt(defaultScale(6), [1, 2, 3, 4, 5, 6], members);
    expect([points[0], points.at(-1), points.reduce((a, b) => a + b) / members]).toEqual([16, 1, 8.5]);
  }
});

test("a smaller table is spread along a scale of the organiser's", () => {
  expect(pointsAt([25, 18, 10, 0], [1, 2, 3, 4], 3)).toEqual([25, 14, 0]);
});

test("members who tie share the points of their places", () => {
  expect(pointsAt(SCALE, [1, 2, 2, 4])).toEqual([10, 5.5, 5.5, 1]);
});

test("whoever forfeited is last, wherever her seat finished", () => {
  expect(pointsAt(SCALE, [-1, 2, 3, 4])).toEqual([1, 10, 7, 4]);
  expect(pointsAt(SCALE, [-1, -2, 3, 4])).toEqual([1, 1, 10, 7]);
  expect(pointsAt(SCALE, [-1, 2, 3, 4], 1)).toEqual([1]);
});

test("a member who is alone is placed among the bots", () => {
  expect(pointsAt(SCALE, [3, 1, 2, 4], 1)).toEqual([4]);
});

test("a scale is cut or filled to the table", () => {
  expect(scaleFor([25, 18, 15, 12, 10], 3)).toEqual([25, 18, 15]);
  expect(scaleFor([3, 1], 4)).toEqual([3, 1, 0, 0]);
});
