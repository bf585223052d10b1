import { expect, test } from "vitest";
import { seededChance } from "../../api/engine/chance.ts";
import { holiday } from "../../api/engine/holidays.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../api/platform/time.ts";
import { seedOf } from "../support/games.ts";
import { table } from "../support/table.ts";

const SECOND = 1000;
const BACK = 0;

test.each([
  ["30 days, cut to one a second later", 29, [30, SECOND, 1]],
  ["one day, made two a second later", 28, [1, SECOND, 2]],
  ["one day, made 30 a second later", 0, [1, SECOND, 30]],
  ["a holiday changed four times in its first hour", 27, [9, MINUTE_MS, 2, MINUTE_MS, 30, MINUTE_MS, 3]],
  ["five days and a second, and then one more", 24, [30, 5 * DAY_MS + SECOND, 1]],
  ["two hours, and then one day more", 28, [30, 2 * HOUR_MS, 1]],
  ["28 hours, booked in three goes", 28, [1, 2 * HOUR_MS, 1, 2 * HOUR_MS, 1]],
  ["23 hours, ended after a change", 29, [9, 2 * HOUR_MS, 5, 21 * HOUR_MS, BACK]],
  ["a second, as a day that has begun is spent", 29, [30, SECOND, BACK]],
  ["two holidays with a gap", 27, [1, 36 * HOUR_MS, 2]],
])("%s leaves %i days", (_, left, steps) => {
  const game = table();
  for (const [index, amount] of steps.entries()) {
    if (index % 2 === 1) game.wait(amount);
    else if (amount === BACK) game.comeBack(0);
    else game.holiday(0, amount);
  }
  expect(game.seat(0).holidayDays).toBe(left);
});

test("a correction counts from the holiday's start, so it gains no time", () => {
  const game = table();
  game.holiday(0, 30);
  game.wait(30 * MINUTE_MS);
  game.holiday(0, 1);
  expect(game.hoursLeft(0)).toBe(23.5 + 48);
});

test("however she books, changes and ends holidays, her clock stops for no longer than she has paid for", () => {
  for (let seed = 0; seed < 40; seed++) {
    const [game, chance] = [table(), seededChance(seedOf(seed), "holidays")];
    const first = Date.parse(game.seat(0).deadline);
    for (let changes = 0; changes < 40 && game.hoursLeft(0) > 30; changes++) {
      game.wait(chance.below([MINUTE_MS, 2 * HOUR_MS, 30 * HOUR_MS][chance.below(3)]));
      const days = chance.below(4);
      if (days === BACK) game.comeBack(0);
      else if (holiday(game.snapshot, 0, days, game.now).ok) game.holiday(0, days);
      const { deadline, holidayDays } = game.seat(0);
      expect(holidayDays).toBeGreaterThanOrEqual(0);
      expect(Date.parse(deadline) - first).toBeLessThanOrEqual((30 - holidayDays) * DAY_MS);
    }
  }
});
