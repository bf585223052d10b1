import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { RulesetId } from "../rulesets.ts";
import { Next, Paging } from "./game.ts";
import { Player } from "./player.ts";
import { lineOfText } from "./text.ts";
import { USE_NOTED_MINUTES } from "./tokens.ts";

export const ProgramListing = z
  .strictObject({
    description: lineOfText("description", LIMITS.descriptionCharacters).meta({
      example: "Saves its high cards for the last climb.",
    }),
    rulesets: z
      .array(RulesetId)
      .min(1, "Name at least one game that it plays.")
      .overwrite((ids) => [...new Set(ids)])
      .describe("The games that it plays."),
  })
  .meta({ id: "ProgramListing" });
export type ProgramListing = z.infer<typeof ProgramListing>;

export const ProgramDeclaration = z
  .strictObject({
    listing: z
      .strictObject(ProgramListing.shape)
      .nullable()
      .optional()
      .describe("Null takes it off the list. If this is left out, any listing stays as it is."),
  })
  .meta({ id: "ProgramDeclaration" });
export type ProgramDeclaration = z.infer<typeof ProgramDeclaration>;

export const ProgramQuery = Paging.extend({
  ruleset: RulesetId.optional().describe("Only the programs that play this game."),
});
export type ProgramQuery = z.infer<typeof ProgramQuery>;

export const ListedProgram = z
  .object({
    player: Player,
    ...ProgramListing.shape,
    seenAt: z.iso.datetime().describe(`Its latest request, right to within ${USE_NOTED_MINUTES} minutes.`),
  })
  .meta({ id: "ListedProgram" });
export type ListedProgram = z.infer<typeof ListedProgram>;

export const ProgramList = z
  .object({ programs: z.array(ListedProgram), next: Next })
  .meta({ id: "ProgramList" });
export type ProgramList = z.infer<typeof ProgramList>;
