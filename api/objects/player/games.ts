import { and, eq, getTableColumns, gt, lt, type Placeholder, sql } from "drizzle-orm";
import { isRunning, type MyGame, type MyGameList, type Paging } from "../../../schema/api/game.ts";
import { games } from "../../../schema/tables/player.ts";
import { completedSummary, type GameNotice } from "../../engine/summary.ts";
import { type Database, prepared } from "../../platform/database.ts";
import { END_OF_TIME, earliestFirst, latestFirst, pageOfGames } from "../../platform/paging.ts";
import { keepPart, recountOutbox } from "./record.ts";

export type GameRow = typeof games.$inferSelect;

const URGENCY = { myTurn: "0", running: "1", over: "2" } as const;

/** A game's place in a player's list: her turns by deadline, then her other running games, newest first, then those that are over, the last to end first. */
function rankOf(game: MyGame): string {
  if (game.myTurn) {
    return `${URGENCY.myTurn}${earliestFirst(game.deadline ? Date.parse(game.deadline) : END_OF_TIME)}${game.id}`;
  }
  return `${isRunning(game) ? URGENCY.running : URGENCY.over}${latestFirst(Date.parse(game.finishedAt ?? game.createdAt))}${game.id}`;
}

/** Fills in what release 0.1.0 did not store. */
function completed(stored: MyGame): MyGame {
  const hasWon = stored.seat !== null && stored.seat === stored.winner;
  const { offered = false, waitingFor = [], finishedAt = null, place = hasWon ? 1 : null } = stored;
  return { ...completedSummary(stored), offered, waitingFor, finishedAt, place };
}

const { placeholder } = sql;

const gameById = prepared((db) =>
  db
    .select()
    .from(games)
    .where(eq(games.id, placeholder("id")))
    .prepare(),
);

const upsertGame = prepared((db) => {
  const columns = Object.entries(getTableColumns(games));
  const values = Object.fromEntries(columns.map(([key]) => [key, placeholder(key)])) as Record<
    keyof GameRow,
    Placeholder
  >;
  const set = Object.fromEntries(columns.map(([key, { name }]) => [key, sql.raw(`excluded.${name}`)]));
  return db.insert(games).values(values).onConflictDoUpdate({ target: games.id, set }).prepare();
});

export function findGame(db: Database, id: string): GameRow | undefined {
  return gameById(db).get({ id });
}

export function keepGame(
  db: Database,
  id: string,
  version: number,
  { preferences: _, part, ...notice }: GameNotice,
): GameRow {
  // During a deploy, a game that runs the older code sends no `replaceableAt`, `reassignment` or `part`.
  const row = {
    version,
    ...notice,
    replaceableAt: notice.replaceableAt ?? null,
    reassignment: notice.reassignment ?? null,
    rank: notice.entry && rankOf(notice.entry),
  };
  upsertGame(db).run({ id, ...row });
  if (part === undefined) recountOutbox.add(db, { to: id, body: {} });
  else keepPart(db, id, part);
  return { id, ...row };
}

/** Takes a game whose data is gone off the list. Should the data be restored, its next notice brings it back. */
export function forgetGame(db: Database, id: string): void {
  db.transaction(() => {
    db.delete(games).where(eq(games.id, id)).run();
    keepPart(db, id, null);
  });
}

export function waitingGames(db: Database): GameRow[] {
  return db.select().from(games).where(lt(games.rank, URGENCY.running)).orderBy(games.rank).all();
}

export function runningGameIds(db: Database): string[] {
  const rows = db
    .select({ id: games.id })
    .from(games)
    .where(lt(games.rank, URGENCY.over))
    .orderBy(games.rank)
    .all();
  return rows.map(({ id }) => id);
}

export function listGames(db: Database, onlyMyTurn: boolean, { limit, after = "" }: Paging): MyGameList {
  const rows = db
    .select()
    .from(games)
    .where(and(gt(games.rank, after), onlyMyTurn ? lt(games.rank, URGENCY.running) : undefined))
    .orderBy(games.rank)
    .limit(limit + 1)
    .all();
  const page = pageOfGames(rows, limit);
  return { ...page, games: page.games.map(completed) };
}

/** Every game that she has had a part in, by id. */
export function everyGame(
  db: Database,
  { limit, after = "" }: Paging,
): { games: { id: string; game: MyGame | null }[]; next: string | null } {
  const rows = db
    .select()
    .from(games)
    .where(gt(games.id, after))
    .orderBy(games.id)
    .limit(limit + 1)
    .all();
  return pageOfGames(
    rows.map(({ id, entry }) => ({ rank: id, entry: { id, game: entry && completed(entry) } })),
    limit,
  );
}
