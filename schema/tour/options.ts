import { z } from "zod";
import { stagesOf } from "../common/stage-race.ts";
import { Course, CourseRequest } from "./course.ts";

const TEAM_SIZE = "A team has 1 to 5 riders.";

const Pace = z
  .enum(["rounds", "turns"])
  .describe(
    "`rounds`: all review their orders, and the round plays itself. `turns`: declare, roll and move each rider.",
  );
const Start = z
  .enum(["quick", "draft"])
  .describe("`quick` drafts and places for everyone. In a `draft` the managers do it.");
const Win = z
  .enum(["points", "first"])
  .describe("What wins a single stage: the most points, or the first rider across.");

export const Options = z
  .strictObject({
    stages: stagesOf(CourseRequest).default([{ id: "orleans-poitiers" }]),
    riders: z
      .int()
      .min(1, TEAM_SIZE)
      .max(5, TEAM_SIZE)
      .nullable()
      .default(null)
      .describe("Riders in each team. Null gives 4 for two managers, and otherwise 3."),
    pace: Pace.default("rounds"),
    setup: Start.default("quick"),
    win: Win.default("points"),
    weather: z.boolean().default(false).describe("Each third of a course draws its weather."),
    plans: z
      .boolean()
      .default(true)
      .describe("Riders follow race plans, and a manager who rides on is asked only at the big moments."),
    season: z
      .boolean()
      .default(false)
      .describe("The stages are separate Classics, and each team rests one rider for each."),
  })
  .meta({ id: "TourOptions" });
export type Options = z.infer<typeof Options>;

/** A game that began before an option existed has no value for it. */
const LaterOption = z.boolean().optional().describe("Off if it is left out.");

export const Format = z
  .object({
    riders: z.int(),
    pace: Pace,
    setup: Start,
    win: Win,
    weather: LaterOption,
    season: LaterOption,
    plans: LaterOption,
    evenTeams: LaterOption.describe("The quick draft evens the teams out. Off if it is left out."),
  })
  .meta({ id: "TourFormat" });
export type Format = z.infer<typeof Format>;

export const Setup = z
  .object({ stages: z.array(Course).min(1), format: Format })
  .meta({ id: "TourSetup", description: "The options, with courses laid out and defaults filled in." });
export type Setup = z.infer<typeof Setup>;
