import type { Effect } from "../../../../schema/flamme-rouge/course.ts";
import { freeLane, isShut, liftOff, type Occupancy, putDown, type Racer, type Road } from "./road.ts";

// A card's value passes through these steps in order: the terrain's minimum, getting up, the climb, fallen riders, full squares.

const GETTING_UP_COST = 2;
const ASCENT_MAXIMUM = 5;
const PIRATA_MAXIMUM = 6;

/** A descent and a supply zone each have a minimum, for a rider who starts his move there. */
function withMinimum(road: Road, from: Racer, value: number): number {
  return Math.max(value, road[from.square]?.minimum ?? 0);
}

function afterGettingUp(from: Racer, value: number): number {
  return from.down ? Math.max(0, value - GETTING_UP_COST) : value;
}

/** A move that touches an ascent is capped, but a high card may still run up to its foot. */
function withAscentCap(road: Road, from: Racer, value: number): number {
  const cap = from.trait === "il-pirata" ? PIRATA_MAXIMUM : ASCENT_MAXIMUM;
  if (value <= cap) return value;
  for (let steps = 0; steps <= value; steps++) {
    if (road[from.square + steps]?.isClimb) return Math.max(cap, steps - 1);
  }
  return value;
}

/** The square that a card takes a rider to, if nobody is in his way. The road ends at its last square. */
export function reach(road: Road, from: Racer, value: number): number {
  const steps = withAscentCap(road, from, afterGettingUp(from, withMinimum(road, from, value)));
  return Math.min(from.square + steps, road.length - 1);
}

/** The target, or else the square before the first that fallen riders shut. */
function lastOpenSquare(road: Road, occupancy: Occupancy, from: number, target: number): number {
  for (let square = from + 1; square <= target; square++) {
    if (isShut(road, occupancy, square)) return square - 1;
  }
  return target;
}

/**
 * Moves a racer by a card. From a full square he falls back, if need be to the one he left. If others cost him a square
 * and he stops on a wet one, he crashes.
 */
export function move(road: Road, occupancy: Occupancy, racer: Racer, value: number): void {
  // The racer is lifted off the road, so that the lane he leaves counts as free.
  liftOff(occupancy, racer);
  const target = reach(road, racer, value);
  for (let square = lastOpenSquare(road, occupancy, racer.square, target); square >= racer.square; square--) {
    const lane = freeLane(road, occupancy, square);
    if (lane === null) continue;
    racer.square = square;
    racer.lane = lane;
    break;
  }
  racer.down = racer.square < target && road[racer.square]?.isSlippery === true;
  putDown(occupancy, racer);
}

/** Why a card would not take a rider by its face value, if nobody were in his way. */
export function effectsOfRoad(road: Road, from: Racer, value: number): Effect[] {
  const raised = withMinimum(road, from, value);
  const lowered = afterGettingUp(from, raised);
  const capped = withAscentCap(road, from, lowered);
  const effects: Effect[] = [];
  if (raised > value) effects.push(road[from.square]?.terrain === "Z" ? "supply" : "descent");
  if (from.down) effects.push("getting-up");
  if (capped < lowered) effects.push("ascent");
  if (from.square + capped >= road.length) effects.push("road-end");
  return effects;
}

/** Why a card took a rider from `from` to square `to`. `occupancy` is that of the road just after his move. */
export function effectsOf(
  road: Road,
  occupancy: Occupancy,
  from: Racer,
  value: number,
  to: number,
): Effect[] {
  const target = reach(road, from, value);
  const open = lastOpenSquare(road, occupancy, to, target);
  const effects = effectsOfRoad(road, from, value);
  if (open < target) effects.push("road-shut");
  if (to < open) effects.push("blocked");
  return effects;
}
