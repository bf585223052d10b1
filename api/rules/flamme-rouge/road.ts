import type { Course, Place } from "../../../schema/flamme-rouge/course.ts";
import type { Trait } from "../../../schema/flamme-rouge/rider.ts";

export type Road = Pick<Course, "squares" | "lanes">;

/** A rider as the road sees him. Movement and slipstream change these in place, so that bots can afford them. */
export interface Racer extends Place {
  team?: string | number | null;
  trait?: Trait | null;
}

export const START = "S";
export const ASCENT = "A";
export const DESCENT = "D";
export const FINISH = "F";

/** Sorts places from the front of the race to the back. */
export function byRoadOrder(a: Place, b: Place): number {
  return b.square - a.square || a.lane - b.lane;
}

export function isPastLine(road: Road, square: number): boolean {
  return road.squares[square] === FINISH;
}

export function isOccupied(places: readonly Place[], square: number): boolean {
  return places.some((place) => place.square === square);
}

export function hasRoom(road: Road, places: readonly Place[], square: number, lane: number): boolean {
  return lane < (road.lanes[square] ?? 0) && !places.some((p) => p.square === square && p.lane === lane);
}

/** The rightmost free lane of a square, or null when it is full. */
export function freeLane(road: Road, places: readonly Place[], square: number): number | null {
  for (let lane = 0; lane < (road.lanes[square] ?? 0); lane++) {
    if (hasRoom(road, places, square, lane)) return lane;
  }
  return null;
}

export function placeOf({ square, lane }: Place): Place {
  return { square, lane };
}
