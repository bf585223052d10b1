import { UNNAMED_COURSE } from "../../../../schema/common/course-name.ts";
import { LIMITS } from "../../../../schema/limits.ts";
import type { Course, CourseRequest } from "../../../../schema/tour/course.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { nameRequestFor } from "../../common/course-names.ts";
import {
  type CourseAlphabet,
  findStage,
  readCharacters,
  SEPARATORS,
  slugOf,
} from "../../common/course-notation.ts";
import { STAGES } from "./stages.ts";
import { terrainOf } from "./terrain.ts";

/** The grid has enough rows for six teams of five. */
const GRID_ROWS = 8;

const ROW_MARKERS: CourseAlphabet = {
  noun: "marker",
  legend:
    "Rows are . (plain), g (the slope changes), S (sprint), M (summit), k (final kilometre) and F (finish).",
  skipped: SEPARATORS,
  read: (typed) => [...".gSMkF"].find((marker) => marker.toLowerCase() === typed.toLowerCase()) ?? null,
  at: (row) => `row ${row}`,
};

/** Each pattern finds the row at fault. */
const FAULTS: readonly [RegExp, string][] = [
  [
    new RegExp(`(?<=^.{0,${GRID_ROWS - 1}})[^.]`),
    `is in the grid. A course starts with ${GRID_ROWS} plain rows`,
  ],
  [/(?<=(?:^|[SM])\.*)M/, "is a summit with no g between it and the line or start before it"],
  [/F(?!$)/, "is a finish, and the road goes on after it"],
  [/[^F]$/, "is the last, and is no finish. A course ends with k rows and one F"],
  [/(?<=k)[^kF]/, "breaks the final kilometre, which is one run of k up to the finish"],
  [/(?<!k)F/, "is a finish with no final kilometre (k) before it"],
];

function faultIn(rows: string): string | null {
  if (rows.length === 0) return "The course is empty: it has no start and no finish.";
  if (rows.length > LIMITS.courseRows)
    return `The course has ${rows.length} rows; the most is ${LIMITS.courseRows}.`;
  for (const [pattern, fault] of FAULTS) {
    const row = rows.search(pattern);
    if (row >= 0) return `Counting from 0, row ${row} ${fault}.`;
  }
  return null;
}

export const COURSES: readonly Course[] = STAGES.map(({ name, rows }) => ({
  id: slugOf(name),
  name,
  rows,
  terrain: terrainOf(rows),
}));

function parseRows(text: string, name: string, field: string): Outcome<Course> {
  const read = readCharacters(text, ROW_MARKERS, field);
  if (!read.ok) return read;
  const rows = read.value;
  const fault = faultIn(rows);
  return fault ? invalid(field, fault) : accept({ id: null, name, rows, terrain: terrainOf(rows) });
}

/** Lays out a course. `field` is where the course stands in the request, for the refusal to name. */
export function parseCourse({ id, rows, name }: CourseRequest, field: string): Outcome<Course> {
  if (id !== undefined && rows === undefined) return findStage(COURSES, id, `${field}.id`);
  if (rows !== undefined && id === undefined) return parseRows(rows, name ?? UNNAMED_COURSE, `${field}.rows`);
  return invalid(field, "Give exactly one of id and rows.");
}

/** The request that lays a course out again. */
export const requestFor = ({ id, name, rows }: Course): CourseRequest =>
  id === null ? { rows, ...nameRequestFor({ id, name }) } : { id };

export const finishRow = (course: Course): number => course.rows.length - 1;
