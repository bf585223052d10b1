import { eq } from "drizzle-orm";
import type { Honour } from "../../../schema/api/profile.ts";
import { seasons } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { timestamp } from "../../platform/time.ts";
import { type MemberRow, readClub } from "./roster.ts";

/** The seasons that a member has won, for her profile. */
export function honoursOf(db: Database, { number }: MemberRow): Honour[] {
  const club = readClub(db);
  const { id, name, ruleset, winners, finishedAt } = seasons;
  return db
    .select({ id, name, ruleset, winners, finishedAt })
    .from(seasons)
    .where(eq(seasons.status, "finished"))
    .all()
    .filter((season) => season.winners.includes(number))
    .map((season) => ({
      club: { id: club.id, name: club.name },
      season: { id: season.id, name: season.name },
      ruleset: season.ruleset,
      wonAt: timestamp(season.finishedAt ?? 0),
    }));
}
