import { and, eq, gt, inArray, lte, min } from "drizzle-orm";
import type { Paging } from "../../../schema/api/game.ts";
import type { Leaderboard, Pool } from "../../../schema/api/ratings.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { players } from "../../../schema/tables/ratings.ts";
import type { Database } from "../../platform/database.ts";
import { must } from "../../platform/outcome.ts";
import { DAY_MS } from "../../platform/time.ts";
import { identityOf, type PlayerRow } from "./players.ts";
import { isProvisional, pointsOf, type Skill } from "./skill.ts";

// Only those who are on the leaderboard have a `rank`, so a page reads no more rows than it shows.

const IDLE_AT_ONCE = 500;

type Listing = Pick<PlayerRow, "rank" | "listedUntil">;

export const UNLISTED: Listing = { rank: null, listedUntil: null };

/** Where a player stands once she has just raced. */
export function listingOf(id: string, skill: Skill, now: number): Listing {
  if (isProvisional(skill)) return UNLISTED;
  const bestFirst = String(Math.round(5e9 - skill.mu * 1e6));
  return { rank: bestFirst + id, listedUntil: now + LIMITS.leaderboardIdleDays * DAY_MS };
}

/** A cursor is the number of players before the page, and the last one's `rank`. */
export function leaderboardPage(
  db: Database,
  pool: Pool,
  { limit, after = "" }: Paging,
): Pick<Leaderboard, "players" | "next"> {
  const [, before = "0", lastRank = ""] = /^(\d{1,9})-(.+)$/.exec(after) ?? [];
  const rows = db
    .select()
    .from(players)
    .where(and(eq(players.pool, pool), gt(players.rank, lastRank)))
    .orderBy(players.rank)
    .limit(limit + 1)
    .all();
  const shown = rows.slice(0, limit);
  return {
    players: shown.map((row, index) => ({
      rank: Number(before) + index + 1,
      player: must(identityOf(row), "a name"),
      rating: pointsOf(row),
      races: row.races,
    })),
    next: rows.length > limit ? `${Number(before) + limit}-${shown.at(-1)?.rank}` : null,
  };
}

export const nextIdleAt = (db: Database): number =>
  db
    .select({ at: min(players.listedUntil) })
    .from(players)
    .get()?.at ?? Infinity;

export function unlistIdle(db: Database, now: number): void {
  const idle = db
    .select({ id: players.id })
    .from(players)
    .where(lte(players.listedUntil, now))
    .limit(IDLE_AT_ONCE);
  db.update(players).set(UNLISTED).where(inArray(players.id, idle)).run();
}
