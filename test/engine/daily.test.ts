import { describe, expect, test } from "vitest";
import { dateAt, planRide, RIDER_SEAT, streakOf } from "../../api/engine/daily/stage.ts";
import { DAY_MS } from "../../api/platform/time.ts";
import { allRulesets, rulesetOf } from "../../api/rulesets/registry.ts";
import { seedOf } from "../support/games.ts";

const DATES = Array.from({ length: 40 }, (_, day) => dateAt(Date.parse("2027-01-01") + day * DAY_MS));

describe.each(allRulesets())("the daily course of $rules.info.name", ({ rules, daily }) => {
  const setupOn = (date, seed = 1) => planRide(rules, daily, date, seedOf(seed)).created.setup;

  test("follows from the date, whatever the seed", () => {
    expect(setupOn(DATES[0], 1)).toEqual(setupOn(DATES[0], 2));
  });

  test("is seldom the same twice, and of many kinds", () => {
    const courses = DATES.map((date) => setupOn(date).stages[0]);
    expect(new Set(courses.map(({ rows, squares }) => rows ?? squares)).size).toBeGreaterThan(
      0.9 * DATES.length,
    );
    expect(new Set(courses.map(({ name }) => name)).size).toBeGreaterThanOrEqual(6);
  });
});

test("a margin in Flamme Rouge is the squares between the team's leader and the best rival", () => {
  const ranking = [
    { seat: 0, square: 75 },
    { seat: 0, square: 74 },
    { seat: RIDER_SEAT, square: 72 },
    { seat: RIDER_SEAT, square: 60 },
  ];
  const { daily } = rulesetOf("flamme-rouge");
  expect([0, RIDER_SEAT].map((seat) => daily.margin({ ranking }, seat))).toEqual([3, -3]);
});

test("a margin in tour. is the points between the team and the best rival", () => {
  const ranking = [30, 22, 5].map((points, seat) => ({ seat, points }));
  expect([0, 1, 2].map((seat) => rulesetOf("tour").daily.margin({ ranking }, seat))).toEqual([8, -8, -25]);
});

test.each([
  [["2027-03-01", "2027-02-28", "2027-02-26"], 2],
  [["2027-02-28", "2027-02-27"], 2],
  [["2027-02-27"], 0],
])("on 1 March, finishing on %j is a streak of %i", (dates, streak) => {
  expect(streakOf((date) => dates.includes(date), "2027-03-01")).toBe(streak);
});
