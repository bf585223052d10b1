import type { Course, CourseRequest } from "../../../../schema/flamme-rouge/course.ts";
import { TILES } from "../../../../schema/flamme-rouge/tiles.ts";
import { LIMITS } from "../../../../schema/limits.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { type CourseAlphabet, findStage, readCharacters, SEPARATORS } from "../../common/course-notation.ts";
import { FINISH, type Road, START } from "./road.ts";
import { BOXED_STAGES } from "./stages.ts";

/** The width of each kind of square. The rules read widths from the road, so a new kind is one more entry. */
const LANES_BY_SQUARE: Readonly<Record<string, number>> = { S: 2, ".": 2, A: 2, D: 2, F: 2 };

const position = (index: number): string => `position ${index + 1}`;

const TILE_LETTERS: CourseAlphabet = {
  noun: "tile letter",
  legend: "Tiles are a to u and A to U.",
  skipped: new RegExp(`${SEPARATORS.source}|[−\\p{Pd}]`, "u"),
  at: position,
  read: (letter) => (Object.hasOwn(TILES, letter) ? letter : null),
};

const SQUARE_LETTERS: CourseAlphabet = {
  noun: "square",
  legend: "Squares are S (start), . (flat), A (ascent), D (descent) and F (past the finish line).",
  skipped: SEPARATORS,
  at: position,
  read: (square) => (Object.hasOwn(LANES_BY_SQUARE, square.toUpperCase()) ? square.toUpperCase() : null),
};

function faultIn(squares: string): string | null {
  if (squares.length > LIMITS.courseSquares) {
    return `The course has ${squares.length} squares; the most is ${LIMITS.courseSquares}.`;
  }
  if (!squares.startsWith(START)) {
    return "The course has no start at its beginning. Begin with tile a or A, or with S squares.";
  }
  if (!squares.endsWith(FINISH)) {
    return "The course has no finish at its end. End with tile u or U, or with F squares.";
  }
  const lateStart = squares.search(/(?<=[^S])S/);
  if (lateStart >= 0) return `The course has a second start, at square ${lateStart} counting from 0.`;
  const earlyFinish = squares.search(/F+[^F]/);
  if (earlyFinish >= 0) return `The course goes on after a finish at square ${earlyFinish}, counting from 0.`;
  return null;
}

export function roadOf(squares: string): Road {
  return { squares, lanes: Array.from(squares, (square) => LANES_BY_SQUARE[square] ?? 0) };
}

const squaresOf = (tiles: string): string => Array.from(tiles, (letter) => TILES[letter]?.squares).join("");

export const BOXED_COURSES: readonly Course[] = BOXED_STAGES.map((stage) => ({
  ...stage,
  ...roadOf(squaresOf(stage.tiles)),
}));

function customCourse(tiles: string | null, squares: string, field: string): Outcome<Course> {
  const fault = faultIn(squares);
  if (fault) return invalid(field, fault);
  const boxed = BOXED_COURSES.find((course) => course.tiles === tiles);
  return accept(boxed ?? { id: null, name: "Custom course", tiles, ...roadOf(squares) });
}

function parseTiles(text: string, field: string): Outcome<Course> {
  // A phone ends what it takes for a sentence with a full stop.
  const tiles = readCharacters(text.trimEnd().replace(/\.$/, ""), TILE_LETTERS, field);
  return tiles.ok ? customCourse(tiles.value, squaresOf(tiles.value), field) : tiles;
}

function parseSquares(text: string, field: string): Outcome<Course> {
  const squares = readCharacters(text, SQUARE_LETTERS, field);
  return squares.ok ? customCourse(null, squares.value, field) : squares;
}

/** Lays out a course. `field` is where the course stands in the request, for the refusal to name. */
export function parseCourse({ id, tiles, squares }: CourseRequest, field: string): Outcome<Course> {
  if ([id, tiles, squares].filter((given) => given !== undefined).length === 1) {
    if (id !== undefined) return findStage(BOXED_COURSES, id, `${field}.id`);
    if (tiles !== undefined) return parseTiles(tiles, `${field}.tiles`);
    if (squares !== undefined) return parseSquares(squares, `${field}.squares`);
  }
  return invalid(field, "Give exactly one of id, tiles and squares.");
}

/** The request that lays a course out again. */
export function requestFor({ id, tiles, squares }: Course): CourseRequest {
  if (id !== null) return { id };
  return tiles === null ? { squares } : { tiles };
}
