import { z } from "zod";
import { SeatNumber } from "./seat.ts";

export const Spot = z
  .object({ step: z.int().describe("The square or row, counted from 0."), lane: z.int() })
  .meta({ id: "Spot", description: "A place on the road of any ruleset." });
export type Spot = z.infer<typeof Spot>;

export const Bookmark = z
  .object({ stage: z.int().min(1), seq: z.int().min(0) })
  .meta({ id: "Bookmark", description: "A point in a game's story: an event's `seq`, and its stage." });
export type Bookmark = z.infer<typeof Bookmark>;

export const WeatherStretch = z
  .object({ kind: z.string(), from: z.int(), to: z.int() })
  .meta({ id: "WeatherStretch", description: "The weather over some steps, with both ends included." });
export type WeatherStretch = z.infer<typeof WeatherStretch>;

export const Fatigue = z.enum(["fresh", "tiring", "tired", "cracked"]);
export type Fatigue = z.infer<typeof Fatigue>;

export const Condition = z
  .object({
    rider: z.string(),
    fatigue: Fatigue.optional().describe("As it was, if it is left out."),
    slipstream: z.boolean().describe("He has it until he next moves."),
  })
  .meta({
    id: "Condition",
    description: "How a rider is. He is upright, unless the beat's moves put him down.",
  });
export type Condition = z.infer<typeof Condition>;

export const Beat = z
  .object({
    seq: z.int().describe("Of the last event that it tells."),
    kind: z
      .enum(["stage", "round", "news", "routine"])
      .describe("`stage` and `round` begin one. `routine` is of interest mainly to its seat."),
    text: z.string(),
    seat: SeatNumber.nullable().describe("Whose rider it is about, if it is about one."),
    rule: z.string().nullable().describe("Names the rule at work, if it is not obvious."),
    moves: z.array(
      z.object({
        rider: z.string(),
        to: z.union([Spot, z.null()]).describe("Null if he has left the road."),
        down: z.boolean().optional().describe("True while he lies where he fell."),
        finished: z.boolean().optional().describe("True if he has left the road because he is home."),
      }),
    ),
    weather: z
      .array(WeatherStretch)
      .optional()
      .describe("On one of a stage's first beats, if it has weather."),
    conditions: z
      .array(Condition)
      .optional()
      .describe("In some rulesets. On a `round` beat, how the riders begin the round."),
  })
  .meta({ id: "Beat", description: "One thing that happened, in words, with where it left the riders." });
export type Beat = z.infer<typeof Beat>;
