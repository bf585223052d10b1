import { z } from "zod";
import { DailyDate } from "../common/daily-link.ts";
import { Course, RulesetId } from "../rulesets.ts";
import { Next, Paging } from "./game.ts";
import { Player } from "./player.ts";

const Listed = z.boolean().describe("Whether the day's board shows your name, and links to your race.");

export const DailyEntry = z
  .strictObject({ ruleset: RulesetId, listed: Listed.optional() })
  .meta({ id: "DailyEntry" });

const ChosenDate = DailyDate.optional().describe("A day in UTC. Today if it is left out.");

export const DailyListing = z
  .strictObject({ ruleset: RulesetId, date: ChosenDate, listed: Listed })
  .meta({ id: "DailyListing" });

export const DailyQuery = Paging.extend({ ruleset: RulesetId, date: ChosenDate });

export const MyRidesQuery = Paging.extend({ ruleset: RulesetId.optional() });

export const DailyScore = z
  .object({
    place: z.int().min(1).describe("The team's place in its own race."),
    rounds: z.int().describe("How long that race took. Fewer is better."),
    margin: z.int().describe("The lead over the best rival, in `marginUnit`s; negative if behind."),
  })
  .meta({ id: "DailyScore" });
export type DailyScore = z.infer<typeof DailyScore>;

export const RideStatus = z
  .enum(["riding", "finished", "late", "abandoned"])
  .describe(
    "Only a `finished` ride is ranked. `late`: it finished after its day. `abandoned`: it was called off, resigned or removed.",
  );
export type RideStatus = z.infer<typeof RideStatus>;

export const Ride = z
  .object({
    ruleset: RulesetId,
    date: DailyDate,
    game: z.string().describe("The id of your game."),
    status: RideStatus,
    score: z.union([DailyScore, z.null()]).describe("Null unless it is `finished` or `late`."),
    listed: Listed,
  })
  .meta({ id: "Ride", description: "A player's one try at a daily stage." });
export type Ride = z.infer<typeof Ride>;

export const MyRideList = z.object({ rides: z.array(Ride), next: Next }).meta({ id: "MyRideList" });
export type MyRideList = z.infer<typeof MyRideList>;

const Rank = z.int().min(1).describe("One more than the number of better results, so ties share it.");

export const LeaderboardEntry = z
  .object({
    rank: Rank,
    player: z.union([Player, z.null()]).describe("Null unless she has asked to be listed."),
    ...DailyScore.shape,
    game: z.string().nullable().describe("The id of her race. Null unless she is listed, or is you."),
  })
  .meta({ id: "LeaderboardEntry" });
export type LeaderboardEntry = z.infer<typeof LeaderboardEntry>;

export const DailyStage = z
  .object({
    ruleset: RulesetId,
    date: DailyDate,
    endsAt: z.iso.datetime().describe("When the day is over, and the next stage opens."),
    over: z.boolean(),
    course: Course,
    marginUnit: z.string().describe("What a margin counts, such as `square`."),
    finishers: z.int().describe("How many results are ranked."),
    leaderboard: z.array(LeaderboardEntry).describe("A page of them: the best first, and then the earliest."),
    next: Next,
    champion: z
      .object({ ...DailyScore.shape, rank: Rank, game: z.string() })
      .nullable()
      .describe(
        "How `champion` did from the players' seat, and the rank that it would have. Null until then.",
      ),
    you: z
      .object({ ...Ride.shape, rank: Rank.nullable() })
      .nullable()
      .describe("Null with no token, or if you have not started this stage."),
    streak: z
      .int()
      .describe("The days in a row, up to today or yesterday, on which you finished this ruleset's stage."),
  })
  .meta({ id: "DailyStage" });
export type DailyStage = z.infer<typeof DailyStage>;
