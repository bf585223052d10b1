import { counted } from "../../schema/words.ts";

// How long a race day takes. All lengths are in seconds.

const DAY = 86_400;
const UNITS = [
  ["day", DAY],
  ["hour", 3_600],
  ["minute", 60],
  ["second", 1],
] as const;

/** An assumption, which the form states: a table's slowest player takes a third of the clock, and half a day at most. */
const usualTurn = (clock: number | null): number => Math.min((clock ?? Infinity) / 3, DAY / 2);

/** The longest of the measured races took about this many times the mean number of turns. */
const LONGEST_RACE = 1.2;
const MOST_OVERDUE_DAYS = 365;

export interface Duration {
  turns: number;
  usualTurn: number;
  typical: number;
  /** A long race in which every turn runs to its deadline. Null with no clock. */
  worst: number | null;
}

export const durationOf = (turns: number, clock: number | null): Duration => ({
  turns,
  usualTurn: usualTurn(clock),
  typical: turns * usualTurn(clock),
  worst: clock && turns * LONGEST_RACE * clock,
});

export function roughly(seconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? UNITS[3];
  return counted(Math.round(seconds / length), unit);
}

export interface Overlap {
  /** The first day, counted from 1, that may still be racing when the next one starts. */
  day: number;
  /** False if only a slow table would be. */
  isLikely: boolean;
}

/** `gaps` has the time from each day's start to the next one's, where both have a date. */
export function overlapOf(
  durations: readonly Duration[],
  gaps: readonly (number | null)[],
  overdueAfterDays: number | null,
): Overlap | null {
  const cutOff = overdueAfterDays ? overdueAfterDays * DAY : Infinity;
  const firstTooLong = (lengthOf: (duration: Duration) => number): number =>
    1 + durations.findIndex((one, index) => Math.min(lengthOf(one), cutOff) > (gaps[index] ?? Infinity));
  const likely = firstTooLong(({ typical }) => typical);
  const day = likely || firstTooLong(({ worst }) => worst ?? Infinity);
  return day ? { day, isLikely: likely > 0 } : null;
}

/** Twice a typical day, so that bots finish only a table that lags. Less if that ends it before the next day and still leaves it room. */
export function overdueDaysFor(typical: number, gaps: readonly (number | null)[]): number {
  const room = Math.floor(Math.min(...gaps.map((gap) => gap ?? Infinity)) / DAY);
  const roomy = Math.min(Math.ceil((2 * typical) / DAY), MOST_OVERDUE_DAYS);
  return room * DAY >= 1.5 * typical ? Math.min(room, roomy) : roomy;
}
