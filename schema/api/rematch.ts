import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { Course, type GameCreated } from "../rulesets.ts";
import { Clock, Rated, Visibility } from "./game.ts";
import { IsProgram } from "./player.ts";

export const AnyOptions = z.record(z.string(), z.unknown());

export const RematchRequest = z
  .strictObject({
    id: z
      .string()
      .max(LIMITS.idCharacters)
      .optional()
      .describe("The rematch that you mean to join. You are refused if it is no longer the one on offer."),
    options: AnyOptions.optional().describe("Any of the ruleset's options, as for a new game."),
    clock: Clock.optional(),
    visibility: Visibility.optional(),
    rated: Rated.optional(),
  })
  .meta({ id: "RematchRequest", example: { clock: { seconds: 3600 } } });
export type RematchRequest = z.infer<typeof RematchRequest>;

export const RematchOffer = z
  .object({
    id: z.string(),
    by: z.string().nullable().describe("The name of the player who asked; null if she has no seat here."),
    byProgram: IsProgram,
    changes: z.array(z.string()).describe("How it differs from this game, a sentence for each difference."),
  })
  .meta({ id: "RematchOffer" });
export type RematchOffer = z.infer<typeof RematchOffer>;

export const RematchInfo = z
  .object({
    options: AnyOptions.describe("The options that set this game up again."),
    courses: z.array(Course).describe("Each of `options.stages`, laid out."),
    clock: Clock,
    visibility: Visibility,
    rated: Rated.describe("Whether a rematch would be rated. One with a lone player left is not."),
    offer: z.union([RematchOffer, z.null()]).describe("The rematch that a player has asked for, if any."),
  })
  .meta({ id: "RematchInfo" });
export type RematchInfo = z.infer<typeof RematchInfo>;

/** What may differ between a game and its rematch. */
export type Terms = Pick<GameCreated, "setup" | "clock" | "visibility" | "rated">;

/** What a game stores of its rematch. */
export interface RematchLink {
  id: string;
  /** The id of the player who first asked for it. */
  by: string;
  /** Left out if they are the game's own. */
  terms?: Terms;
  /** The cancelled rematch on whose page this one was asked for. */
  via?: string;
}

/** Tells a game that its rematch was cancelled, and of any rematch that has been asked for there since. */
export interface CancelledRematch {
  id: string;
  next: RematchLink | null;
}
