import { z } from "zod";
import { stagesOf } from "../common/stage-race.ts";
import { Course, CourseRequest } from "./course.ts";
import { Dummy } from "./rider.ts";

const HANDICAP_RANGE = "A handicap is 0, 1 or 2 exhaustion cards.";

export const Options = z
  .strictObject({
    stages: stagesOf(CourseRequest).default([{ id: "avenue-corso-paseo" }]),
    handicap: z
      .array(z.int().min(0, HANDICAP_RANGE).max(2, HANDICAP_RANGE))
      .default([])
      .describe(
        "For each seat in order, the exhaustion cards that start the first stage in each of its decks. The rest get 0.",
      ),
    traits: z.boolean().default(false).describe("Each team draws two traits, and gives one to a rider."),
    cooperation: z.boolean().default(false).describe("A team may show its committed cards to chosen teams."),
    cutOff: z
      .boolean()
      .nullable()
      .default(null)
      .describe("A rider who reaches 9:50 leaves the classification. Null: on for up to six stages."),
    weather: z
      .boolean()
      .default(false)
      .describe("Deals Meteo's tokens for each stage, unless its course names its own weather."),
    breakAway: z
      .boolean()
      .nullable()
      .default(null)
      .describe(
        "Teams bid for a head start, on each stage that has a break-away square. Null: on for five or six teams.",
      ),
  })
  .meta({ id: "FlammeRougeOptions" });
export type Options = z.infer<typeof Options>;

export const Setup = z
  .object({
    stages: z.array(Course).min(1),
    dummies: z.array(Dummy.nullable()).describe("For each seat."),
    handicap: z.array(z.int()),
    traits: z.boolean(),
    cooperation: z.boolean(),
    cutOff: z.boolean(),
    weather: z.boolean().optional().describe("False if left out."),
    breakAway: z.boolean().optional().describe("False if left out."),
  })
  .meta({
    id: "FlammeRougeSetup",
    description: "The options, with courses laid out and defaults filled in.",
  });
export type Setup = z.infer<typeof Setup>;
