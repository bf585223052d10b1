import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, vi } from "vitest";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Stops the time that objects are told, at a noon (UTC) ahead of the real one, so their alarms fire only when a test says. */
export function stopTheClock() {
  const clock = {
    now: 0,
    /** Lets time pass, and runs a game's alarm. */
    async wait(id, ms = 0) {
      clock.now += ms;
      await runDurableObjectAlarm(env.GAME.getByName(id));
    },
  };
  beforeEach(() => {
    // Each test begins later than the last, because what an isolate remembers outlives a test.
    clock.now = (Math.ceil(Math.max(Date.now(), clock.now) / DAY) + 1.5) * DAY;
    vi.spyOn(Date, "now").mockImplementation(() => clock.now);
  });
  afterEach(() => vi.restoreAllMocks());
  return clock;
}
