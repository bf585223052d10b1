import type { Course, Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Trait } from "../../../../schema/flamme-rouge/rider.ts";
import {
  isTerrain,
  TERRAINS,
  type Terrain,
  USUAL_LANES,
  WEATHERS,
  type WeatherKind,
} from "../../../../schema/flamme-rouge/terrain.ts";
import { HAND_SIZE } from "./cards.ts";

/** One square, with all that its terrain and its weather do to a rider. */
export interface RoadSquare {
  terrain: Terrain;
  lanes: number;
  weather: WeatherKind | null;
  /** The least that a card counts for from here. */
  minimum: number;
  isClimb: boolean;
  slipstream: boolean;
  isSlippery: boolean;
  handSize: number;
}

export type Road = readonly RoadSquare[];

/** The part of a course that makes its road. */
export type RoadPlan = Pick<Course, "squares" | "lanes" | "weather">;

/** A racer is the part of a rider that movement and slipstream need. They change it in place, which keeps rollouts fast. */
export interface Racer extends Place {
  team?: string | number | null;
  trait?: Trait | null;
  /** Whether he has crashed, and has yet to get up. */
  down?: boolean;
}

/**
 * Each square has a low bit for each lane, which is set while a rider is in it, and a high one, which is set while he is down.
 * Whoever moves a racer updates the bits.
 */
export type Occupancy = Uint8Array;

const FALLEN_SHIFT = 4;

export const START = "S";
export const FINISH = "F";

function layRoad({ squares, lanes, weather: zones = [] }: RoadPlan): Road {
  return [...squares].filter(isTerrain).map((terrain, square) => {
    const weather = zones.find(({ from, to }) => from <= square && square <= to)?.kind ?? null;
    const [ground, sky] = [TERRAINS[terrain], weather && WEATHERS[weather]];
    return {
      terrain,
      lanes: lanes[square] ?? USUAL_LANES,
      weather,
      minimum: ground.minimum,
      isClimb: ground.isClimb,
      slipstream: ground.slipstream && (sky?.slipstream ?? true),
      isSlippery: sky?.isSlippery ?? false,
      handSize: HAND_SIZE + (sky?.extraCards ?? 0),
    };
  });
}

const roads = new WeakMap<RoadPlan, Road>();

/** A course's road, which is laid once, as a course never changes. */
export function roadOf(course: RoadPlan): Road {
  const road = roads.get(course) ?? layRoad(course);
  roads.set(course, road);
  return road;
}

/** Sorts places from the front of the race to the back. */
export function byRoadOrder(a: Place, b: Place): number {
  return b.square - a.square || a.lane - b.lane;
}

export const isPastLine = (road: Road, square: number): boolean => road[square]?.terrain === FINISH;

export const lanesAt = (road: Road, square: number): number => road[square]?.lanes ?? 0;

export function putDown(occupancy: Occupancy, { square, lane, down }: Racer): void {
  occupancy[square] = (occupancy[square] ?? 0) | (1 << lane) | (down ? 1 << (lane + FALLEN_SHIFT) : 0);
}

export function liftOff(occupancy: Occupancy, { square, lane }: Place): void {
  occupancy[square] = (occupancy[square] ?? 0) & ~((1 << lane) | (1 << (lane + FALLEN_SHIFT)));
}

/** Marks these racers' places as occupied. The array runs a little past the road, so that looking ahead never leaves it. */
export function occupancyOf(road: Road, racers: readonly Racer[]): Occupancy {
  const occupancy = new Uint8Array(road.length + 2);
  for (const racer of racers) putDown(occupancy, racer);
  return occupancy;
}

export const isOccupied = (occupancy: Occupancy, square: number): boolean => (occupancy[square] ?? 0) > 0;

const fallenLanes = (occupancy: Occupancy, square: number): number =>
  (occupancy[square] ?? 0) >> FALLEN_SHIFT;

export const hasFallenRider = (occupancy: Occupancy, square: number): boolean =>
  fallenLanes(occupancy, square) > 0;

/** Whether a fallen rider lies in every lane of a square, so that nobody can pass. */
export function isShut(road: Road, occupancy: Occupancy, square: number): boolean {
  return (
    hasFallenRider(occupancy, square) && fallenLanes(occupancy, square) === (1 << lanesAt(road, square)) - 1
  );
}

export function hasRoom(road: Road, occupancy: Occupancy, square: number, lane: number): boolean {
  return lane < lanesAt(road, square) && ((occupancy[square] ?? 0) & (1 << lane)) === 0;
}

/** The rightmost free lane of a square, or null when it is full. */
export function freeLane(road: Road, occupancy: Occupancy, square: number): number | null {
  const taken = occupancy[square] ?? 0;
  for (let lane = 0, lanes = lanesAt(road, square); lane < lanes; lane++) {
    if ((taken & (1 << lane)) === 0) return lane;
  }
  return null;
}

export function placeOf({ square, lane }: Place): Place {
  return { square, lane };
}
