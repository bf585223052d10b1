import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { NewSeat } from "../../../schema/api/seat.ts";
import type { GameCreated, NewGame } from "../../../schema/rulesets.ts";
import { must } from "../../platform/outcome.ts";
import { DAY_MS, timestamp } from "../../platform/time.ts";
import { type Chance, seededChance } from "../chance.ts";
import { type GamePlan, planGame } from "../lobby.ts";
import type { SetupRules, Types } from "../ruleset.ts";

/** A ruleset's part in the daily stage. */
export interface DailyRules<T extends Types = Types> {
  /** The options of one short stage for this many teams. The same chance always gives the same options. */
  options(teams: number, chance: Chance): T["options"];
  /** A seat's lead over its best rival, as a whole number; negative if it is behind. */
  margin(result: T["result"], seat: number): number;
  /** What a margin counts, in the singular. */
  marginUnit: string;
}

const RIVALS: readonly NewSeat[] = Array(3).fill({ kind: "bot", level: "steady" });

/** Bots play in seat order, so in the last seat `champion` moves after its rivals, as a player does. */
export const RIDER_SEAT = RIVALS.length;

export const dateAt = (time: number): string => timestamp(time).slice(0, "YYYY-MM-DD".length);

export const endOfDay = (date: string): number => Date.parse(date) + DAY_MS;

export const dayBefore = (date: string): string => dateAt(Date.parse(date) - DAY_MS);

/** A player's game on a date. The course follows from the date alone, so showing it reveals nothing of the seed. */
export function planRide(rules: SetupRules, daily: DailyRules, date: string, seed: string): GamePlan {
  const seats: NewSeat[] = [...RIVALS, { kind: "me" }];
  const chance = seededChance(bytesToHex(sha256(utf8ToBytes(date))), "daily course");
  const options = daily.options(seats.length, chance);
  // One ruleset supplies both `ruleset` and `options`, which the compiler cannot see through the registry.
  const request = { ruleset: rules.info.id, seats, options, visibility: "unlisted", clock: null };
  const plan = planGame(rules, request as NewGame, seed);
  return rideOf(must(plan.ok ? plan.value : null, "a daily stage that can be ridden").created, date, seed);
}

/** A player's game on a stage whose first event is known. */
export const rideOf = (created: GameCreated, date: string, seed: string): GamePlan => ({
  created,
  seed,
  hostSeat: RIDER_SEAT,
  daily: date,
});

/** The same game, with `champion` in the player's seat. */
export const championsRide = ({ created, ...plan }: GamePlan): GamePlan => ({
  ...plan,
  created: { ...created, seats: created.seats.with(RIDER_SEAT, { kind: "bot", level: "champion" }) },
  hostSeat: null,
});

/** The days in a row up to today, or up to yesterday while today's stage can still be ridden. */
export function streakOf(hasFinished: (date: string) => boolean, today: string): number {
  let streak = 0;
  for (let date = hasFinished(today) ? today : dayBefore(today); hasFinished(date); streak++)
    date = dayBefore(date);
  return streak;
}
