import { and, eq, inArray } from "drizzle-orm";
import type { Role } from "../../../schema/api/club.ts";
import type { Player } from "../../../schema/api/player.ts";
import { entries, members, seasons } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import { previewJoin } from "./invitations.ts";
import { writeLog } from "./log.ts";
import { tellMember } from "./outbox.ts";
import { findMember, type MemberRow, presentMembers } from "./roster.ts";
import { endCalendarKeys } from "./season/calendar-keys.ts";
import { tellGamesAsking } from "./season/offers.ts";

// Joining and leaving a club, and who organises it.

const NO_SUCH_MEMBER = refuse("not-found", "The club has no member with this id.", "player");
const LAST_ORGANISER = refuse("wrong-status", "A club needs an organiser. Make another member one first.");

export function updateMember(
  db: Database,
  { number, playerId }: MemberRow,
  changes: Partial<MemberRow>,
): void {
  db.update(members).set(changes).where(eq(members.number, number)).run();
  tellMember(db, changes.playerId ?? playerId);
  if (changes.role !== undefined && changes.role !== "member") tellGamesAsking(db, playerId);
}

/** One who comes back is the same member as before, with her points. */
export function addMember(db: Database, { id: playerId, name, program = false }: Player, role: Role): void {
  const [known, fresh] = [findMember(db, playerId), { name, program, role, joinedAt: Date.now() }];
  if (known) {
    updateMember(db, known, fresh);
    return;
  }
  db.insert(members)
    .values({ playerId, ...fresh })
    .run();
  tellMember(db, playerId);
}

export function join(db: Database, player: Player, invitationHash: string | null): Outcome<null> {
  const preview = previewJoin(db, player.id, invitationHash);
  if (!preview.ok) return preview;
  if (!preview.value.role) addMember(db, player, "member");
  return accept(null);
}

/** She is drawn no more, but keeps her points and finishes the races that she is in. */
export function dropMember(db: Database, member: MemberRow, changes: Partial<MemberRow> = {}): void {
  const running = db
    .select({ id: seasons.id })
    .from(seasons)
    .where(inArray(seasons.status, ["lobby", "racing"]));
  db.delete(entries)
    .where(and(eq(entries.member, member.number), inArray(entries.seasonId, running)))
    .run();
  endCalendarKeys(db, member);
  updateMember(db, member, { role: null, ...changes });
}

const isLastOrganiser = (db: Database, { number }: MemberRow): boolean =>
  !presentMembers(db).some((other) => other.number !== number && other.role === "organiser");

export function leave(db: Database, member: MemberRow): Outcome<null> {
  if (isLastOrganiser(db, member) && presentMembers(db).length > 1) return LAST_ORGANISER;
  dropMember(db, member);
  return accept(null);
}

export function removeMember(db: Database, by: MemberRow, playerId: string): Outcome<null> {
  const member = findMember(db, playerId);
  if (!member?.role) return NO_SUCH_MEMBER;
  if (member.number === by.number) return leave(db, by);
  dropMember(db, member, { removedAt: Date.now() });
  writeLog(db, { by, about: member.number, event: { kind: "member-removed" } });
  return accept(null);
}

/** `by` is null when the club appoints an organiser itself. */
export function changeRole(db: Database, by: MemberRow | null, playerId: string, role: Role): Outcome<null> {
  const member = findMember(db, playerId);
  if (!member?.role) return NO_SUCH_MEMBER;
  if (member.role === role) return accept(null);
  if (role === "member" && isLastOrganiser(db, member)) return LAST_ORGANISER;
  updateMember(db, member, { role });
  writeLog(db, { by, about: member.number, event: { kind: "role-changed", role } });
  return accept(null);
}
