import type { DailyLink } from "../../../schema/common/daily-link.ts";
import type { RideReport } from "../../../schema/daily-records.ts";
import { must, type Refusal, refuse } from "../../platform/outcome.ts";
import { timestamp } from "../../platform/time.ts";
import { type Chance, seededChance } from "../chance.ts";
import { type GameFacts, NO_HOST } from "../game-facts.ts";
import { decisionId, questionFor, type StepContext } from "../step.ts";
import { type DailyRules, endOfDay, RIDER_SEAT } from "./stage.ts";

// How a game differs when it is a ride of a daily stage.

export const NO_DAILY_SUBSTITUTE = refuse("wrong-status", "Nobody else can ride your daily stage for you.");

export const NO_EXPORT_TODAY = refuse(
  "wrong-status",
  "A daily stage has no export until its day is over, as everyone rides it with the same seed.",
);

/** Refuses a stranger during the day, and names the stage whose finishers would not be refused. */
export const sealedTo = ({ rules }: GameFacts, date: string): Refusal => ({
  ...refuse(
    "not-found",
    "This is a daily stage. Until its day is over, only those who have finished it can watch.",
    "id",
  ),
  unlessFinished: { ruleset: rules.info.id, date },
});

/** The `daily` of a view or a summary, to be spread into it. */
export const dailyLinkOf = ({ daily: date }: GameFacts): { daily?: DailyLink } =>
  date === null ? {} : { daily: { date, endsAt: timestamp(endOfDay(date)) } };

/** A bot's chance for its open decision. It is the same in every ride, however the bots' work was sliced. */
export function botChanceInRide({ rules, snapshot, seed }: StepContext, seat: number): Chance {
  const question = must(questionFor(rules, snapshot, seat), "a decision for a seat whose turn it is");
  return seededChance(seed, `bot/${decisionId(seat, question)}`);
}

/** How a ride stands. What a bot makes of a seat that its player has left is not her result. */
export function standingOfRide(
  { snapshot, rules, removed, hostId, finishedAt }: GameFacts,
  daily: DailyRules,
  date: string,
): Omit<RideReport, "version"> {
  const { result, rounds, seats, status } = snapshot;
  const isChampion = hostId === NO_HOST;
  if (removed || status === "cancelled" || (!isChampion && seats[RIDER_SEAT]?.kind === "bot"))
    return { status: "abandoned", score: null };
  if (!result || !finishedAt) return { status: "riding", score: null };
  const place = must(rules.placings(result)[RIDER_SEAT], "a place for each seat");
  return {
    status: Date.parse(finishedAt) < endOfDay(date) ? "finished" : "late",
    score: { place, rounds, margin: daily.margin(result, RIDER_SEAT) },
  };
}
