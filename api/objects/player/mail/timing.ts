import type { Settings } from "../../../../schema/api/account.ts";
import type { MyGame } from "../../../../schema/api/game.ts";
import { quietHoursOf } from "../../../../schema/preferences.ts";
import { afterQuietHours, firstQuarter, hourAt, QUARTER_MS } from "../../../engine/quiet-hours.ts";
import { END_OF_TIME } from "../../../platform/paging.ts";
import { HOUR_MS } from "../../../platform/time.ts";

// When a mail is due. Pure.

type Timed = Pick<MyGame, "clock" | "deadline">;

const LEAST_TIME_TO_MOVE_MS = 4 * HOUR_MS;
const LONGEST_WARNING_MS = 12 * HOUR_MS;

function nextDigest(time: number, { timeZone, digestHour }: Settings): number {
  // Measured from her hour, the clock wraps round once a day, even on a day that skips that hour.
  const since = (at: number): number => (hourAt(at, timeZone) - digestHour + 24) % 24;
  return firstQuarter(time, (at) => since(at) < since(at - QUARTER_MS));
}

/** When to mail news that has no deadline. */
export function newsDue(raisedAt: number, settings: Settings): number {
  return settings.mail === "digest"
    ? nextDigest(raisedAt, settings)
    : afterQuietHours(raisedAt, quietHoursOf(settings));
}

/** A turn waits for the digest or the morning only if that leaves her half its clock, or four hours. */
export function turnDue(
  raisedAt: number,
  delayMs: number,
  { clock, deadline }: Timed,
  settings: Settings,
): number {
  const wished = newsDue(raisedAt + delayMs, settings);
  if (!clock || !deadline) return wished;
  const latest = Date.parse(deadline) - Math.min(clock.seconds * 500, LEAST_TIME_TO_MOVE_MS);
  return wished <= latest ? wished : Math.min(raisedAt + delayMs, latest);
}

/** A reminder is due with a quarter of the clock left, or twelve hours. It waits out quiet hours if that still leaves an hour. */
export function reminderDue({ clock, deadline }: Timed, settings: Settings): number {
  if (!clock || !deadline) return END_OF_TIME;
  const due = Date.parse(deadline) - Math.min(clock.seconds * 250, LONGEST_WARNING_MS);
  const awake = afterQuietHours(due, quietHoursOf(settings));
  return awake <= Date.parse(deadline) - HOUR_MS ? awake : due;
}
