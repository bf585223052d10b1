import type { WhiteFace } from "../../../../schema/tour/events.ts";
import type { WeatherKind } from "../../../../schema/tour/weather.ts";
import { WHITE_FACES } from "./dice.ts";
import { behind, type Spot } from "./road.ts";

/** The green 2 turns a barge into a crash. In the rain either 2 does. */
export const isCrash = (face: WhiteFace, weather: WeatherKind): boolean =>
  face === "green-2" || (face === "2" && weather === "rain");

/** What the second roll does to a crashed rider. With null he is out of the race, and of the whole tour. */
export const CRASH_TABLE: Readonly<Record<WhiteFace, { misses: number; hurt: boolean } | null>> = {
  "4": { misses: 1, hurt: false },
  "3": { misses: 2, hurt: false },
  "2": { misses: 2, hurt: true },
  "green-2": null,
};

export function crashChance(barges: number, weather: WeatherKind): number {
  const safe = WHITE_FACES.filter((face) => !isCrash(face, weather));
  return 1 - (safe.length / WHITE_FACES.length) ** barges;
}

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
