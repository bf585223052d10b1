import type { WhiteFace } from "../../../../schema/tour/events.ts";
import { WHITE_FACES } from "./dice.ts";
import { behind, type Spot } from "./road.ts";

/** The face that turns a barge into a crash. */
export const CRASH_FACE: WhiteFace = "green-2";

/** What the second roll does to a crashed rider. With null he is out of the race, and of the whole tour. */
export const CRASH_TABLE: Readonly<Record<WhiteFace, { misses: number; hurt: boolean } | null>> = {
  "4": { misses: 1, hurt: false },
  "3": { misses: 2, hurt: false },
  "2": { misses: 2, hurt: true },
  "green-2": null,
};

export const crashChance = (barges: number): number => 1 - (1 - 1 / WHITE_FACES.length) ** barges;

/**
 * A crashed rider lies on the first free space directly behind the crash. The space that he left counts as free, and
 * he lies there if the lane has no other.
 */
export function restingPlace(crashedAt: Spot, left: Spot, occupied: ReadonlySet<Spot>): Spot {
  for (let spot = behind(crashedAt); spot >= 0; spot = behind(spot)) {
    if (spot === left || !occupied.has(spot)) return spot;
  }
  return left;
}
