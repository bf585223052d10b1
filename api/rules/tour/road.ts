/** A space as a number, for speed: its row times four, plus its lane. */
export type Spot = number;

export const LANES = "abcd";
const WIDTH = LANES.length;

const spotAt = (row: number, lane: number): Spot => row * WIDTH + lane;
export const rowOf = (spot: Spot): number => Math.floor(spot / WIDTH);
export const laneOf = (spot: Spot): number => spot % WIDTH;

export const parseSpace = (space: string): Spot =>
  spotAt(Number(space.slice(1)), LANES.indexOf(space.charAt(0)));
export const makeSpace = (spot: Spot): string => `${LANES[laneOf(spot)]}${rowOf(spot)}`;

/** How far along the road a space lies, in rows. Lanes b and d are half a space ahead of a and c. */
export const distanceOf = (spot: Spot): number => rowOf(spot) + (laneOf(spot) % 2) / 2;

/** Furthest forward first; when level, the leftmost. */
export const byRoadOrder = (a: Spot, b: Spot): number =>
  distanceOf(b) - distanceOf(a) || laneOf(a) - laneOf(b);

export const inFrontOf = (spot: Spot): Spot => spot + WIDTH;

/** Negative behind the first row. */
export const behind = (spot: Spot): Spot => spot - WIDTH;

/** One step from `spot` into `lane`, which is its own or a neighbour. */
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
