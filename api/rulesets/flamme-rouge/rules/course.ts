import { UNNAMED_COURSE } from "../../../../schema/common/course-name.ts";
import type {
  Course,
  CourseRequest,
  PelotonCourse,
  WeatherZone,
} from "../../../../schema/flamme-rouge/course.ts";
import { USUAL_LANES } from "../../../../schema/flamme-rouge/terrain.ts";
import { BASE_TEAMS, tilesOf } from "../../../../schema/flamme-rouge/tiles.ts";
import { LIMITS } from "../../../../schema/limits.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { nameRequestFor } from "../../common/course-names.ts";
import { findStage } from "../../common/course-notation.ts";
import { readLanes, readSquares, readTiles } from "./notation.ts";
import { FINISH, START } from "./road.ts";
import { BASE_STAGES, PELOTON_STAGES, type StageCard } from "./stages.ts";
import { TEAMS } from "./teams.ts";

function faultIn(squares: string): string | null {
  if (squares.length > LIMITS.courseSquares) {
    return `The course has ${squares.length} squares; the most is ${LIMITS.courseSquares}.`;
  }
  if (!squares.startsWith(START)) {
    return "The course has no start at its beginning. Begin with tile a, A or 1, or with S squares.";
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

const usualLanes = (squares: string): number[] => Array.from(squares, () => USUAL_LANES);

/** Lays tiles end to end. Only a break-away square on the tile that follows the start counts. */
function layTiles(tiles: string): Omit<Course, "id" | "name"> {
  const laid = tilesOf(tiles);
  const [start, second] = laid;
  const breakAway = start &&
    second?.breakAway && { ...second.breakAway, square: start.squares.length + second.breakAway.square };
  return {
    tiles,
    squares: laid.map(({ squares }) => squares).join(""),
    lanes: laid.flatMap(({ squares, lanes }) => (lanes ? Array.from(lanes, Number) : usualLanes(squares))),
    ...(breakAway && { breakAway }),
  };
}

const narrowSide = ({ id, name, tiles }: StageCard): Course => ({ id, name, ...layTiles(tiles) });
const wideSide = ({ id, name, wideTiles }: StageCard): Course => ({ id, name, ...layTiles(wideTiles) });

/** The base game's stages, for two to four teams. */
export const BOXED_COURSES: readonly Course[] = BASE_STAGES.map(narrowSide);

const NARROW_COURSES = [...BOXED_COURSES, ...PELOTON_STAGES.map(narrowSide)];
const WIDE_COURSES = [...BASE_STAGES, ...PELOTON_STAGES].map(wideSide);

/** Each boxed stage, on its side for this many teams. */
export const coursesFor = (teams: number): readonly Course[] =>
  teams > BASE_TEAMS ? WIDE_COURSES : NARROW_COURSES;

const isOfBaseGame = (course: Course): boolean => BASE_STAGES.some(({ id }) => id === course.id);

/** Every side that needs Peloton's tiles. */
export const PELOTON_COURSES: readonly PelotonCourse[] = [
  ...NARROW_COURSES.filter((course) => !isOfBaseGame(course)).map((course) => ({
    ...course,
    teams: { min: 2, max: BASE_TEAMS },
    adapted: false,
  })),
  ...WIDE_COURSES.map((course) => ({
    ...course,
    teams: { min: BASE_TEAMS + 1, max: TEAMS.length },
    adapted: isOfBaseGame(course),
  })),
];

function checked(course: Course, field: string): Outcome<Course> {
  const fault = faultIn(course.squares);
  return fault ? invalid(field, fault) : accept(course);
}

/** The tiles of a boxed stage are that stage, unless they are given another name. */
function parseTiles(text: string, name: string, field: string): Outcome<Course> {
  const tiles = readTiles(text, field);
  if (!tiles.ok) return tiles;
  const boxed = [...NARROW_COURSES, ...WIDE_COURSES].find(
    (course) => course.tiles === tiles.value && [UNNAMED_COURSE, course.name].includes(name),
  );
  return checked(boxed ?? { id: null, name, ...layTiles(tiles.value) }, field);
}

function parseSquares(
  text: string,
  widths: CourseRequest["lanes"],
  name: string,
  field: string,
): Outcome<Course> {
  const read = readSquares(text, `${field}.squares`);
  if (!read.ok) return read;
  const squares = read.value;
  const lanes =
    widths === undefined ? accept(usualLanes(squares)) : readLanes(widths, squares.length, `${field}.lanes`);
  return lanes.ok
    ? checked({ id: null, name, tiles: null, squares, lanes: lanes.value }, `${field}.squares`)
    : lanes;
}

function parseRoad(
  { id, tiles, squares, lanes, name }: CourseRequest,
  field: string,
  teams: number,
): Outcome<Course> {
  if ([id, tiles, squares].filter((given) => given !== undefined).length !== 1)
    return invalid(field, "Give exactly one of id, tiles and squares.");
  if (squares !== undefined) return parseSquares(squares, lanes, name ?? UNNAMED_COURSE, field);
  if (lanes !== undefined)
    return invalid(`${field}.lanes`, "Tiles have their own widths, so give lanes only with squares.");
  return tiles === undefined
    ? findStage(coursesFor(teams), id ?? "", `${field}.id`)
    : parseTiles(tiles, name ?? UNNAMED_COURSE, `${field}.tiles`);
}

function withWeather(course: Course, zones: readonly WeatherZone[], field: string): Outcome<Course> {
  const last = course.squares.length - 1;
  for (const [index, { from, to }] of zones.entries()) {
    if (to < from)
      return invalid(
        `${field}.${index}.to`,
        `The weather ends at square ${to}, before it begins at ${from}.`,
      );
    if (to > last)
      return invalid(`${field}.${index}.to`, `The road ends at square ${last}, counting from 0.`);
    const other = zones.slice(0, index).find((earlier) => earlier.from <= to && from <= earlier.to);
    if (other)
      return invalid(`${field}.${index}`, `Square ${Math.max(from, other.from)} has two kinds of weather.`);
  }
  return accept({ ...course, weather: zones.toSorted((a, b) => a.from - b.from) });
}

/** Lays out a course. `field` is where the course stands in the request, for the refusal to name. */
export function parseCourse(request: CourseRequest, field: string, teams = BASE_TEAMS): Outcome<Course> {
  const course = parseRoad(request, field, teams);
  return course.ok && request.weather
    ? withWeather(course.value, request.weather, `${field}.weather`)
    : course;
}

/** The request that lays a course out again, for the same number of teams. */
export function requestFor(
  { id, name, tiles, squares, lanes, weather }: Course,
  teams: number,
): CourseRequest {
  const own = { ...(weather && { weather }), ...nameRequestFor({ id, name }) };
  if (tiles === null)
    return {
      squares,
      ...(lanes.some((width) => width !== USUAL_LANES) && { lanes: lanes.join("") }),
      ...own,
    };
  const isUsualSide = id !== null && coursesFor(teams).some((course) => course.tiles === tiles);
  return { ...(isUsualSide ? { id } : { tiles }), ...own };
}
