import { and, desc, eq, gt, inArray, lte } from "drizzle-orm";
import type { FindRequest } from "../../../schema/api/finding.ts";
import { lobbies, waiting } from "../../../schema/tables/directory.ts";
import type { Database } from "../../platform/database.ts";
import { entryOf, notePresence, presentUntil, relist, waitingIn } from "./lobbies.ts";

// Chooses a game for a player who asks for any race. A seat is claimed before it is taken, and a game before it is
// created, so players who ask at one moment are sent to the same game, and no more of them than it has seats.

/** How long a claim holds a seat, should its player never reach the game. */
const CLAIM_MS = 30_000;
/** The most rows of each kind that one request looks through. */
const SLICE = 50;

export interface Claim {
  gameId: string;
  /** Whether the game may have yet to be created. */
  isNew: boolean;
}

function dropLapsed(db: Database, now: number): void {
  const claims = db.delete(waiting).where(lte(waiting.claimEnds, now)).returning().all();
  for (const gameId of new Set(claims.map((claim) => claim.gameId))) relist(db, gameId);
  const lapsed = db.select({ id: lobbies.id }).from(lobbies).where(lte(lobbies.until, now)).limit(SLICE);
  db.delete(lobbies).where(inArray(lobbies.id, lapsed)).run();
}

function bestLobby(db: Database, { ruleset, pace }: FindRequest, now: number): string | undefined {
  return db
    .select({ id: lobbies.id })
    .from(lobbies)
    .where(and(eq(lobbies.ruleset, ruleset), eq(lobbies.pace, pace), gt(lobbies.until, now)))
    .orderBy(lobbies.rank)
    .limit(1)
    .get()?.id;
}

/** `freshId` names the game to open if none fits. */
export function claimSeat(
  db: Database,
  playerId: string,
  wanted: FindRequest,
  freshId: string,
  now: number,
): Claim {
  const { ruleset, pace } = wanted;
  dropLapsed(db, now);
  const hasNobodyAbsent = (gameId: string): boolean => {
    const others = waitingIn(db, gameId).filter((row) => row.playerId !== playerId);
    return presentUntil(pace, others) > now;
  };
  const own = db
    .select()
    .from(waiting)
    .where(and(eq(waiting.playerId, playerId), eq(waiting.ruleset, ruleset), eq(waiting.pace, pace)))
    .orderBy(desc(waiting.seenAt))
    .limit(SLICE)
    .all()
    .find((row) => hasNobodyAbsent(row.gameId));
  // While she was away others may have opened a race, and going back to her own would keep them apart.
  const isStillThere = own !== undefined && presentUntil(pace, [own]) > now;
  const gameId = isStillThere ? own.gameId : (bestLobby(db, wanted, now) ?? own?.gameId ?? freshId);
  db.insert(waiting)
    .values({ gameId, playerId, ruleset, pace, seenAt: now, claimEnds: now + CLAIM_MS })
    .onConflictDoNothing()
    .run();
  notePresence(db, gameId, playerId, now);
  return { gameId, isNew: entryOf(db, gameId) === undefined };
}
