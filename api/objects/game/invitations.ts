import { count, eq } from "drizzle-orm";
import { invitations } from "../../../schema/tables/game.ts";
import type { InvitationUse } from "../../engine/seating.ts";
import type { Database } from "../../platform/database.ts";

// The links that let someone join a game. Only their hashes are stored.

/** An invitation with a seat hands that seat over, and replaces any earlier link that did. */
export function addInvitation(db: Database, hash: string, seat: number | null = null): void {
  if (seat !== null) dropHandover(db, seat);
  db.insert(invitations).values({ hash, seat }).onConflictDoNothing().run();
}

export function dropHandover(db: Database, seat: number): void {
  db.delete(invitations).where(eq(invitations.seat, seat)).run();
}

/** Null if no invitation was given. */
export function invitationUse(db: Database, hash: string | null): InvitationUse | null {
  if (hash === null) return null;
  return db.select().from(invitations).where(eq(invitations.hash, hash)).get() ?? "unknown";
}

export const countInvitations = (db: Database): number =>
  db.select({ total: count() }).from(invitations).get()?.total ?? 0;
