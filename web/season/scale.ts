import { listOf, ordinal } from "../../schema/words.ts";

const SEPARATORS = /[\s,;/|·\p{Pd}]+/u;
const NUMBER = /^(\d+\.?\d*|\.\d+)$/;
/** A dash between two figures only parts them. */
const NEGATIVE = /(^|[\s,;])[-−]\d/;

export type ReadScale = { points: number[]; fault: null } | { points: null; fault: string };

/** Reads the points for each place as people type them, such as "10, 6 4-3". A blank text gives none. */
export function readScale(typed: string): ReadScale {
  const text = typed.normalize("NFKC");
  if (NEGATIVE.test(text)) return { points: null, fault: "Points cannot be negative." };
  const figures = text.split(SEPARATORS).filter(Boolean);
  const stray = figures.find((figure) => !NUMBER.test(figure));
  if (stray) return { points: null, fault: `"${stray}" is not a number. Write the points like 10, 6, 4, 3.` };
  const points = figures.map(Number);
  const rise = points.findIndex((each, place) => each > (points[place - 1] ?? each));
  return rise < 0
    ? { points, fault: null }
    : { points: null, fault: `${ordinal(rise + 1)} place cannot be worth more than ${ordinal(rise)}.` };
}

/** What each place at a full table is worth, such as "10 for 1st and 6 for 2nd". */
export const describeScale = (points: readonly number[], tableSize: number): string =>
  listOf(Array.from({ length: tableSize }, (_, place) => `${points[place] ?? 0} for ${ordinal(place + 1)}`));

/** What the server uses if it is given no scale. */
export const usualScale = (tableSize: number): number[] =>
  Array.from({ length: tableSize }, (_, place) => 3 * (tableSize - place) - 2);
