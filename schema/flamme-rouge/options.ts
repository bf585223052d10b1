import { z } from "zod";
import { Course, CourseRequest } from "./course.ts";

const HANDICAP_RANGE = "A handicap is 0, 1 or 2 exhaustion cards.";

export const Options = z
  .strictObject({
    stages: z
      .array(CourseRequest)
      .min(1, "Give one course.")
      .max(1, "Give one course: this server does not run tours of several stages.")
      .default([{ id: "avenue-corso-paseo" }]),
    handicap: z
      .array(z.int().min(0, HANDICAP_RANGE).max(2, HANDICAP_RANGE))
      .default([])
      .describe(
        "For each seat in order, the exhaustion cards that start in each of its decks. The rest get 0.",
      ),
    traits: z.literal(false, "This server does not run games with traits.").default(false),
  })
  .meta({ id: "FlammeRougeOptions" });
export type Options = z.infer<typeof Options>;

export const Setup = z.object({ stages: z.array(Course).min(1), handicap: z.array(z.int()) }).meta({
  id: "FlammeRougeSetup",
  description: "The options, with courses laid out and defaults filled in.",
});
export type Setup = z.infer<typeof Setup>;
