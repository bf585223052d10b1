import type { TableReport } from "../../../../schema/club-records.ts";

// What a place at one table is worth. Pure.

export interface Score {
  place: number;
  points: number;
}

export const roundPoints = (points: number): number => Math.round(points * 100) / 100;

/** Evenly spaced, so that a table of any size shares out the same points on average. */
export const defaultScale = (tableSize: number): number[] =>
  Array.from({ length: tableSize }, (_, place) => 1 + 3 * (tableSize - 1 - place));

/** A scale with exactly one figure for each seat. */
export const scaleFor = (points: readonly number[], tableSize: number): number[] =>
  Array.from({ length: tableSize }, (_, place) => roundPoints(points[place] ?? 0));

/** In a smaller field the winner and the last get what they would at a full table, and the others are spread evenly along the scale. */
function pointsFor(scale: readonly number[], place: number, field: number): number {
  const along = ((place - 1) * (scale.length - 1)) / (field - 1);
  const [above = 0, below = 0] = [scale[Math.floor(along)], scale[Math.ceil(along)]];
  return above + (below - above) * (along % 1);
}

/**
 * Scores a finished game for its members, who have the first seats. Bots do not count, unless one member is alone with them.
 * Whoever forfeited is last, and members who tie share the points of the places that they cover.
 */
export function scoreTable(scale: readonly number[], seats: TableReport["seats"], members: number): Score[] {
  const field = members > 1 ? seats.slice(0, members) : seats;
  const finishers = field.flatMap(({ place, forfeited }) => (forfeited ? [] : (place ?? [])));
  return seats.slice(0, members).map(({ place: own, forfeited }) => {
    if (forfeited || own === null) return { place: field.length, points: scale.at(-1) ?? 0 };
    const place = 1 + finishers.filter((other) => other < own).length;
    const shares = finishers
      .filter((other) => other === own)
      .map((_, offset) => pointsFor(scale, place + offset, field.length));
    return { place, points: roundPoints(shares.reduce((sum, share) => sum + share, 0) / shares.length) };
  });
}
