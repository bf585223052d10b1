import type { ClubChanges, NewClub } from "../../../schema/api/club.ts";
import type { Player } from "../../../schema/api/player.ts";
import {
  adjustments,
  calendarKeys,
  club,
  entries,
  invitations,
  log,
  members,
  raceDays,
  seasons,
  shelf,
  tables,
} from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { accept, KEY_REUSED, type Outcome } from "../../platform/outcome.ts";
import { deleteAllHooks } from "../webhooks/hooks.ts";
import { addInvitation } from "./invitations.ts";
import { writeLog } from "./log.ts";
import { addMember } from "./members.ts";
import { removeEveryGame, tellEveryGame, tellMember, tellPausedGames } from "./outbox.ts";
import { findMember, type MemberRow, presentMembers, readClub } from "./roster.ts";

// Founding, changing and closing a club.

/** It is safe to repeat, while the founder is still an organiser. A repeat stores nothing, so it cannot bring a renewed invitation back. */
export function foundClub(
  db: Database,
  id: string,
  request: NewClub,
  founder: Player,
  invitationHash: string,
): Outcome<null> {
  const known = db.select().from(club).get();
  if (known) {
    const isRepeat = known.name === request.name && known.visibility === request.visibility;
    return isRepeat && findMember(db, founder.id)?.role === "organiser" ? accept(null) : KEY_REUSED;
  }
  db.insert(club)
    .values({ id, ...request, createdAt: Date.now() })
    .run();
  addMember(db, founder, "organiser");
  addInvitation(db, invitationHash);
  return accept(null);
}

export function changeClub(db: Database, by: MemberRow, changes: ClubChanges): void {
  const before = readClub(db);
  const { name = before.name, visibility = before.visibility } = changes;
  if (name === before.name && visibility === before.visibility) return;
  db.update(club).set({ name, visibility }).run();
  for (const { playerId } of presentMembers(db)) tellMember(db, playerId);
  if (name !== before.name) writeLog(db, { by, event: { kind: "club-renamed", name } });
  if (visibility === before.visibility) return;
  writeLog(db, { by, event: { kind: "visibility-changed", visibility } });
  tellEveryGame(db);
}

/** Erases all that the club holds. Its games are its players' too, so they go only if the operator has removed it. */
export function closeClub(db: Database, { removeGames }: { removeGames: boolean }): void {
  if (removeGames) removeEveryGame(db);
  else tellPausedGames(db);
  for (const { playerId } of presentMembers(db)) tellMember(db, playerId);
  for (const table of [
    members,
    invitations,
    shelf,
    seasons,
    raceDays,
    entries,
    tables,
    adjustments,
    calendarKeys,
    log,
  ])
    db.delete(table).run();
  deleteAllHooks(db);
  db.update(club).set({ name: "", closed: true }).run();
}
