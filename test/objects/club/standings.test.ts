import { expect, test } from "vitest";
import { standingsOf } from "../../../api/objects/club/season/standings.ts";

/** Each member's points by day, where 10 is a win. */
const standings = (members, { bestDays = null, adjustments = [] } = {}) =>
  standingsOf(
    members.map((days, member) => ({
      member,
      days: days.map((points) => (points === null ? null : { points, place: points === 10 ? 1 : 2 })),
      adjustment: adjustments[member] ?? 0,
    })),
    bestDays,
  );

const ranks = (...members) => standings(members).map(({ member, rank }) => [member, rank]);

test("only the best days count, and an adjustment always does", () => {
  const [own] = standings([[4, 10, null, 7]], { bestDays: 2, adjustments: [-0.5] });
  expect(own.points).toBe(16.5);
  expect(own.days.map((day) => day?.counted)).toEqual([false, true, undefined, true]);
});

test("level points go to the most wins", () => {
  expect(ranks([4, 7], [10, 1])).toEqual([
    [1, 1],
    [0, 2],
  ]);
});

test("level wins go to the better latest day", () => {
  expect(ranks([7, 4, 1], [4, 7, 1])).toEqual([
    [1, 1],
    [0, 2],
  ]);
});

test("members who are level in everything share a rank, and the next is skipped", () => {
  expect(ranks([7], [7], [1])).toEqual([
    [0, 1],
    [1, 1],
    [2, 3],
  ]);
});

test("rises and falls are those of the latest day with results", () => {
  const rose = (...members) => Object.fromEntries(standings(members).map((one) => [one.member, one.rose]));
  expect(rose([10, null, null], [7, null, null])).toEqual({ 0: null, 1: null });
  expect(rose([10, 1, null], [7, 7, null], [null, 4, null])).toEqual({ 0: -1, 1: 1, 2: null });
});
