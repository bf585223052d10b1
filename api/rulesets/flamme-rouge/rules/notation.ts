import { isTerrain, MOST_LANES } from "../../../../schema/flamme-rouge/terrain.ts";
import { DARK, TILES } from "../../../../schema/flamme-rouge/tiles.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { type CourseAlphabet, readCharacters, SEPARATORS } from "../../common/course-notation.ts";

// Reading tiles, squares and lanes as people write them.

const position = (index: number): string => `position ${index + 1}`;

/** Other programs mark a dark face with `_` or `0`. */
const DARK_MARKS = [DARK, "_", "0"];
const BETWEEN_TILES = new RegExp(`${SEPARATORS.source}|[−\\p{Pd}]`, "u");

const TILE_LETTERS: CourseAlphabet = {
  noun: "tile letter",
  legend: `Tiles are a to u, A to U, and 1 to 9, with ${DARK} before a number for its dark face.`,
  skipped: BETWEEN_TILES,
  at: position,
  read: (letter) => (DARK_MARKS.includes(letter) ? DARK : Object.hasOwn(TILES, letter) ? letter : null),
};

const SQUARE_LETTERS: CourseAlphabet = {
  noun: "square",
  legend:
    "Squares are S (start), . (flat), A (ascent), D (descent), C (cobbles), Z (supply zone) and F (past the finish line).",
  skipped: SEPARATORS,
  at: position,
  read: (square) => (isTerrain(square.toUpperCase()) ? square.toUpperCase() : null),
};

const LANE_DIGITS: CourseAlphabet = {
  noun: "width",
  legend: `A square has from 1 to ${MOST_LANES} lanes.`,
  skipped: SEPARATORS,
  at: position,
  read: (digit) => (Number(digit) >= 1 && Number(digit) <= MOST_LANES ? digit : null),
};

/** `2B` is a dark face only where it stands apart, as otherwise it is two tiles. */
const DARK_BY_SUFFIX = new RegExp(
  `(?<=^|${BETWEEN_TILES.source})([1-9１-９])[BＢ](?=${BETWEEN_TILES.source})`,
  "gu",
);
/** In `2^ 3` the mark is probably meant for the 2, so it must not pass to the 3. */
const MARK_AFTER_NUMBER = new RegExp(
  `(?<=^|${BETWEEN_TILES.source})([1-9])[\\^_0](?=${BETWEEN_TILES.source})`,
  "u",
);
/** A keyboard on which `^` is an accent key gives a raised digit, or the accent alone. */
const RAISED_DIGIT = /[¹²³⁴-⁹]/gu;
const LONE_ACCENT = /ˆ/gu;

/** Gives the tiles in their standard form. */
export function readTiles(text: string, field: string): Outcome<string> {
  // A phone ends what it takes for a sentence with a full stop.
  const marked = `${text.trimEnd().replace(/\.$/, "")} `
    .replace(DARK_BY_SUFFIX, `${DARK}$1`)
    .replace(RAISED_DIGIT, `${DARK}$&`)
    .replace(LONE_ACCENT, DARK);
  const [misplaced, number] = MARK_AFTER_NUMBER.exec(marked) ?? [];
  if (misplaced)
    return invalid(
      field,
      `"${misplaced}" is no tile. A dark face has its mark first, as in ${DARK}${number}.`,
    );
  const tiles = readCharacters(marked, TILE_LETTERS, field);
  const stray = tiles.ok ? tiles.value.search(/\^(?![1-9])/) : -1;
  if (stray < 0) return tiles;
  return invalid(field, `The mark of a dark face at ${position(stray)} needs a number from 1 to 9 after it.`);
}

export const readSquares = (text: string, field: string): Outcome<string> =>
  readCharacters(text, SQUARE_LETTERS, field);

export function readLanes(
  given: string | readonly number[],
  squares: number,
  field: string,
): Outcome<number[]> {
  const digits = readCharacters(typeof given === "string" ? given : given.join(""), LANE_DIGITS, field);
  if (!digits.ok) return digits;
  const lanes = typeof given === "string" ? Array.from(digits.value, Number) : [...given];
  if (lanes.some((width) => width > MOST_LANES)) return invalid(field, LANE_DIGITS.legend);
  return lanes.length === squares
    ? accept(lanes)
    : invalid(field, `There are ${lanes.length} widths for ${squares} squares. Give one for each.`);
}
