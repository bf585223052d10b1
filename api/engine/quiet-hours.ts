import type { QuietHours } from "../../schema/preferences.ts";
import { DAY_MS, MINUTE_MS } from "../platform/time.ts";

// Hours of the day in a time zone. They are read from the zone's own clock, so summer time needs no rule here.

/** Every time zone's hours begin on a quarter hour. */
export const QUARTER_MS = 15 * MINUTE_MS;

/** Making a format costs far more than using one. There are only some hundreds of zones. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function hourAt(time: number, timeZone: string): number {
  const key = timeZone.toLowerCase();
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat("en-GB", { timeZone, hour: "numeric", hourCycle: "h23" });
  formats.set(key, format);
  return Number(format.format(time));
}

/** The first quarter hour from this time on that passes a test. */
export function firstQuarter(from: number, passes: (time: number) => boolean): number {
  let time = Math.ceil(from / QUARTER_MS) * QUARTER_MS;
  while (!passes(time) && time < from + 2 * DAY_MS) time += QUARTER_MS;
  return time;
}

/** The end of the quiet hours in which a time falls; the time itself if it falls in none. */
export function afterQuietHours(time: number, quietHours: QuietHours | null): number {
  if (!quietHours) return time;
  const { timeZone, from, to } = quietHours;
  const since = (hour: number): number => (hour - from + 24) % 24;
  const isAwake = (at: number): boolean => since(hourAt(at, timeZone)) >= since(to);
  return isAwake(time) ? time : firstQuarter(time, isAwake);
}
