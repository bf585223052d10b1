import { and, eq, lt } from "drizzle-orm";
import type { DailyStage } from "../../../schema/api/daily.ts";
import type { Paging } from "../../../schema/api/game.ts";
import type { RideReport, StageDay } from "../../../schema/daily-records.ts";
import type { GameCreated } from "../../../schema/rulesets.ts";
import { stage } from "../../../schema/tables/daily.ts";
import { endOfDay, planRide, rideOf } from "../../engine/daily/stage.ts";
import type { GamePlan } from "../../engine/lobby.ts";
import { newSeed } from "../../platform/credentials.ts";
import type { Database } from "../../platform/database.ts";
import { Outbox } from "../../platform/outbox/outbox.ts";
import { must } from "../../platform/outcome.ts";
import { timestamp } from "../../platform/time.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { countFinishers, rankOf, readBoard } from "./leaderboard.ts";
import { findRide, rideFrom } from "./rides.ts";

// The day's course and seed, and how the stage is shown.

export type StageRow = typeof stage.$inferSelect;

/** All of a stage's answer that its object knows. A player's own object knows her streak. */
export type ShownStage = Omit<DailyStage, "streak">;

/** The game in which `champion` rides the stage, until it has been created. */
export const championOutbox = new Outbox<object>("champion");

export const findStage = (db: Database): StageRow | undefined => db.select().from(stage).get();

export const dayOf = ({ created, date }: StageRow): StageDay => ({
  ruleset: created.ruleset as StageDay["ruleset"],
  date,
});

export const planOf = ({ created, date, seed }: StageRow): GamePlan => rideOf(created, date, seed);

export function planWithNewSeed({ ruleset, date }: StageDay): GamePlan {
  const { rules, daily } = rulesetOf(ruleset);
  return planRide(rules, daily, date, newSeed());
}

export function openStage(db: Database, day: StageDay, championGameId: string): StageRow {
  const { created, seed } = planWithNewSeed(day);
  championOutbox.add(db, { to: championGameId, body: {} });
  return db.insert(stage).values({ date: day.date, seed, created, championGameId }).returning().get();
}

/** Does nothing with another game's report, or a stale one. */
export function keepChampionsReport(db: Database, gameId: string, { version, score }: RideReport): void {
  db.update(stage)
    .set({ championVersion: version, championScore: score })
    .where(and(eq(stage.championGameId, gameId), lt(stage.championVersion, version)))
    .run();
}

export function showWithNoRides(day: StageDay, created: GameCreated): ShownStage {
  const endsAt = endOfDay(day.date);
  return {
    ...day,
    endsAt: timestamp(endsAt),
    over: Date.now() >= endsAt,
    course: must(created.setup.stages[0], "a course"),
    marginUnit: rulesetOf(day.ruleset).daily.marginUnit,
    finishers: 0,
    leaderboard: [],
    next: null,
    champion: null,
    you: null,
  };
}

export function showStage(db: Database, row: StageRow, playerId: string | null, paging: Paging): ShownStage {
  const { championScore, championGameId } = row;
  const { entries, next } = readBoard(db, playerId, paging);
  const ride = playerId === null ? undefined : findRide(db, playerId);
  const rank = ride?.score && ride.boardOrder !== null ? rankOf(db, ride.score) : null;
  return {
    ...showWithNoRides(dayOf(row), row.created),
    finishers: countFinishers(db),
    leaderboard: entries,
    next,
    champion: championScore && { ...championScore, rank: rankOf(db, championScore), game: championGameId },
    you: ride ? { ...rideFrom(dayOf(row), ride), rank } : null,
  };
}
