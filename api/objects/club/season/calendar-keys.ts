import { and, eq } from "drizzle-orm";
import { LIMITS } from "../../../../schema/limits.ts";
import { calendarKeys } from "../../../../schema/tables/club.ts";
import { derivedCredential, hashOf, newSeed } from "../../../platform/credentials.ts";
import type { Database } from "../../../platform/database.ts";
import { accept, type Outcome, refuse } from "../../../platform/outcome.ts";
import { type MemberRow, memberNumbered, readClub } from "../roster.ts";

// A calendar app sends no token, so a member of a private club subscribes with a key in the address.

export interface KeyRequest {
  /** A secret that follows from the caller's token, and is stored nowhere. */
  secret: string;
  renew: boolean;
}

const TOO_MANY = refuse(
  "too-many-held",
  `You have ${LIMITS.calendarLinks} links to this calendar. Renew yours, which ends them all.`,
);

/** A member's key, which is the same each time for the same secret. Null in a public club, which needs none. */
export function calendarKeyFor(
  db: Database,
  seasonId: string,
  { number: member }: MemberRow,
  { secret, renew }: KeyRequest,
): Outcome<string | null> {
  const hers = and(eq(calendarKeys.seasonId, seasonId), eq(calendarKeys.member, member));
  if (renew) db.delete(calendarKeys).where(hers).run();
  const club = readClub(db);
  if (club.visibility === "public") return accept(null);
  const keyFrom = (salt: string): string => derivedCredential(club.id, `${secret}/${salt}`);
  const held = db.select().from(calendarKeys).where(hers).all();
  const known = held.find(({ hash, salt }) => hash === hashOf(keyFrom(salt)));
  if (known) return accept(keyFrom(known.salt));
  if (held.length >= LIMITS.calendarLinks) return TOO_MANY;
  const salt = newSeed();
  db.insert(calendarKeys)
    .values({ hash: hashOf(keyFrom(salt)), seasonId, member, salt })
    .run();
  return accept(keyFrom(salt));
}

/** The id of the player whose key to this season it is; null if it is nobody's. */
export function holderOfCalendarKey(db: Database, seasonId: string, hash: string): string | null {
  const key = db.select().from(calendarKeys).where(eq(calendarKeys.hash, hash)).get();
  return key?.seasonId === seasonId ? memberNumbered(db, key.member).playerId : null;
}

export function endCalendarKeys(db: Database, { number }: MemberRow): void {
  db.delete(calendarKeys).where(eq(calendarKeys.member, number)).run();
}

export function passCalendarKeys(db: Database, from: MemberRow, to: MemberRow): void {
  db.update(calendarKeys).set({ member: to.number }).where(eq(calendarKeys.member, from.number)).run();
}
