import type { Player } from "../../../../schema/api/player.ts";
import type { Reassignment } from "../../../../schema/api/season.ts";
import type { Database } from "../../../platform/database.ts";
import { accept, invalid, type Outcome } from "../../../platform/outcome.ts";
import { writeLog } from "../log.ts";
import { findMember, type MemberRow, playerOf } from "../roster.ts";
import type { TableRow } from "./rows.ts";
import { TABLE_IS_OVER } from "./tables.ts";

/**
 * Checks what the club can, and logs the reassignment. Whether the member has missed a turn is for her game to say,
 * so the entry is retracted if the game refuses, or has done this already.
 * It is written first so that no failure can leave the deed unlogged.
 */
export function logReassignment(
  db: Database,
  table: TableRow,
  by: MemberRow,
  { seat, substitute: id, reason }: Reassignment,
): Outcome<{ entry: number; substitute: Player | null }> {
  const { seasonId, gameId, day, number, members, over, byBots } = table;
  if (over || byBots) return TABLE_IS_OVER;
  const about = members[seat];
  if (about === undefined) return invalid("seat", `No member was drawn for seat ${seat}.`);
  const substitute = id === null ? null : findMember(db, id);
  if (substitute !== null && !substitute?.role)
    return invalid("substitute", "The club has no member with this id.");
  if (substitute?.role === "organiser")
    return invalid("substitute", "An organiser cannot be a substitute, as she would see the seat's secrets.");
  if (substitute && members.includes(substitute.number))
    return invalid("substitute", "She was drawn for this table herself.");
  const event = {
    kind: "seat-reassigned",
    day,
    table: number,
    substitute: substitute?.number ?? null,
  } as const;
  const entry = writeLog(db, { by, about, seasonId, gameId, reason, event });
  return accept({ entry, substitute: substitute && playerOf(substitute) });
}
