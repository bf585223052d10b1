import { eq, or } from "drizzle-orm";
import type { TableReport } from "../../../../schema/club-records.ts";
import { tables } from "../../../../schema/tables/club.ts";
import type { Database } from "../../../platform/database.ts";
import { tellGame } from "../outbox.ts";
import { findMember } from "../roster.ts";

// An offer to a substitute ends if she leaves the club or becomes an organiser before she has answered.

const askedAt = (report: TableReport | null): string[] =>
  report?.seats.flatMap(({ offeredToId }) => offeredToId ?? []) ?? [];

/** The players who are asked to stand in at a table, and may no longer. */
export const unfitSubstitutes = (db: Database, report: TableReport | null): string[] =>
  askedAt(report).filter((id) => findMember(db, id)?.role !== "member");

export function tellGamesAsking(db: Database, playerId: string): void {
  // A rated race runs on after it is voided.
  const mayBeRacing = or(eq(tables.over, false), eq(tables.void, true));
  for (const { gameId, report } of db.select().from(tables).where(mayBeRacing).all())
    if (askedAt(report).includes(playerId)) tellGame(db, gameId);
}
