import { Temporal } from "temporal-polyfill";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { DAY_MS } from "../../../platform/time.ts";

// Reading and checking the dates of race days.

const YEARS_AHEAD = 5;
const HAS_TIME = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d/i;
const HAS_OFFSET = /:\d\d(\.\d+)?(z|[+-]\d\d(:?\d\d)?)/i;

/** A time that a clock change skips is taken an hour later, and one that it repeats is taken the first time. */
function instantOf(text: string, timeZone: string): number | null {
  if (!HAS_TIME.test(text)) return null;
  try {
    const time = HAS_OFFSET.test(text)
      ? Temporal.Instant.from(text)
      : Temporal.PlainDateTime.from(text).toZonedDateTime(timeZone);
    return time.epochMilliseconds;
  } catch {
    return null;
  }
}

/** A date that has only just passed means "at once", but an older one is taken for a slip. */
export function readStart(
  text: string | null | undefined,
  timeZone: string,
  field: string,
): Outcome<number | null> {
  if (!text) return accept(null);
  const time = instantOf(text, timeZone);
  if (time === null) return invalid(field, "Give a real date and a time, such as 2027-03-29T18:00.");
  if (time < Date.now() - DAY_MS) return invalid(field, "That date has passed.");
  if (time > Date.now() + YEARS_AHEAD * 366 * DAY_MS)
    return invalid(field, `That date is over ${YEARS_AHEAD} years away.`);
  return accept(time);
}

/** The index of the first date that lies before an earlier day's; -1 if they are in order. */
export function firstOutOfOrder(starts: readonly (number | null)[]): number {
  return starts.findIndex(
    (time, day) =>
      time !== null && starts.slice(0, day).some((earlier) => earlier !== null && earlier > time),
  );
}
