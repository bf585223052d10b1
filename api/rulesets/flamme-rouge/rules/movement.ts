import type { Effect } from "../../../../schema/flamme-rouge/course.ts";
import {
  ASCENT,
  DESCENT,
  freeLane,
  liftOff,
  type Occupancy,
  putDown,
  type Racer,
  type Road,
} from "./road.ts";

const DESCENT_MINIMUM = 5;
const ASCENT_MAXIMUM = 5;
const PIRATA_MAXIMUM = 6;

function withDescentMinimum(road: Road, from: Racer, value: number): number {
  return road.squares[from.square] === DESCENT ? Math.max(value, DESCENT_MINIMUM) : value;
}

/** A move that touches an ascent is capped, but a high card may still run up to its foot. */
function withAscentCap(road: Road, from: Racer, value: number): number {
  const cap = from.trait === "il-pirata" ? PIRATA_MAXIMUM : ASCENT_MAXIMUM;
  if (value <= cap) return value;
  for (let steps = 0; steps <= value; steps++) {
    if (road.squares[from.square + steps] === ASCENT) return Math.max(cap, steps - 1);
  }
  return value;
}

/** The square that a card takes a rider to, if it has room. The road ends at its last square. */
export function reach(road: Road, from: Racer, value: number): number {
  const steps = withAscentCap(road, from, withDescentMinimum(road, from, value));
  return Math.min(from.square + steps, road.squares.length - 1);
}

/** Moves a racer by a card. From a full square he falls back, if need be to the one he left. */
export function move(road: Road, occupancy: Occupancy, racer: Racer, value: number): void {
  // The racer is lifted off the road, so that the lane he leaves counts as free.
  liftOff(occupancy, racer);
  for (let square = reach(road, racer, value); square >= racer.square; square--) {
    const lane = freeLane(road, occupancy, square);
    if (lane === null) continue;
    racer.square = square;
    racer.lane = lane;
    break;
  }
  putDown(occupancy, racer);
}

/** Why a card takes a rider from `from` to square `to`, and not by its face value. */
export function effectsOf(road: Road, from: Racer, value: number, to: number): Effect[] {
  const raised = withDescentMinimum(road, from, value);
  const capped = withAscentCap(road, from, raised);
  const target = reach(road, from, value);
  const effects: Effect[] = [];
  if (raised > value) effects.push("descent");
  if (capped < raised) effects.push("ascent");
  if (target < from.square + capped) effects.push("road-end");
  if (to < target) effects.push("blocked");
  return effects;
}
