/** A spot is a space, such as "b14", written as a number for speed: its row times four, plus its lane. */
export type Spot = number;

export const LANES = "abcd";
const WIDTH = LANES.length;

const ZERO_CODE = "0".charCodeAt(0);
const FIRST_LANE_CODE = LANES.charCodeAt(0);

const spotAt = (row: number, lane: number): Spot => row * WIDTH + lane;
export const rowOf = (spot: Spot): number => Math.floor(spot / WIDTH);
export const laneOf = (spot: Spot): number => spot % WIDTH;

export function parseSpace(space: string): Spot {
  let row = 0;
  for (let at = 1; at < space.length; at++) row = 10 * row + space.charCodeAt(at) - ZERO_CODE;
  return spotAt(row, space.charCodeAt(0) - FIRST_LANE_CODE);
}

const SPACE_NAMES: string[] = [];

export function makeSpace(spot: Spot): string {
  SPACE_NAMES[spot] ??= `${LANES[laneOf(spot)]}${rowOf(spot)}`;
  return SPACE_NAMES[spot];
}

/** How far along the road a space lies, in rows. Lanes b and d are half a space ahead of a and c. */
export const distanceOf = (spot: Spot): number => rowOf(spot) + (laneOf(spot) % 2) / 2;

/** Sorts the furthest forward first, and the leftmost of two that are level. */
export const byRoadOrder = (a: Spot, b: Spot): number =>
  distanceOf(b) - distanceOf(a) || laneOf(a) - laneOf(b);

export const inFrontOf = (spot: Spot): Spot => spot + WIDTH;

/** The space directly behind another. Behind the first row, the result is negative. */
export const behind = (spot: Spot): Spot => spot - WIDTH;

/** Gives the spot one step on from `spot` in `lane`, which is its own lane or a neighbour. */
export function stepInto(spot: Spot, lane: number): Spot {
  const sameRow = laneOf(spot) % 2 === 0 && lane !== laneOf(spot);
  return spotAt(rowOf(spot) + (sameRow ? 0 : 1), lane);
}

/** The spaces that touch this one from in front, left to right. */
export function stepsFrom(spot: Spot): Spot[] {
  const lane = laneOf(spot);
  const steps: Spot[] = [];
  for (let next = Math.max(0, lane - 1); next <= Math.min(WIDTH - 1, lane + 1); next++)
    steps.push(stepInto(spot, next));
  return steps;
}
