import * as fc from "fast-check";
import { expect, test } from "vitest";
import { limitToCatchUp, pacedTimes } from "../../cli/open-files.ts";

const NOW = 1_800_000_000_000;
const CROWD = 1e6;
const overdue = (count) => Array(count).fill(NOW - 60_000);

test("no alarm rings early or out of order, and no ten seconds open more files than the limit", async () => {
  const dueTimes = fc.array(fc.integer({ min: NOW - 20_000, max: NOW + 40_000 }), { size: "large" });
  const limits = fc.integer({ min: 256, max: 2_048 });
  await fc.assert(
    fc.property(dueTimes, limits, fc.nat(500), (unsorted, limit, players) => {
      const due = unsorted.toSorted((a, b) => a - b);
      const times = pacedTimes(due, limit, players, NOW);
      expect(times.filter((time, index) => time < due[index] || time < times[index - 1])).toEqual([]);
      const rings = times.map((time) => Math.max(time, NOW));
      const busiest = Math.max(
        0,
        ...rings.map((from) => rings.filter((time) => time >= from && time < from + 10_000).length),
      );
      // A game is open six times over, and it and each of its six players have three files, and an idle server has about 50.
      expect(3 * (6 * busiest + Math.min(6 * busiest, players)) + 50).toBeLessThanOrEqual(limit);
    }),
    { seed: 1 },
  );
});

test("alarms that are few, or far apart, keep their times", () => {
  const due = [...overdue(2), NOW + 60_000, NOW + 60_000, NOW + 86_400_000];
  expect(pacedTimes(due, 1_024, CROWD, NOW)).toEqual(due);
});

test("a high limit delays nothing", () => {
  expect(pacedTimes(overdue(1_000), 524_288, CROWD, NOW)).toEqual(overdue(1_000));
});

test("a club of few players catches up sooner than a crowd", () => {
  const duration = (players) => pacedTimes(overdue(2_000), 1_024, players, NOW).at(-1) - NOW;
  expect(duration(30)).toBeLessThan(duration(CROWD) / 2);
});

test.each([
  [1_024, 4_300],
  [4_096, 20_700],
  [16_384, 86_400],
])("a limit of %i catches up with %i overdue alarms within an hour, and with few more", (limit, count) => {
  expect(limitToCatchUp(count, CROWD)).toBeLessThanOrEqual(limit);
  expect(pacedTimes(overdue(count), limit, CROWD, NOW).at(-1)).toBeLessThanOrEqual(NOW + 3_600_000);
  expect(limitToCatchUp(count + 100, CROWD)).toBeGreaterThan(limit);
});
