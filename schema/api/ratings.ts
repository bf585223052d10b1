import { z } from "zod";
import { RulesetId } from "../rulesets.ts";
import { Next } from "./game.ts";
import { Player } from "./player.ts";
import { SeatNumber } from "./seat.ts";

const Points = z.int().describe("Everyone starts at 1500.");
const Provisional = z.boolean().describe("Whether it is still too unsure for the leaderboard.");

export const Rating = z
  .object({
    ruleset: RulesetId,
    rating: Points,
    races: z.int().describe("How many races have moved it."),
    provisional: Provisional,
    history: z
      .array(z.object({ rating: Points, date: z.iso.date().nullable(), game: z.string().nullable() }))
      .describe(
        "The rating after each of the latest races, the earliest first. `date` and `game` are null unless the race is public or you rode in it.",
      ),
  })
  .meta({ id: "Rating" });
export type Rating = z.infer<typeof Rating>;

export const Pool = z.enum(["people", "programs"]).meta({ id: "LeaderboardPool" });
export type Pool = z.infer<typeof Pool>;

export const Leaderboard = z
  .object({
    ruleset: RulesetId,
    pool: Pool,
    players: z.array(z.object({ rank: z.int(), player: Player, rating: Points, races: z.int() })),
    next: Next,
  })
  .meta({ id: "Leaderboard" });
export type Leaderboard = z.infer<typeof Leaderboard>;

export const RatingChange = z
  .object({
    seat: SeatNumber,
    player: Player.nullable().describe("Who began the race in that seat; null once her account is deleted."),
    place: z.int().describe("Among the players, with no bots."),
    left: z.boolean().describe("Whether she is placed last because she left the race."),
    expectedPlace: z.number().describe("The place that the ratings foretold, on average."),
    before: Points,
    after: Points,
    provisional: Provisional,
    exempt: z
      .enum(["abandoned", "against-program"])
      .nullable()
      .describe("Why this race does not count for her, if it does not."),
  })
  .meta({ id: "RatingChange" });
export type RatingChange = z.infer<typeof RatingChange>;

export const GameRatings = z
  .object({
    counted: z.boolean().describe("False until the race is over, and for a moment afterwards."),
    changes: z.array(RatingChange).describe("In order of place."),
  })
  .meta({ id: "GameRatings" });
export type GameRatings = z.infer<typeof GameRatings>;

export const RebuildProgress = z
  .object({
    results: z.int().describe("How many results there are."),
    recounted: z
      .int()
      .nullable()
      .describe("How many of them a running rebuild has counted again; null if none is running."),
  })
  .meta({ id: "RebuildProgress" });
export type RebuildProgress = z.infer<typeof RebuildProgress>;
