import type { Course, CourseRequest } from "../../schema/flamme-rouge/course.ts";
import { USUAL_LANES } from "../../schema/flamme-rouge/terrain.ts";
import { facesOf } from "../../schema/flamme-rouge/tiles.ts";

// A course as the editor writes it.

export const spaced = (tiles: string): string => facesOf(tiles).join(" ");

export const writeCourse = ({ tiles, squares }: Course, field: string): string | null =>
  field === "tiles" ? tiles && spaced(tiles) : squares;

/** What a course has besides its tiles or squares. */
export function detailsOf({ lanes, weather }: Course, field: string): CourseRequest {
  const hasOwnLanes = field === "squares" && lanes.some((width) => width !== USUAL_LANES);
  return { ...(hasOwnLanes && { lanes: lanes.join("") }), ...(weather && { weather }) };
}

const squaresIn = (text: string): string => text.normalize("NFKC").replace(/[^\p{L}.]/gu, "");

/** The lanes of an edited course: the squares before and after the edit keep theirs, and new squares get two. */
export function lanesAfterEdit(lanes: string, oldText: string, newText: string): string {
  const [widths, before, after] = [lanes.replace(/\D/g, ""), squaresIn(oldText), squaresIn(newText)];
  if (widths.length !== before.length) return lanes;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const added = `${USUAL_LANES}`.repeat(after.length - head - tail);
  return widths.slice(0, head) + added + widths.slice(before.length - tail);
}

/** The start tile and tile 2, in any spelling. They are found in the text, as the server may be refusing that very start. */
const OPENING =
  /^\s*([aA]|[\^_0]?1(?:B(?=[\s,;\p{Pd}]))?)?[\s,;\p{Pd}]*([\^_0]?2(?:B(?=[\s,;\p{Pd}]))?)?[\s,;\p{Pd}]*/u;

/** Puts a start tile in place of the old one, or tile 2 straight after it. Null for a tile that may go anywhere. */
export function withOpeningTile(text: string, face: string): string | null {
  if (!/[12]$/.test(face)) return null;
  const [opening = "", start, second] = OPENING.exec(text) ?? [];
  const tiles = face.endsWith("1") ? [face, second] : [start, face];
  return [...tiles, text.slice(opening.length)].filter(Boolean).join(" ");
}
