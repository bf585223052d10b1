import { eq, gt, lt, sql } from "drizzle-orm";
import type { DailyScore, LeaderboardEntry } from "../../../schema/api/daily.ts";
import type { Paging } from "../../../schema/api/game.ts";
import { markOf } from "../../../schema/program-mark.ts";
import { rides, scoreCounts } from "../../../schema/tables/daily.ts";
import { type Database, prepared } from "../../platform/database.ts";
import { must } from "../../platform/outcome.ts";
import { earliestFirst, type Page, pageOfAll } from "../../platform/paging.ts";

// Ranking a day's results. The work grows with the number of different scores, and not with the number of rides.

export type RideRow = typeof rides.$inferSelect;

/** No margin comes near this, so subtracting one from it gives a positive number that sorts the best first. */
const MARGIN_BOUND = 5_000;

const keyOf = ({ place, rounds, margin }: DailyScore): string =>
  [place, rounds, MARGIN_BOUND - margin].map((part) => String(part).padStart(4, "0")).join("");

/** Sorts after every score's key, as those are digits. */
const AFTER_ALL_KEYS = "z";

const ridesBefore = prepared((db) =>
  db
    .select({ total: sql<number>`coalesce(sum(${scoreCounts.rides}), 0)` })
    .from(scoreCounts)
    .where(lt(scoreCounts.scoreKey, sql.placeholder("key")))
    .prepare(),
);

const countBefore = (db: Database, key: string): number => ridesBefore(db).get({ key })?.total ?? 0;

export const rankOf = (db: Database, score: DailyScore): number => countBefore(db, keyOf(score)) + 1;

export const countFinishers = (db: Database): number => countBefore(db, AFTER_ALL_KEYS);

function recount(db: Database, score: DailyScore, change: 1 | -1): void {
  db.insert(scoreCounts)
    .values({ scoreKey: keyOf(score), rides: change })
    .onConflictDoUpdate({
      target: scoreCounts.scoreKey,
      set: { rides: sql`${scoreCounts.rides} + ${change}` },
    })
    .run();
}

/** Ranks a ride, unless it is ranked already. */
export function addToBoard(db: Database, { id, boardOrder }: RideRow, score: DailyScore): void {
  if (boardOrder !== null) return;
  db.update(rides)
    .set({ boardOrder: `${keyOf(score)}${earliestFirst(Date.now())}-${id}` })
    .where(eq(rides.id, id))
    .run();
  recount(db, score, 1);
}

export function takeOffBoard(db: Database, { id, boardOrder, score }: RideRow): void {
  if (boardOrder === null) return;
  db.update(rides).set({ boardOrder: null }).where(eq(rides.id, id)).run();
  recount(db, must(score, "a ranked ride's score"), -1);
}

/** A race shows its player's name, so only a listed player's is linked. */
export function readBoard(db: Database, viewerId: string | null, paging: Paging): Page<LeaderboardEntry> {
  const rows = db
    .select()
    .from(rides)
    .where(gt(rides.boardOrder, paging.after ?? ""))
    .orderBy(rides.boardOrder)
    .limit(paging.limit + 1)
    .all();
  const ranks = new Map<string, number>();
  const ranked = rows.map(({ boardOrder, score: stored, playerId, name, program, gameId }) => {
    const score = must(stored, "a ranked ride's score");
    const rank = ranks.get(keyOf(score)) ?? rankOf(db, score);
    ranks.set(keyOf(score), rank);
    const player = playerId !== null && name !== null ? { id: playerId, name, ...markOf({ program }) } : null;
    const isLinked = player !== null || (viewerId !== null && playerId === viewerId);
    return { rank: boardOrder ?? "", entry: { rank, player, ...score, game: isLinked ? gameId : null } };
  });
  return pageOfAll(ranked, paging);
}
