import type { Course, CourseRequest } from "../../../schema/flamme-rouge/course.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { accept, invalid, type Outcome } from "../outcome.ts";
import { FINISH, type Road, START } from "./road.ts";
import { BOXED_STAGES, TILES } from "./tiles.ts";

/** The width of each kind of square. The rules read widths from the road, so a new kind is one more entry. */
const LANES: Readonly<Record<string, number>> = { S: 2, ".": 2, A: 2, D: 2, F: 2 };

/** How a course may be written: what may stand between its characters, and which characters it has. */
interface Notation {
  noun: string;
  legend: string;
  skipped: RegExp;
  /** The character in its standard form, or null if there is no such tile or square. */
  read(character: string): string | null;
}

const TILE_LETTERS: Notation = {
  noun: "tile letter",
  legend: "Tiles are a to u and A to U.",
  skipped: /[\s,;、'"`‘’“”−\p{Pd}\p{Cf}]/u,
  read: (letter) => (Object.hasOwn(TILES, letter) ? letter : null),
};

// A dash is not skipped here: it could be meant as a flat square.
const SQUARES: Notation = {
  noun: "square",
  legend: "Squares are S (start), . (flat), A (ascent), D (descent) and F (past the finish line).",
  skipped: /[\s,;、'"`‘’“”\p{Cf}]/u,
  read: (square) => (Object.hasOwn(LANES, square.toUpperCase()) ? square.toUpperCase() : null),
};

function readCharacters(text: string, notation: Notation, field: string): Outcome<string> {
  let read = "";
  for (const [index, typed] of [...text].entries()) {
    // Normalising undoes what keyboards do: full-width letters, and one ellipsis for three dots.
    for (const character of typed.normalize("NFKC")) {
      if (notation.skipped.test(character)) continue;
      const known = notation.read(character);
      if (known === null) {
        const asTyped = index === read.length ? "" : ` (character ${index + 1} of the text)`;
        const where = `at position ${read.length + 1}${asTyped}`;
        return invalid(field, `Unknown ${notation.noun} "${typed}" ${where}. ${notation.legend}`);
      }
      read += known;
    }
  }
  return accept(read);
}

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
  return { squares, lanes: Array.from(squares, (square) => LANES[square] ?? 0) };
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

function parseId(text: string, field: string): Outcome<Course> {
  const id = text.trim().toLowerCase().replace(/\s+/g, "-");
  const course = BOXED_COURSES.find((boxed) => boxed.id === id);
  const known = BOXED_COURSES.map((boxed) => boxed.id).join(", ");
  return course ? accept(course) : invalid(field, `There is no stage "${text}". Choose from: ${known}.`);
}

function parseTiles(text: string, field: string): Outcome<Course> {
  // A phone ends what it takes for a sentence with a full stop.
  const tiles = readCharacters(text.trimEnd().replace(/\.$/, ""), TILE_LETTERS, field);
  return tiles.ok ? customCourse(tiles.value, squaresOf(tiles.value), field) : tiles;
}

function parseSquares(text: string, field: string): Outcome<Course> {
  const squares = readCharacters(text, SQUARES, field);
  return squares.ok ? customCourse(null, squares.value, field) : squares;
}

/** Lays out a course. `field` is where it stands in the request, for the refusal to name. */
export function parseCourse({ id, tiles, squares }: CourseRequest, field: string): Outcome<Course> {
  if ([id, tiles, squares].filter((given) => given !== undefined).length === 1) {
    if (id !== undefined) return parseId(id, `${field}.id`);
    if (tiles !== undefined) return parseTiles(tiles, `${field}.tiles`);
    if (squares !== undefined) return parseSquares(squares, `${field}.squares`);
  }
  return invalid(field, "Give exactly one of id, tiles and squares.");
}
