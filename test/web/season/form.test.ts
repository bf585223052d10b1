import { describe, expect, test } from "vitest";
import { defaultScale } from "../../../api/objects/club/season/points.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { daysLater, gapsBetween, localTimeOf } from "../../../web/season/dates.ts";
import { durationOf, overdueDaysFor, overlapOf, roughly } from "../../../web/season/duration.ts";
import { requestsFor } from "../../../web/season/requests.ts";
import { describeScale, readScale, usualScale } from "../../../web/season/scale.ts";

const DAY = 86_400;
const WEEK = 7 * DAY;

describe("dates", () => {
  test("every Monday stays at 18:00 across a clock change, a leap day and a new year", () => {
    expect(daysLater("2027-03-22T18:00", 7)).toBe("2027-03-29T18:00");
    expect(daysLater("2028-02-28T18:00", 7)).toBe("2028-03-06T18:00");
    expect(daysLater("2027-12-27T18:00", 14)).toBe("2028-01-10T18:00");
  });

  test("with no first date, or one that cannot be read, no day has one", () => {
    expect([daysLater("", 7), daysLater("20277-03-22T18:00", 7)]).toEqual(["", ""]);
  });

  test("an instant comes back from its local time", () => {
    expect(new Date(localTimeOf("2027-07-05T16:00:00Z")).toISOString()).toBe("2027-07-05T16:00:00.000Z");
  });

  test("there is a gap only between two days that both have a date", () => {
    expect(gapsBetween(["2027-03-22T18:00", "2027-03-29T18:00", "", "2027-04-12T18:00"])).toEqual([
      WEEK,
      null,
      null,
      null,
    ]);
  });
});

describe("the scale", () => {
  test.each([
    ["10, 6 4-3", [10, 6, 4, 3]],
    [" 10 - 6 – 4;3, ", [10, 6, 4, 3]],
    ["１０，７.５/0", [10, 7.5, 0]],
    ["", []],
  ])("%j is read", (typed, points) => expect(readScale(typed).points).toEqual(points));

  test.each([
    ["10, six", '"six" is not a number'],
    ["10, 6, -2", "cannot be negative"],
    ["10 6 8", "3rd place cannot be worth more than 2nd"],
  ])("%j is refused", (typed, fault) => expect(readScale(typed).fault).toContain(fault));

  test("places that are left out get none", () => {
    expect(describeScale([10, 6], 3)).toBe("10 for 1st, 6 for 2nd and 0 for 3rd");
  });

  test.each([2, 4, 6])("the usual one for %i is the server's", (size) => {
    expect(usualScale(size)).toEqual(defaultScale(size));
  });
});

describe("how long a day takes", () => {
  const daily = durationOf(18, DAY);

  test("18 turns on a clock of a day take 6 days typically, and 22 at worst", () => {
    expect([daily.typical, daily.worst].map(roughly)).toEqual(["6 days", "22 days"]);
  });

  test("with no clock there is no worst, and a turn takes half a day", () => {
    expect(durationOf(18, null)).toMatchObject({ typical: 9 * DAY, worst: null });
  });

  test.each([
    [[WEEK, 2 * DAY], null, { day: 2, isLikely: true }],
    [[WEEK, WEEK], null, { day: 1, isLikely: false }],
    [[WEEK, WEEK], 7, null],
    [[4 * WEEK, null], null, null],
  ])("gaps of %j, with bots after %j days, overlap as %j", (gaps, overdue, overlap) => {
    expect(overlapOf([daily, daily], gaps, overdue)).toEqual(overlap);
  });

  test("bots are suggested before the next day only if that leaves a table room", () => {
    expect(overdueDaysFor(4 * DAY, [WEEK, null])).toBe(7);
    expect(overdueDaysFor(6 * DAY, [WEEK, null])).toBe(12);
    expect(overdueDaysFor(600, [null])).toBe(1);
    expect(overdueDaysFor(900 * DAY, [null])).toBe(365);
  });
});

describe("the request", () => {
  const terms = { name: "Spring", ruleset: "flamme-rouge", tableSize: 4 };
  const yearOf = (stagesOn) =>
    Array.from({ length: LIMITS.raceDays }, (_, day) => ({
      options: { weather: true, handicap: [0, 1, 0, 0], stages: stagesOn(day) },
      startsAt: daysLater("2027-01-04T18:00", 7 * day),
    }));

  function expectWhole(days) {
    const { season, later } = requestsFor(terms, days);
    expect(Buffer.byteLength(JSON.stringify(season))).toBeLessThanOrEqual(LIMITS.bodyBytes);
    const asStored = season.raceDays.map(({ options, startsAt }, index) => ({
      options: { ...season.options, ...options, ...later.find(({ day }) => day === index + 1)?.options },
      startsAt,
    }));
    expect(asStored).toEqual(days);
    return { season, later };
  }

  test("52 days go in one body, with shared options sent once", () => {
    const { season, later } = expectWhole(yearOf((day) => [{ id: `course-${day % 6}` }]));
    expect(later).toEqual([]);
    expect(JSON.stringify(season).match(/weather/g)).toHaveLength(1);
  });

  test("long courses that do not fit are sent afterwards", () => {
    const { later } = expectWhole(yearOf((day) => [{ name: `Étape ${day}`, squares: ".".repeat(300) }]));
    expect(later.length).toBeGreaterThan(0);
  });
});
