import { and, count, eq, isNotNull, isNull } from "drizzle-orm";
import type { Player } from "../../../schema/api/player.ts";
import { markOf } from "../../../schema/program-mark.ts";
import { club, members } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { must } from "../../platform/outcome.ts";

// Reading the club's own row, and who is in it.

export type ClubRow = typeof club.$inferSelect;
export type MemberRow = typeof members.$inferSelect;

/** The name of a member whose account is deleted. */
export const NAMELESS = "Former member";

export const readClub = (db: Database): ClubRow => must(db.select().from(club).get(), "a club");

/** A player's row, whether or not she is still a member. */
export const findMember = (db: Database, playerId: string): MemberRow | undefined =>
  db
    .select()
    .from(members)
    .where(and(eq(members.playerId, playerId), isNull(members.mergedInto)))
    .get();

/** The earliest to join comes first. */
export const presentMembers = (db: Database): MemberRow[] =>
  db.select().from(members).where(isNotNull(members.role)).orderBy(members.joinedAt, members.number).all();

export const countMembers = (db: Database): number =>
  db.select({ total: count() }).from(members).where(isNotNull(members.role)).get()?.total ?? 0;

export const memberRow = (db: Database, number: number): MemberRow =>
  must(db.select().from(members).where(eq(members.number, number)).get(), "a member");

/** The member that a number stands for now, which after a merge is another. */
export function memberNumbered(db: Database, number: number): MemberRow {
  const row = memberRow(db, number);
  return row.mergedInto === null ? row : memberNumbered(db, row.mergedInto);
}

/** A deleted account shows neither its name nor its id. */
export const playerOf = ({ number, playerId, name, program }: MemberRow): Player =>
  name === null ? { id: `former-${number}`, name: NAMELESS } : { id: playerId, name, ...markOf({ program }) };

/** Every member, past and present, read once for work that looks up many. */
export interface Roster {
  memberOf(number: number): MemberRow;
  playerOf(number: number): Player;
  /** Null if no member has had this id. */
  playerWithId(playerId: string | undefined): Player | null;
}

export function readRoster(db: Database): Roster {
  const rows = new Map(
    db
      .select()
      .from(members)
      .all()
      .map((row) => [row.number, row]),
  );
  const memberOf = (number: number): MemberRow => {
    const row = must(rows.get(number), "a member");
    return row.mergedInto === null ? row : memberOf(row.mergedInto);
  };
  const playerWithId = (id: string | undefined): Player | null => {
    const row = id && [...rows.values()].find(({ playerId }) => playerId === id);
    return row ? playerOf(memberOf(row.number)) : null;
  };
  return { memberOf, playerOf: (number) => playerOf(memberOf(number)), playerWithId };
}
