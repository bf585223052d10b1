import { and, eq, type SQL } from "drizzle-orm";
import type { GameSummary } from "../../../schema/api/game.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { OPENED_SEATS, PACES, type Pace } from "../../../schema/paces.ts";
import { games, lobbies, waiting } from "../../../schema/tables/directory.ts";
import type { Database } from "../../platform/database.ts";
import { earliestFirst } from "../../platform/paging.ts";
import { DAY_MS } from "../../platform/time.ts";

// Keeps the table of games that can be found in step with their summaries, and with who is waiting in them.

export type WaitingRow = typeof waiting.$inferSelect;

export const entryOf = (db: Database, id: string): GameSummary | undefined =>
  db.select({ entry: games.entry }).from(games).where(eq(games.id, id)).get()?.entry;

export const waitingIn = (db: Database, id: string): WaitingRow[] =>
  db.select().from(waiting).where(eq(waiting.gameId, id)).all();

/** Until when all of these players count as present. */
export function presentUntil(pace: Pace, players: readonly WaitingRow[]): number {
  const seconds = PACES[pace].presence ?? Infinity;
  return Math.min(...players.map(({ seenAt }) => seenAt + seconds * 1000));
}

/** Works out a game's row anew. A game that has yet to send a summary is known by the claims on its seats. */
export function relist(db: Database, id: string): void {
  db.delete(lobbies).where(eq(lobbies.id, id)).run();
  const [entry, players] = [entryOf(db, id), waitingIn(db, id)];
  const { ruleset, pace } = entry ?? players[0] ?? {};
  if (!ruleset || !pace) return;
  const open = entry?.seats.filter(({ kind }) => kind === "open").length ?? OPENED_SEATS;
  const free = open - players.filter(({ claimEnds }) => claimEnds !== null).length;
  if (free <= 0) return;
  const openedAt = entry ? Date.parse(entry.createdAt) : Math.min(...players.map(({ seenAt }) => seenAt));
  const rank = `${players.length > 0 ? 0 : 1}${String(free).padStart(2, "0")}${earliestFirst(openedAt)}`;
  const until = Math.min(openedAt + LIMITS.lobbyDays * DAY_MS, presentUntil(pace, players));
  db.insert(lobbies).values({ id, ruleset, pace, rank, until }).run();
}

/** Offers a game to nobody, until its next summary. */
export function unlist(db: Database, id: string): void {
  db.delete(lobbies).where(eq(lobbies.id, id)).run();
  db.delete(waiting).where(eq(waiting.gameId, id)).run();
}

/** Takes in a summary that has just been stored in the place of `before`. */
export function followSummary(
  db: Database,
  entry: GameSummary,
  before: GameSummary | undefined,
  now: number,
): void {
  const { id: gameId, ruleset, pace } = entry;
  if (!pace) {
    unlist(db, gameId);
    return;
  }
  for (const { seat, player: playerId } of entry.seats) {
    if (!playerId) continue;
    const hasJustSat = before !== undefined && before.seats[seat]?.kind !== "player";
    const seenAt = hasJustSat ? now : Date.parse(entry.createdAt);
    db.insert(waiting)
      .values({ gameId, playerId, ruleset, pace, seenAt })
      .onConflictDoUpdate({ target: [waiting.gameId, waiting.playerId], set: { pace, claimEnds: null } })
      .run();
  }
  const seated = entry.seats.flatMap(({ player }) => player ?? []);
  const left = waitingIn(db, gameId).filter(
    (row) => row.claimEnds === null && !seated.includes(row.playerId),
  );
  for (const { playerId } of left) db.delete(waiting).where(isRowOf(gameId, playerId)).run();
  relist(db, gameId);
}

const isRowOf = (gameId: string, playerId: string): SQL | undefined =>
  and(eq(waiting.gameId, gameId), eq(waiting.playerId, playerId));

export function notePresence(db: Database, gameId: string, playerId: string, now: number): void {
  const known = db.update(waiting).set({ seenAt: now }).where(isRowOf(gameId, playerId)).returning().get();
  if (known) relist(db, gameId);
}
