import { z } from "zod";
import { RulesetId } from "../rulesets.ts";
import { Pace } from "./game.ts";

export const FindRequest = z.strictObject({ ruleset: RulesetId, pace: Pace }).meta({ id: "FindRequest" });
export type FindRequest = z.infer<typeof FindRequest>;

export const Wait = z
  .object({
    pace: Pace.nullable().describe("As in the game's summary."),
    botsAt: z.iso
      .datetime()
      .nullable()
      .describe("From when any of its players may start it with bots; null if only its host may."),
  })
  .meta({ id: "Wait" });
export type Wait = z.infer<typeof Wait>;
