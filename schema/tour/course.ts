import { z } from "zod";
import { CourseName, Pasted } from "../common/course.ts";
import { LIMITS } from "../limits.ts";

export const CourseRequest = z
  .strictObject({
    id: Pasted.optional().describe("A built-in stage."),
    rows: Pasted.optional().describe(
      "One character a row: `.` plain, `g` the slope changes, `S` sprint line, `M` summit line, `k` final kilometre, `F` finish line.",
    ),
    name: CourseName,
  })
  .meta({
    id: "TourCourseRequest",
    description: `Exactly one of \`id\` and \`rows\`, giving at most ${LIMITS.courseRows} rows.`,
    example: { id: "orleans-poitiers" },
  });
export type CourseRequest = z.infer<typeof CourseRequest>;

export const Terrain = z.enum(["flat", "uphill", "downhill", "final"]).meta({ id: "TourTerrain" });
export type Terrain = z.infer<typeof Terrain>;

export const Course = z
  .object({
    id: z.string().nullable().describe("Null for a custom course."),
    name: z.string(),
    rows: z.string(),
    terrain: z.array(Terrain).describe("One a row."),
  })
  .meta({ id: "TourCourse" });
export type Course = z.infer<typeof Course>;

export const Space = z.string().describe("A lane from `a` (left) to `d`, and a row counted from 0: `b14`.");

export const LineKind = z.enum(["sprint", "summit", "finish"]);
export type LineKind = z.infer<typeof LineKind>;
