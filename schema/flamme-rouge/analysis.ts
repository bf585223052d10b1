import { z } from "zod";
import { Course, CourseRequest, Place } from "./course.ts";
import { Trait } from "./rider.ts";

const Id = z.string().min(1).max(40);

export const AnalysisRequest = z
  .strictObject({
    course: CourseRequest,
    riders: z
      .array(
        z.strictObject({
          id: Id,
          ...Place.shape,
          card: z
            .int()
            .min(1)
            .max(20)
            .nullish()
            .describe("The value played. With none he stays where he is."),
          down: z
            .boolean()
            .optional()
            .describe("Whether he has crashed. With a card he gets up, and with none he stays down."),
          team: z.union([Id, z.int()]).nullish().describe("Riders with the same team are team-mates."),
          trait: Trait.nullish().describe(
            "`il-pirata` and `campionissimo` act on the road. The others act on cards, so count them into `card`.",
          ),
        }),
      )
      .max(40),
  })
  .meta({
    id: "FlammeRougeAnalysisRequest",
    example: {
      course: { squares: "SSSS......AAAADD....FFFFF" },
      riders: [
        { id: "a", square: 3, lane: 0, card: 9 },
        { id: "b", square: 3, lane: 1, card: 4 },
      ],
    },
  });
export type AnalysisRequest = z.infer<typeof AnalysisRequest>;

export const Analysis = z
  .object({
    squares: z.string(),
    lanes: Course.shape.lanes,
    riders: z.array(
      z.object({
        id: z.string(),
        moved: Place.describe("Before slipstream."),
        ...Place.shape,
        exhausted: z.boolean(),
        down: z.boolean().describe("Whether he ends the round on the ground."),
      }),
    ),
  })
  .meta({ id: "FlammeRougeAnalysis" });
export type Analysis = z.infer<typeof Analysis>;
