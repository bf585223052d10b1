import { eq, inArray, isNotNull } from "drizzle-orm";
import type { Player } from "../../../schema/api/player.ts";
import { entries, log, members, seasons } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { changeRole, dropMember, updateMember } from "./members.ts";
import { findMember, type MemberRow, presentMembers } from "./roster.ts";
import { passCalendarKeys } from "./season/calendar-keys.ts";
import { refreshWinners } from "./season/results.ts";

// What a club does when a member's account changes.

/** A text's words in lower case, with a space before and after each. */
const wordsOf = (text: string): string =>
  ` ${(text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [text]).join(" ")} `;

function eraseReasonsNaming(db: Database, name: string): void {
  const given = db.select({ id: log.id, reason: log.reason }).from(log).where(isNotNull(log.reason)).all();
  for (const { id, reason } of given)
    if (wordsOf(reason ?? "").includes(wordsOf(name)))
      db.update(log).set({ reason: null }).where(eq(log.id, id)).run();
}

/** Her points stay in the standings, under no name. Any reason that was given about her, or that names her, goes too. */
function erase(db: Database, member: MemberRow): void {
  dropMember(db, member, { name: null });
  const guests = db.select().from(members).where(eq(members.mergedInto, member.number)).all();
  const numbers = [member, ...guests].map(({ number }) => number);
  db.update(log).set({ reason: null }).where(inArray(log.about, numbers)).run();
  if (member.name) eraseReasonsNaming(db, member.name);
  const present = presentMembers(db);
  if (present[0] && !present.some(({ role }) => role === "organiser"))
    changeRole(db, null, present[0].playerId, "organiser");
}

/** Both have joined, so the guest's number comes to stand for the account's member. */
function merge(db: Database, guest: MemberRow, account: MemberRow): void {
  const roles = [guest.role, account.role];
  const role = roles.includes("organiser") ? "organiser" : (account.role ?? guest.role);
  const entered = db.select().from(entries).where(eq(entries.member, guest.number)).all();
  for (const entry of entered)
    db.insert(entries)
      .values({ ...entry, member: account.number })
      .onConflictDoNothing()
      .run();
  db.delete(entries).where(eq(entries.member, guest.number)).run();
  passCalendarKeys(db, guest, account);
  updateMember(db, guest, { name: null, role: null, mergedInto: account.number });
  updateMember(db, account, {
    role,
    removedAt: Math.max(guest.removedAt ?? 0, account.removedAt ?? 0) || null,
  });
  for (const season of db.select().from(seasons).all()) refreshWinners(db, season);
}

/** A member's place passes to her successor: herself with a new name, or the account that she signed in to. With null it is erased. */
export function transferMember(db: Database, playerId: string, successor: Player | null): void {
  const member = findMember(db, playerId);
  if (!member || member.name === null) return;
  const account = successor && successor.id !== playerId && findMember(db, successor.id);
  if (!successor) erase(db, member);
  else if (account) merge(db, member, account);
  else
    updateMember(db, member, {
      playerId: successor.id,
      name: successor.name,
      program: successor.program ?? false,
    });
}
