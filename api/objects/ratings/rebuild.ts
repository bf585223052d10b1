import { and, eq, gt, max } from "drizzle-orm";
import type { RebuildProgress } from "../../../schema/api/ratings.ts";
import { careers, changes, players, rebuild, results } from "../../../schema/tables/ratings.ts";
import type { Database } from "../../platform/database.ts";
import { listingOf, UNLISTED } from "./leaderboard.ts";
import { effectOn } from "./results.ts";
import { NEW_SKILL } from "./skill.ts";

// Working every rating out again, in slices. It reads only what each result said: who was placed where, who left and who was exempt.
// The sums go into `careers`, and from there to the players once they have caught up, so nobody is shown a rating of long ago.

const RESULTS_AT_ONCE = 20;
const PLAYERS_AT_ONCE = 100;
const REST_MS = 20;

const readRebuild = (db: Database) => db.select().from(rebuild).get();

const careerOf = (db: Database, id: string) => db.select().from(careers).where(eq(careers.id, id)).get();

function applyCareer(db: Database, id: string, now: number): void {
  const { mu, sigma, races, lastRacedAt } = careerOf(db, id) ?? { ...NEW_SKILL, races: 0, lastRacedAt: 0 };
  const listing = listingOf(id, { mu, sigma }, lastRacedAt);
  db.update(players)
    .set({ mu, sigma, races, ...((listing.listedUntil ?? 0) > now ? listing : UNLISTED) })
    .where(eq(players.id, id))
    .run();
}

/** Gives the ids of the players whose careers it has moved. */
function recount(db: Database, { id, at }: typeof results.$inferSelect): string[] {
  const rows = db.select().from(changes).where(eq(changes.result, id)).orderBy(changes.seat).all();
  const table = rows.map((row) => {
    const { mu, sigma, races } = (row.playerId && careerOf(db, row.playerId)) || { ...NEW_SKILL, races: 0 };
    return { ...row, skill: { mu, sigma }, races };
  });
  return table.flatMap((own) => {
    const { seat, playerId, exempt, races } = own;
    const { skill, ...figures } = effectOn(table, own, exempt);
    db.update(changes)
      .set(figures)
      .where(and(eq(changes.result, id), eq(changes.seat, seat)))
      .run();
    if (!playerId || exempt) return [];
    const career = { ...skill, races: races + 1, lastRacedAt: at };
    db.insert(careers)
      .values({ id: playerId, ...career })
      .onConflictDoUpdate({ target: careers.id, set: career })
      .run();
    return playerId;
  });
}

/** Does nothing if one is running. */
export function startRebuild(db: Database, now: number): void {
  if (!readRebuild(db)) db.insert(rebuild).values({ dueAt: now }).run();
}

export const nextRebuildSliceAt = (db: Database): number => readRebuild(db)?.dueAt ?? Infinity;

/** Does the next slice of a rebuild, if one is due. Call it in a transaction. */
export function continueRebuild(db: Database, now: number): void {
  const cursor = readRebuild(db);
  if (!cursor || cursor.dueAt > now) return;
  const nextResults = db
    .select()
    .from(results)
    .where(gt(results.id, cursor.afterResult))
    .orderBy(results.id)
    .limit(RESULTS_AT_ONCE)
    .all();
  const moved = nextResults.flatMap((result) => recount(db, result));
  // A race may end after some of its players have been given their rebuilt ratings.
  for (const id of moved) if (id <= cursor.afterPlayer) applyCareer(db, id, now);
  db.update(rebuild)
    .set({ afterResult: nextResults.at(-1)?.id, dueAt: now + REST_MS })
    .run();
  if (nextResults.length === RESULTS_AT_ONCE) return;

  const nextPlayers = db
    .select({ id: players.id })
    .from(players)
    .where(gt(players.id, cursor.afterPlayer))
    .orderBy(players.id)
    .limit(PLAYERS_AT_ONCE)
    .all();
  for (const { id } of nextPlayers) applyCareer(db, id, now);
  if (nextPlayers.length === PLAYERS_AT_ONCE)
    db.update(rebuild)
      .set({ afterPlayer: nextPlayers.at(-1)?.id })
      .run();
  else for (const table of [rebuild, careers]) db.delete(table).run();
}

/** Results are numbered from 1 and never deleted, so an id is also a count. */
export function rebuildProgress(db: Database): RebuildProgress {
  const latest = db
    .select({ id: max(results.id) })
    .from(results)
    .get();
  return { results: latest?.id ?? 0, recounted: readRebuild(db)?.afterResult ?? null };
}
