import type { Database } from "../../platform/database.ts";
import { readAccount } from "./account-row.ts";
import { presentClubs } from "./clubs.ts";
import { totalsWith } from "./record.ts";

/** Someone who looks at a player's profile, or invites her. */
export interface Visitor {
  id: string;
  clubIds: string[];
}

/** A stranger has never had a seat in the same race as she has, and is in none of her clubs. */
export function isStranger(db: Database, visitor: Visitor | null): boolean {
  if (!visitor) return true;
  const sharesClub = presentClubs(db).some(({ id }) => visitor.clubIds.includes(id));
  return !sharesClub && totalsWith(db, visitor.id).length === 0;
}

/** A listed program has asked to be picked by anyone. */
export function takesInvitationsFrom(db: Database, visitor: Visitor | null): boolean {
  const { settings, listing } = readAccount(db);
  return !settings.refuseStrangers || listing !== null || !isStranger(db, visitor);
}
