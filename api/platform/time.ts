export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A stretch of time, in epoch milliseconds. */
export interface Period {
  from: number;
  to: number;
}

export const timestamp = (time: number): string => new Date(time).toISOString();

export const timestampOrNull = (time: number | null): string | null =>
  time === null ? null : timestamp(time);

/** The wait after so many failures: a second, and then twice as long each time, up to an hour. */
export const backoff = (failures: number): number => Math.min(1_000 * 2 ** (failures - 1), HOUR_MS);
