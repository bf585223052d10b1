import { MINUTE, TRACKER_END } from "../../../../schema/flamme-rouge/tracker.ts";

// This file models the Grand Tour's printed time tracker. All times are in seconds.

export const TRACKER_START = 80;
const STEP_SECONDS = 10;
const MOST_SQUARES_COUNTED = 5;
const BONUS_PLACES = 2;

/** A time for each rider; null once he is out of the classification. */
export type Tracker = (number | null)[];

/** The seconds that a finisher takes off his time. */
export interface Credit {
  /** The seconds for the squares that he rode past the line. */
  line: number;
  bonus: number;
}

/** `squaresPast` counts the first square past the line as 1. An unbroken line of finishers shares its foremost rider's credit. */
export function creditFor(squaresPast: number, place: number, allSquaresPast: readonly number[]): Credit {
  let foremost = squaresPast;
  while (allSquaresPast.includes(foremost + 1)) foremost++;
  return {
    line: STEP_SECONDS * Math.min(foremost, MOST_SQUARES_COUNTED),
    bonus: place <= BONUS_PLACES ? STEP_SECONDS : 0,
  };
}

/**
 * Gives the tracker after a round, from the first finish on. Riders are named by their index in it: those still
 * `racing`, and this round's finishers in road order. With a cut-off, a rider who reaches the end is out.
 */
export function takeTimes(
  before: Tracker,
  racing: readonly number[],
  finishers: readonly (Credit & { rider: number })[],
  cutOff: boolean,
): Tracker {
  const times = [...before];
  const addMinute = (rider: number): void => {
    const time = times[rider] ?? null;
    times[rider] = time === null || (cutOff && time + MINUTE >= TRACKER_END) ? null : time + MINUTE;
  };
  const takeOff = (rider: number, seconds: number): void => {
    for (let left = seconds; left > 0; left -= STEP_SECONDS) {
      const time = times[rider] ?? null;
      if (time === null) return;
      times[rider] = time - STEP_SECONDS;
      // A rider at the tracker's start moves everyone on by a minute, which keeps the gaps.
      if (time === STEP_SECONDS) for (const each of times.keys()) addMinute(each);
    }
  };

  for (const rider of racing) addMinute(rider);
  for (const { rider, line } of finishers) takeOff(rider, line);
  for (const { rider, bonus } of finishers) takeOff(rider, bonus);
  return times;
}
