import { and, eq, gt, inArray, sql } from "drizzle-orm";
import type { Paging } from "../../../schema/api/game.ts";
import type { Profile } from "../../../schema/api/profile.ts";
import type { RacePart } from "../../../schema/race-part.ts";
import { parts, totals } from "../../../schema/tables/player.ts";
import { hasResult } from "../../engine/race-part.ts";
import { isSame } from "../../engine/rematch.ts";
import { type Database, prepared } from "../../platform/database.ts";
import { Outbox } from "../../platform/outbox/outbox.ts";
import { latestFirst, pageOfGames } from "../../platform/paging.ts";

// A player's part in each race, and the running totals of those parts. A part that changes is taken out of the totals
// and put in again, so each race counts once, and a profile reads a few rows however many races she has ridden.

export type Totals = typeof totals.$inferSelect;

/** The `rival` of the totals of her races against anyone. */
export const ANYONE = "";

const COUNTS = [
  "begun",
  "rated",
  "races",
  "wins",
  "left",
  "turns",
  "inTime",
  "ahead",
  "behind",
  "level",
] as const;

export type Count = (typeof COUNTS)[number];

/** Games that have yet to be asked for her part in them, as release 0.1.0 sent none. A migration adds those that she had then. */
export const recountOutbox = new Outbox<object>("recount");

const partById = prepared((db) =>
  db
    .select({ part: parts.part })
    .from(parts)
    .where(eq(parts.gameId, sql.placeholder("id")))
    .prepare(),
);

function count(db: Database, { race, isPublic, isRated, turns, rivals }: RacePart, sign: 1 | -1): void {
  const isFinished = race.status === "finished";
  for (const { id: rival, outcome } of [{ id: ANYONE, outcome: null }, ...rivals]) {
    const counts = {
      begun: 1,
      rated: isRated,
      races: isFinished && hasResult(race),
      wins: race.place === 1,
      left: isFinished && race.left,
      turns: turns.total,
      inTime: turns.inTime,
      ahead: outcome === "ahead",
      behind: outcome === "behind",
      level: outcome === "level",
    };
    const change = Object.fromEntries(COUNTS.map((name) => [name, sign * Number(counts[name])]));
    db.insert(totals)
      .values({ rival, isPublic, ruleset: race.ruleset, ...change })
      .onConflictDoUpdate({
        target: [totals.rival, totals.isPublic, totals.ruleset],
        set: Object.fromEntries(COUNTS.map((name) => [name, sql`${totals[name]} + ${change[name]}`])),
      })
      .run();
    // Nothing is kept of a rival who has deleted her account.
    if (sign < 0)
      db.delete(totals)
        .where(and(eq(totals.rival, rival), eq(totals.begun, 0)))
        .run();
  }
}

/** Replaces her part in a game, or with null drops it. Call it in a transaction. */
export function keepPart(db: Database, gameId: string, part: RacePart | null): void {
  const before = partById(db).get({ id: gameId })?.part ?? null;
  if (isSame(before, part)) return;
  if (before) {
    count(db, before, -1);
    db.delete(parts).where(eq(parts.gameId, gameId)).run();
  }
  if (!part) return;
  count(db, part, 1);
  const isListed = part.isPublic && part.race.status !== "cancelled";
  const rank = isListed ? latestFirst(Date.parse(part.race.at)) + gameId : null;
  db.insert(parts).values({ gameId, part, rank }).run();
}

/** The totals of her races with one rival, or with `ANYONE`: a row for each ruleset's public races, and one for its others. */
export const totalsWith = (db: Database, rival: string): Totals[] =>
  db.select().from(totals).where(eq(totals.rival, rival)).all();

export function publicRaces(db: Database, { limit, after = "" }: Paging): Pick<Profile, "races" | "next"> {
  const rows = db
    .select()
    .from(parts)
    .where(gt(parts.rank, after))
    .orderBy(parts.rank)
    .limit(limit + 1)
    .all();
  const { games, next } = pageOfGames(
    rows.map(({ rank, part }) => ({ rank, entry: part.race })),
    limit,
  );
  return { races: games, next };
}

/** Those of these games that are public, or in which the viewer has had a seat. */
export function gamesKnownTo(db: Database, viewerId: string | null, gameIds: readonly string[]): Set<string> {
  // A statement takes at most a hundred values.
  const rows = db
    .select()
    .from(parts)
    .where(inArray(parts.gameId, sql`(SELECT value FROM json_each(${JSON.stringify(gameIds)}))`))
    .all();
  const known = rows.filter(({ part }) => part.isPublic || part.rivals.some(({ id }) => id === viewerId));
  return new Set(known.map(({ gameId }) => gameId));
}
