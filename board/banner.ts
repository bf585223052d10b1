import type { View } from "../schema/rulesets.ts";
import { type Markup, svg } from "./markup.ts";
import { progressOf } from "./words.ts";

export const BANNER_HEIGHT = 44;
const MARGIN = 16;
const PROGRESS_SIZE = 22;

/** At least the width of a text in ems. Nothing here can measure it, and a browser may use another typeface. */
function emsOf(text: string): number {
  const widthOf = (character: string): number => {
    if (/[MWmw@%ÆæŒœ]|[^ -ɏ]/u.test(character)) return 1.1;
    return /\p{Lu}/u.test(character) ? 0.8 : 0.6;
  };
  return [...text].reduce((ems, character) => ems + widthOf(character), 0);
}

/** The strip at the top of a picture: the race's name if it has one, its course, and how far it has come. */
export function drawBanner(view: View, width: number): Markup {
  const progress = progressOf(view);
  const room = width - 3 * MARGIN - PROGRESS_SIZE * emsOf(progress);
  const line = (text: string, y: number, largest: number, colour: string): Markup =>
    svg`<text x="${MARGIN}" y="${y}" font-size="${Math.min(largest, Math.floor(room / emsOf(text)))}" text-anchor="start" fill="${colour}">${text}</text>`;
  const course = view.state.course.name;
  const names = view.name
    ? [line(view.name, 22, 22, "#ffd400"), line(course, 39, 14, "#fff")]
    : line(course, 31, 26, "#ffd400");
  return svg`<rect width="${width}" height="${BANNER_HEIGHT}" fill="#16181d"/>
${names}
<text x="${width - MARGIN}" y="30" font-size="${PROGRESS_SIZE}" text-anchor="end" fill="#fff">${progress}</text>`;
}
