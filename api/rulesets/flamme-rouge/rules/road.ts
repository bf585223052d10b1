import type { Course, Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Trait } from "../../../../schema/flamme-rouge/rider.ts";

export type Road = Pick<Course, "squares" | "lanes">;

/** A racer is the part of a rider that movement and slipstream need. They change it in place, which keeps rollouts fast. */
export interface Racer extends Place {
  team?: string | number | null;
  trait?: Trait | null;
}

/** Each square has one bit for each lane, which is set while a rider is in it. Whoever moves a racer updates the bits. */
export type Occupancy = Uint8Array;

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

export function putDown(occupancy: Occupancy, { square, lane }: Place): void {
  occupancy[square] = (occupancy[square] ?? 0) | (1 << lane);
}

export function liftOff(occupancy: Occupancy, { square, lane }: Place): void {
  occupancy[square] = (occupancy[square] ?? 0) & ~(1 << lane);
}

/** Marks these places as occupied. The array runs a little past the road, so that looking ahead never leaves it. */
export function occupancyOf(road: Road, places: readonly Place[]): Occupancy {
  const occupancy = new Uint8Array(road.squares.length + 2);
  for (const place of places) putDown(occupancy, place);
  return occupancy;
}

export const isOccupied = (occupancy: Occupancy, square: number): boolean => (occupancy[square] ?? 0) > 0;

export function hasRoom(road: Road, occupancy: Occupancy, square: number, lane: number): boolean {
  return lane < (road.lanes[square] ?? 0) && ((occupancy[square] ?? 0) & (1 << lane)) === 0;
}

/** The rightmost free lane of a square, or null when it is full. */
export function freeLane(road: Road, occupancy: Occupancy, square: number): number | null {
  for (let lane = 0; lane < (road.lanes[square] ?? 0); lane++) {
    if (hasRoom(road, occupancy, square, lane)) return lane;
  }
  return null;
}

export function placeOf({ square, lane }: Place): Place {
  return { square, lane };
}
