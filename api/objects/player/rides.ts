import { and, desc, eq, lt, type SQL } from "drizzle-orm";
import type { MyRideList, Ride } from "../../../schema/api/daily.ts";
import type { Paging } from "../../../schema/api/game.ts";
import type { RideNotice, StageDay } from "../../../schema/daily-records.ts";
import type { RulesetId } from "../../../schema/rulesets.ts";
import { rides } from "../../../schema/tables/player.ts";
import { dateAt, streakOf } from "../../engine/daily/stage.ts";
import type { Database } from "../../platform/database.ts";
import { roomForFanOut } from "../../platform/open-files.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import { pageOfGames } from "../../platform/paging.ts";
import type { ObjectEnv } from "../calls.ts";
import { dailyId, dailyObject } from "../stubs.ts";
import { readAccount, successorOf } from "./account-row.ts";

// A player's daily stages, and telling them that her account has changed.

/** Daily stages that have yet to hear that she has a new name, has signed in to another account, or is gone. */
export const dailyOutbox = new Outbox<StageDay>("daily");

function tellStage(db: Database, { ruleset, date }: StageDay): void {
  dailyOutbox.add(db, { to: dailyId({ ruleset, date }), body: { ruleset, date } });
}

const latestRides = (db: Database, where?: SQL) =>
  db.select().from(rides).where(where).orderBy(desc(rides.id));

export const everyRide = (db: Database): Ride[] =>
  latestRides(db)
    .all()
    .map(({ entry }) => entry);

export function tellEveryStage(db: Database): void {
  for (const ride of everyRide(db)) tellStage(db, ride);
}

/** Only a board that lists her has her name. */
export function tellStagesOfName(db: Database): void {
  for (const ride of everyRide(db)) if (ride.listed) tellStage(db, ride);
}

/** Stores a stage's notice, unless a later one is stored already. */
export function keepRide(db: Database, { version, ride, name, program }: RideNotice): void {
  const id = dailyId(ride);
  const [account, before] = [readAccount(db), latestRides(db, eq(rides.id, id)).get()];
  if (before && before.version >= version) return;
  // She started or was listed just as her account changed, too late for this to be among the stages that were told.
  if (account.closed || (name !== null && (name !== account.name || program !== account.program)))
    tellStage(db, ride);
  if (account.closed) return;
  const row = { version, entry: ride, ruleset: ride.ruleset };
  db.insert(rides)
    .values({ id, ...row })
    .onConflictDoUpdate({ target: rides.id, set: row })
    .run();
}

export function listRides(
  db: Database,
  ruleset: RulesetId | undefined,
  { limit, after }: Paging,
): MyRideList {
  const rows = latestRides(
    db,
    and(ruleset && eq(rides.ruleset, ruleset), after ? lt(rides.id, after) : undefined),
  )
    .limit(limit + 1)
    .all();
  const { games, next } = pageOfGames(
    rows.map(({ id, entry }) => ({ rank: id, entry })),
    limit,
  );
  return { rides: games, next };
}

export function streakIn(db: Database, ruleset: RulesetId): number {
  const hasFinished = (date: string): boolean =>
    latestRides(db, eq(rides.id, dailyId({ ruleset, date }))).get()?.entry.status === "finished";
  return streakOf(hasFinished, dateAt(Date.now()));
}

export const dailyHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  dailyOutbox.handledBy({
    timeoutMs: 30_000,
    atOnce: 4,
    async deliver({ to, body: day }) {
      await roomForFanOut(env, to);
      const account = readAccount(db);
      await dailyObject(env, day).transferPlayer(account.id, successorOf(account));
    },
  });
