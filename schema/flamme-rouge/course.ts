import { z } from "zod";
import { CourseName, Pasted } from "../common/course.ts";
import { LIMITS } from "../limits.ts";
import { WEATHER_KINDS } from "./terrain.ts";

export const Square = z.int().min(0).describe("Counted from 0.");

export const WeatherZone = z.strictObject({ kind: z.enum(WEATHER_KINDS), from: Square, to: Square }).meta({
  id: "FlammeRougeWeatherZone",
  description: "The weather on some squares, with both ends included.",
});
export type WeatherZone = z.infer<typeof WeatherZone>;

export const CourseRequest = z
  .strictObject({
    id: Pasted.optional().describe("A boxed stage. The number of teams picks its side."),
    tiles: Pasted.optional().describe(
      "Tile letters, where case picks the face, and Peloton's numbers, where `^` before one picks its dark face. Spaces, commas, dashes and line breaks are skipped.",
    ),
    squares: Pasted.optional().describe(
      "One character a square: `S` start, `.` flat, `A` ascent, `D` descent, `C` cobbles, `Z` supply zone, `F` past the finish line.",
    ),
    lanes: z
      .union(
        [Pasted, z.array(z.int()).max(LIMITS.courseSquares)],
        'Give a digit for each square, such as "3321".',
      )
      .optional()
      .describe(
        "With `squares`, the width of each: a digit from 1 to 3, or a list as in a course. Two each if left out.",
      ),
    weather: z
      .array(WeatherZone)
      .max(LIMITS.courseSquares)
      .optional()
      .describe("Weather that the course always has. None is then dealt for it."),
    name: CourseName,
  })
  .meta({
    id: "FlammeRougeCourseRequest",
    description: `Exactly one of \`id\`, \`tiles\` and \`squares\`, giving at most ${LIMITS.courseSquares} squares.`,
    example: { id: "la-classicissima" },
  });
export type CourseRequest = z.infer<typeof CourseRequest>;

export const BreakAwaySquare = z
  .object({ square: Square, places: z.int().describe("How many riders it takes.") })
  .meta({ id: "FlammeRougeBreakAwaySquare" });
export type BreakAwaySquare = z.infer<typeof BreakAwaySquare>;

export const Course = z
  .object({
    id: z.string().nullable().describe("Null for a custom course."),
    name: z.string(),
    tiles: z.string().nullable().describe("Null for a course that was given as squares."),
    squares: z.string(),
    lanes: z.array(z.int()).describe("The width of each square."),
    weather: z
      .array(WeatherZone)
      .optional()
      .describe(
        "In road order. Left out unless the course names its own, or it has been dealt for the stage in progress.",
      ),
    breakAway: BreakAwaySquare.optional().describe("Left out unless tile 2 follows the start."),
  })
  .meta({ id: "FlammeRougeCourse" });
export type Course = z.infer<typeof Course>;

export const PelotonCourse = z
  .object({
    ...Course.shape,
    teams: z
      .object({ min: z.int(), max: z.int() })
      .describe("The numbers of teams for which its id gives this side."),
    adapted: z
      .boolean()
      .describe("Whether it is a base stage as the community has widened it, and not a printed one."),
  })
  .meta({ id: "FlammeRougePelotonCourse" });
export type PelotonCourse = z.infer<typeof PelotonCourse>;

export const Tile = z.object({
  squares: z.string(),
  lanes: z.string().optional().describe("A digit for each square. Two each if left out."),
  turn: z.int().describe("In degrees, positive to the left."),
  breakAway: BreakAwaySquare.optional().describe("Its square is counted within the tile."),
});
export type Tile = z.infer<typeof Tile>;

export const Place = z
  .object({ square: Square, lane: z.int().min(0).describe("0 is the right-hand lane, and counts as ahead.") })
  .meta({ id: "FlammeRougePlace" });
export type Place = z.infer<typeof Place>;

export const Effect = z
  .enum(["descent", "supply", "getting-up", "ascent", "road-end", "road-shut", "blocked"])
  .meta({
    id: "FlammeRougeEffect",
    description:
      "A reason why a rider did not move by exactly his card's value, in the order that they apply. `road-shut`: fallen riders fill a square ahead.",
  });
export type Effect = z.infer<typeof Effect>;
