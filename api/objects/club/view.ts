import { and, desc, eq, isNotNull, sql } from "drizzle-orm";
import type { Club } from "../../../schema/api/club.ts";
import { seasons, tables } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { timestamp, timestampOrNull } from "../../platform/time.ts";
import { type MemberRow, playerOf, presentMembers, readClub, readRoster } from "./roster.ts";

export function clubViewOf(db: Database, viewer: MemberRow | null): Club {
  const [{ id, name, visibility, createdAt }, roster] = [readClub(db), readRoster(db)];
  const running = db
    .select()
    .from(tables)
    .where(and(eq(tables.over, false), isNotNull(tables.report)))
    .orderBy(tables.seasonId, tables.day, tables.number)
    .all();
  return {
    id,
    name,
    visibility,
    createdAt: timestamp(createdAt),
    role: viewer?.role ?? null,
    members: presentMembers(db).map((member) => ({
      player: playerOf(member),
      role: member.role ?? "member",
      joinedAt: timestamp(member.joinedAt),
    })),
    seasons: db
      .select()
      .from(seasons)
      .orderBy(desc(sql`rowid`))
      .all()
      .map((season) => ({
        id: season.id,
        name: season.name,
        ruleset: season.ruleset,
        status: season.status,
        winners: season.winners.map(roster.playerOf),
        finishedAt: timestampOrNull(season.finishedAt),
      })),
    races: running.map(({ gameId, seasonId, day, number, members }) => ({
      id: gameId,
      season: seasonId,
      day,
      table: number,
      players: members.map(roster.playerOf),
    })),
  };
}
