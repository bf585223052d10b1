import { and, desc, eq, isNull } from "drizzle-orm";
import type { Player } from "../../../schema/api/player.ts";
import type { Pool, Rating } from "../../../schema/api/ratings.ts";
import { careers, changes, players, results } from "../../../schema/tables/ratings.ts";
import type { Database } from "../../platform/database.ts";
import { timestamp } from "../../platform/time.ts";
import { isProvisional, NEW_SKILL, pointsOf } from "./skill.ts";

export type PlayerRow = typeof players.$inferSelect;

const RACES_IN_HISTORY = 200;

export const findPlayer = (db: Database, id: string): PlayerRow | undefined =>
  db.select().from(players).where(eq(players.id, id)).get();

export const identityOf = ({ id, name, pool }: PlayerRow): Player | null =>
  name === null ? null : { id, name, ...(pool === "programs" && { program: true }) };

const poolOf = ({ program }: Player): Pool => (program ? "programs" : "people");

/** A player's row, made now if she has none. */
export function rowFor(db: Database, player: Player): PlayerRow {
  const { id, name } = player;
  return (
    findPlayer(db, id) ??
    db
      .insert(players)
      .values({ id, name, pool: poolOf(player), ...NEW_SKILL })
      .returning()
      .get()
  );
}

/** Takes on her name, and whether she is a program. A program keeps the rating that the account had. */
export function keepPlayer(db: Database, player: Player): void {
  if (rowFor(db, player).name === null) return;
  db.update(players)
    .set({ name: player.name, pool: poolOf(player) })
    .where(eq(players.id, player.id))
    .run();
}

export function erasePlayer(db: Database, id: string): void {
  const erased = { name: null, ...NEW_SKILL, races: 0, rank: null, listedUntil: null };
  db.insert(players)
    .values({ id, ...erased })
    .onConflictDoUpdate({ target: players.id, set: erased })
    .run();
  // Her results keep a key that leads to nobody, as her rivals' ratings could not be rebuilt without them.
  const key = crypto.randomUUID();
  db.update(changes).set({ playerId: key }).where(eq(changes.playerId, id)).run();
  db.update(careers).set({ id: key }).where(eq(careers.id, id)).run();
}

/** Null until a race has moved it. Its history names every game, so the caller must leave out any that a viewer may not know of. */
export function ratingOf(db: Database, id: string): Omit<Rating, "ruleset"> | null {
  const row = findPlayer(db, id);
  if (!row || row.races === 0) return null;
  const latest = db
    .select({ rating: changes.after, at: results.at, game: results.gameId })
    .from(changes)
    .innerJoin(results, eq(results.id, changes.result))
    .where(and(eq(changes.playerId, id), isNull(changes.exempt)))
    .orderBy(desc(changes.result))
    .limit(RACES_IN_HISTORY)
    .all();
  const history = latest
    .reverse()
    .map(({ at, ...point }) => ({ ...point, date: timestamp(at).slice(0, 10) }));
  return { rating: pointsOf(row), races: row.races, provisional: isProvisional(row), history };
}
