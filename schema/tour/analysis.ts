import { z } from "zod";
import { CourseRequest, Space, Terrain } from "./course.ts";
import { WeatherKind } from "./weather.ts";

const Id = z.string().min(1).max(40);

export const AnalysisRequest = z
  .strictObject({
    course: CourseRequest,
    riders: z
      .array(
        z.strictObject({
          id: Id,
          space: Space.max(10),
          down: z
            .union([z.boolean(), z.int().min(0)])
            .nullish()
            .describe("True, or the turns that he has to miss."),
        }),
      )
      .max(60),
    weather: WeatherKind.nullish().describe("On the whole course. Only a crosswind changes the answer."),
    move: z.strictObject({ rider: Id, allowance: z.int().min(1).max(20) }).nullish(),
  })
  .meta({
    id: "TourAnalysisRequest",
    example: {
      course: { rows: "............S...g....M...kkkkF" },
      riders: [
        { id: "a", space: "b5" },
        { id: "b", space: "b4" },
      ],
      move: { rider: "b", allowance: 3 },
    },
  });
export type AnalysisRequest = z.infer<typeof AnalysisRequest>;

export const Analysis = z
  .object({
    terrain: z.array(Terrain).describe("One a row."),
    order: z.array(z.string()).describe("Road order."),
    riders: z.array(z.object({ id: z.string(), slipstream: z.boolean(), sheltered: z.boolean() })),
    destinations: z
      .array(z.object({ space: Space, barges: z.int() }))
      .describe("Every free space that the move can end on. Empty with no `move`."),
    mayStay: z.boolean().describe("Whether the mover may stay put, because he cannot move without barging."),
  })
  .meta({ id: "TourAnalysis" });
export type Analysis = z.infer<typeof Analysis>;
