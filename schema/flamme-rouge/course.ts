import { z } from "zod";
import { Pasted } from "../common/course.ts";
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
    id: Pasted.optional().describe("A boxed stage."),
    tiles: Pasted.optional().describe(
      "Tile letters, where case picks the face. Spaces, commas, dashes and line breaks are skipped.",
    ),
    squares: Pasted.optional().describe(
      "One character a square: `S` start, `.` flat, `A` ascent, `D` descent, `F` past the finish line.",
    ),
  })
  .meta({
    id: "FlammeRougeCourseRequest",
    description: `Exactly one of the three, giving at most ${LIMITS.courseSquares} squares.`,
    example: { id: "la-classicissima" },
  });
export type CourseRequest = z.infer<typeof CourseRequest>;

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
  })
  .meta({ id: "FlammeRougeCourse" });
export type Course = z.infer<typeof Course>;

export const Tile = z.object({
  squares: z.string(),
  turn: z.int().describe("In degrees, positive to the left."),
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
