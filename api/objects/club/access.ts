import type { Database } from "../../platform/database.ts";
import { accept, type Outcome, type Refusal, refuse } from "../../platform/outcome.ts";
import { findMember, type MemberRow, readClub } from "./roster.ts";

// Who may see a club, and who may act in it.

/** An outsider gets this refusal from a private club too, so that she cannot tell that it exists. */
export const NO_SUCH_CLUB = refuse("not-found", "There is no club at this address, or it is private.", "id");

const NOT_MEMBER = refuse("not-member", "You are not a member of this club.");
const NOT_ORGANISER = refuse("not-organiser", "Only an organiser of this club can do that.");

/** The member whom a request needs its caller to be. */
export interface Callers {
  viewer: MemberRow | null;
  member: MemberRow;
  organiser: MemberRow;
}

export function admit<Needed extends keyof Callers>(
  db: Database,
  playerId: string | null,
  needed: Needed,
  hidden: Refusal = NO_SUCH_CLUB,
): Outcome<Callers[Needed]> {
  const { closed, visibility } = readClub(db);
  const row = playerId === null ? undefined : findMember(db, playerId);
  const member = row?.role ? row : null;
  if (closed || (!member && visibility === "private")) return hidden;
  if (needed !== "viewer" && !member) return NOT_MEMBER;
  if (needed === "organiser" && member?.role !== "organiser") return NOT_ORGANISER;
  return accept(member as Callers[Needed]);
}
