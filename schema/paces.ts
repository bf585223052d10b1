// The paces at which players look for a race. This file imports nothing, so the page can use it without bundling zod.

const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];

/** All in seconds. */
interface PaceTerms {
  /** The clock of a race that is opened at this pace. */
  clock: number;
  /** The shortest and the longest clock of a race that counts as having this pace. */
  clocks: readonly [number, number];
  /** How long a race waits for people before any of its players may start it with bots. */
  botsAfter: number;
  /** How long a waiting player counts as present after she last said so; null if she need not be present. */
  presence: number | null;
}

export const PACES = {
  live: { clock: 2 * MINUTE, clocks: [30, 10 * MINUTE], botsAfter: MINUTE, presence: 2 * MINUTE },
  day: { clock: DAY, clocks: [12 * HOUR, 2 * DAY - 1], botsAfter: 12 * HOUR, presence: null },
  days: { clock: 3 * DAY, clocks: [2 * DAY, 7 * DAY], botsAfter: DAY, presence: null },
} as const satisfies Record<string, PaceTerms>;

export type Pace = keyof typeof PACES;

export const PACE_IDS = Object.keys(PACES) as Pace[];

/** The number of seats in a race that is opened for a player who found none. */
export const OPENED_SEATS = 4;

export const botsAllowedAt = (pace: Pace, createdAt: number): number =>
  createdAt + PACES[pace].botsAfter * 1000;
