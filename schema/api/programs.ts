import { z } from "zod";
import { RulesetId } from "../rulesets.ts";

export const ProgramListing = z
  .strictObject({ description: z.string(), rulesets: z.array(RulesetId) })
  .meta({ id: "ProgramListing" });
export type ProgramListing = z.infer<typeof ProgramListing>;
