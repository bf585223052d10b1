import { eq } from "drizzle-orm";
import type { Ride } from "../../../schema/api/daily.ts";
import type { Player } from "../../../schema/api/player.ts";
import type { RideReport, StageDay } from "../../../schema/daily-records.ts";
import { rides } from "../../../schema/tables/daily.ts";
import type { Database } from "../../platform/database.ts";
import { Outbox } from "../../platform/outbox/outbox.ts";
import { addToBoard, type RideRow, takeOffBoard } from "./leaderboard.ts";

// Each player's one try: starting it, hearing how it went, and following her account.

/** Players who have yet to hear how their ride stands. */
export const playerOutbox = new Outbox<object>("player");

export const findRide = (db: Database, playerId: string): RideRow | undefined =>
  db.select().from(rides).where(eq(rides.playerId, playerId)).get();

export const rideFrom = (day: StageDay, { gameId, status, score, name }: RideRow): Ride => ({
  ...day,
  game: gameId,
  status,
  score,
  listed: name !== null,
});

function changeRide(db: Database, ride: RideRow, changes: Partial<RideRow>): void {
  db.update(rides)
    .set({ ...changes, version: ride.version + 1 })
    .where(eq(rides.id, ride.id))
    .run();
  const { playerId } = { ...ride, ...changes };
  if (playerId !== null) playerOutbox.add(db, { to: playerId, body: {} });
}

export function addRide(db: Database, playerId: string, gameId: string): RideRow {
  playerOutbox.add(db, { to: playerId, body: {} });
  return db.insert(rides).values({ playerId, gameId }).returning().get();
}

/** What the board keeps of a listed player, or with null of one who is not listed. */
const shownOf = (player: Player | null): Pick<RideRow, "name" | "program"> => ({
  name: player?.name ?? null,
  program: player?.program ?? false,
});

/** Shows a player's name on the board, or with null takes it off. */
export function listRide(db: Database, ride: RideRow, player: Player | null): void {
  const shown = shownOf(player);
  if (shown.name !== ride.name || shown.program !== ride.program) changeRide(db, ride, shown);
}

/** Stores a game's report, unless a later one is stored already. So each result counts once. */
export function keepReport(db: Database, gameId: string, { version, status, score }: RideReport): void {
  const ride = db.select().from(rides).where(eq(rides.gameId, gameId)).get();
  if (!ride || ride.gameVersion >= version) return;
  if (status === "finished" && score) addToBoard(db, ride, score);
  else takeOffBoard(db, ride);
  changeRide(db, ride, { gameVersion: version, status, score });
}

/**
 * Passes a ride to its player's successor: herself with a new name, or the account that she signed in to. With none, the
 * result stays on the board and is nobody's. An account that has had its own try keeps that one, and the guest's is struck off.
 */
export function transferRide(db: Database, playerId: string, successor: Player | null): void {
  const ride = findRide(db, playerId);
  if (!ride) return;
  if (successor && successor.id !== playerId && findRide(db, successor.id)) {
    takeOffBoard(db, ride);
    db.delete(rides).where(eq(rides.id, ride.id)).run();
    return;
  }
  const listed = ride.name === null ? null : successor;
  if (successor?.id === playerId) listRide(db, ride, listed);
  else changeRide(db, ride, { playerId: successor?.id ?? null, ...shownOf(listed) });
}
