import { describe, expect, test } from "vitest";
import { seededChance } from "../../api/engine/chance.ts";
import { extensions } from "../../api/engine/deadlines.ts";
import { fold } from "../../api/engine/fold.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../api/platform/time.ts";
import { seedOf } from "../support/games.ts";
import { table } from "../support/table.ts";

const NIGHT = { timeZone: "UTC", from: 22, to: 7 };

/** Her 12 hours run out at 01:30 on the 5th. */
const evening = (more) => table({ hours: 12, start: "2027-01-04T13:30Z", quietHours: NIGHT, ...more });

/** As "day, time" in UTC. */
const due = (game, seat = 0) => game.seat(seat).deadline.slice(8, 16).replace("T", ", ");

describe("a new turn's deadline", () => {
  test.each([
    ["13:33", "05, 08:00"],
    ["17:33", "05, 08:00"],
    ["10:00", "05, 08:00"],
    ["09:59", "04, 21:59"],
    ["19:00", "05, 07:00"],
  ])("12 hours from %s is on day %s", (time, expected) => {
    expect(due(evening({ start: `2027-01-04T${time}Z` }))).toBe(expected);
  });

  test("moves for her alone, and only on a clock of 12 hours or more", () => {
    expect([due(evening(), 1), due(evening({ hours: 11.5 }))]).toEqual(["05, 01:30", "05, 01:00"]);
  });

  test("moves by 12 hours at most", () => {
    expect(due(evening({ quietHours: { ...NIGHT, to: 20 } }))).toBe("05, 13:30");
  });

  test.each([
    ["as summer time begins", "Europe/Paris", 7, "2027-03-27T11:00Z", "28, 06:00"],
    ["as summer time ends", "Europe/Paris", 7, "2027-10-30T11:00Z", "31, 07:00"],
    ["when the hour at which they end is skipped", "Europe/Paris", 2, "2027-03-27T11:00Z", "28, 02:00"],
    ["where hours begin at a quarter past", "Asia/Kathmandu", 7, "2027-01-04T08:00Z", "05, 02:15"],
  ])("is an hour after her quiet hours %s", (_, timeZone, to, start, expected) => {
    expect(due(evening({ start, quietHours: { timeZone, from: 22, to } }))).toBe(expected);
  });

  test("stays put while others move, and her settings stay out of the log", () => {
    const game = evening({ quietHours: { ...NIGHT, timeZone: "Europe/Paris" } });
    game.wait(HOUR_MS);
    game.choose(1);
    game.wait(13 * HOUR_MS);
    game.choose(1);
    expect(game.log.filter(({ type }) => type === "clock-moved")).toEqual([]);
    expect(JSON.stringify(game.log)).not.toMatch(/Paris|quiet|timeZone/i);
  });
});

describe("a deadline moves out of her quiet hours", () => {
  const morning = () => evening({ start: "2027-01-04T08:00Z" });

  test("after a holiday, and after one that she ends early", () => {
    const game = evening();
    game.holiday(0, 2);
    expect(due(game)).toBe("07, 08:00");
    game.wait(20 * HOUR_MS);
    game.comeBack(0);
    expect(due(game)).toBe("05, 21:30");
  });

  test("after a pause", () => {
    const game = morning();
    game.pause();
    game.wait(5 * HOUR_MS);
    game.resume();
    expect([due(game, 0), due(game, 1)]).toEqual(["05, 08:00", "05, 01:00"]);
  });

  test("after an outage", () => {
    const game = morning();
    game.wait(13 * HOUR_MS);
    const events = game.apply(...extensions(game.context, []));
    expect([due(game, 0), due(game, 1), events.length]).toEqual(["05, 08:00", "05, 00:00", 2]);
  });

  test("when she sets them, and back when she drops them", () => {
    const game = evening({ quietHours: null });
    const after = (quietHours) => game.prefer(0, { quietHours }) && due(game);
    expect([NIGHT, { ...NIGHT, timeZone: "Europe/Paris" }, NIGHT, null].map(after)).toEqual([
      "05, 08:00",
      "05, 07:00",
      "05, 08:00",
      "05, 01:30",
    ]);
  });
});

describe("once her own time has run out", () => {
  function atThree() {
    const game = evening();
    game.wait(13.5 * HOUR_MS);
    return game;
  }

  test.each([[null], [{ ...NIGHT, to: 12 }]])(
    "the deadline stands when her quiet hours become %j",
    (quietHours) => {
      expect(atThree().prefer(0, { quietHours })).toEqual([]);
    },
  );

  test("a pause keeps what was left of the grace, and the turn gets only the rest of its 12 hours", () => {
    const game = atThree();
    game.pause();
    game.wait(DAY_MS + 9 * HOUR_MS);
    game.resume();
    expect(game.hoursLeft(0)).toBe(5);
    game.pause();
    game.wait(6 * HOUR_MS);
    game.resume();
    expect(due(game)).toBe("07, 04:30");
  });
});

test.each([1, 13.5])("%d hours into a turn, stopping and starting the clock gains nothing", (hours) => {
  const game = evening();
  game.wait(hours * HOUR_MS);
  for (let times = 0; times < 10; times++) {
    game.holiday(0, 1);
    game.comeBack(0);
    game.pause();
    game.resume();
  }
  expect(due(game)).toBe("05, 08:00");
});

test("whatever she does with quiet hours, holidays and pauses, her clock runs for 12 hours more at most, and never less", () => {
  for (let seed = 0; seed < 30; seed++) {
    const [game, chance] = [evening(), seededChance(seedOf(seed), "stalling")];
    const stopFor = (stop, start) => {
      stop();
      game.wait(chance.below(20 * HOUR_MS));
      start();
    };
    let ran = 0;
    while (game.hoursLeft(0) > 0) {
      const ms = Math.min(Math.round(game.hoursLeft(0) * HOUR_MS), chance.below(90 * MINUTE_MS));
      const from = chance.below(24);
      game.prefer(0, { quietHours: { ...NIGHT, from, to: (from + 1 + chance.below(23)) % 24 } });
      if (chance.below(3) === 0) stopFor(game.pause, game.resume);
      if (chance.below(4) === 0)
        stopFor(
          () => game.holiday(0, 1),
          () => game.comeBack(0),
        );
      const passing = Math.min(ms, Math.round(game.hoursLeft(0) * HOUR_MS));
      game.wait(passing);
      ran += passing;
    }
    expect(ran).toBeGreaterThanOrEqual(12 * HOUR_MS);
    expect(ran).toBeLessThanOrEqual(24 * HOUR_MS);
    expect(fold(game.rules, game.log)).toEqual(game.snapshot);
  }
});
