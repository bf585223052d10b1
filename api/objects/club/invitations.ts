import { count, eq, ne } from "drizzle-orm";
import type { ClubPreview } from "../../../schema/api/club.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { invitations } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { accept, type Outcome, type Refusal, refuse } from "../../platform/outcome.ts";
import { NO_SUCH_CLUB } from "./access.ts";
import { writeLog } from "./log.ts";
import { countMembers, findMember, type MemberRow, readClub } from "./roster.ts";

const NOT_AN_INVITATION = refuse(
  "invitation-needed",
  "That is not an invitation to this club, or it has been renewed. Ask an organiser for the link.",
  "invite",
);

export function addInvitation(db: Database, hash: string): void {
  db.insert(invitations).values({ hash, createdAt: Date.now() }).onConflictDoNothing().run();
}

/** Adds an invitation, and with `renew` ends the others. Given none, it only says whether one could be added. */
export function invite(db: Database, by: MemberRow, hash: string | null, renew: boolean): Outcome<null> {
  const held = db.select({ total: count() }).from(invitations).get()?.total ?? 0;
  if (!renew && held >= LIMITS.invitationsPerClub) {
    const why = `A club has at most ${LIMITS.invitationsPerClub} invitations. Renew the link, which ends them all.`;
    return refuse("too-many-invitations", why);
  }
  if (hash === null) return accept(null);
  if (renew) {
    db.delete(invitations).where(ne(invitations.hash, hash)).run();
    writeLog(db, { by, event: { kind: "invitations-renewed" } });
  }
  addInvitation(db, hash);
  return accept(null);
}

function unlessInvited(db: Database, known: MemberRow | undefined, hash: string | null): Refusal | null {
  const invitation = hash && db.select().from(invitations).where(eq(invitations.hash, hash)).get();
  if (!invitation) {
    const why =
      "There is no club here, or this invitation is wrong or has been renewed. Ask an organiser for the link.";
    return readClub(db).visibility === "public" ? NOT_AN_INVITATION : refuse("not-found", why, "id");
  }
  if (invitation.createdAt <= (known?.removedAt ?? 0))
    return refuse(
      "invitation-needed",
      "You were removed from this club, so you need a new invitation.",
      "invite",
    );
  return countMembers(db) < LIMITS.clubMembers
    ? null
    : refuse("too-many-held", `This club is full. A club has at most ${LIMITS.clubMembers} members.`);
}

/** The club that a player would join, or why she cannot. With no id, she is someone who has yet to sign up. */
export function previewJoin(
  db: Database,
  playerId: string | null,
  hash: string | null,
): Outcome<ClubPreview> {
  const { id, name, visibility, closed } = readClub(db);
  if (closed) return NO_SUCH_CLUB;
  const known = playerId === null ? undefined : findMember(db, playerId);
  const refusal = known?.role ? null : unlessInvited(db, known, hash);
  return refusal ?? accept({ id, name, visibility, members: countMembers(db), role: known?.role ?? null });
}
