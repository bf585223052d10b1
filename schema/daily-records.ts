import type { DailyScore, Ride, RideStatus } from "./api/daily.ts";
import type { RulesetId } from "./rulesets.ts";

// What a daily stage, its games and its players tell each other. None of it is in the API.

/** Names one daily stage. */
export interface StageDay {
  ruleset: RulesetId;
  date: string;
}

/** What a game tells its daily stage. */
export interface RideReport {
  version: number;
  status: RideStatus;
  score: DailyScore | null;
}

/** What a daily stage tells a player's own object. */
export interface RideNotice {
  version: number;
  ride: Ride;
  /** Her name as the board has it, for her to correct; null if it has none. */
  name: string | null;
  program: boolean;
}
