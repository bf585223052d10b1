import type { Status } from "../../../../schema/api/game.ts";
import type { RaceDay, Season, Standings, Table } from "../../../../schema/api/season.ts";
import type { Database } from "../../../platform/database.ts";
import { timestampOrNull } from "../../../platform/time.ts";
import { type MemberRow, type Roster, readClub, readRoster } from "../roster.ts";
import { entrantsOf, findEntry } from "./entries.ts";
import { readStandings, scoresAt } from "./results.ts";
import { type DayRow, daysOf, isRatedTable, type SeasonRow, type TableRow, tablesOf } from "./rows.ts";
import { TIE_BREAKS } from "./standings.ts";

/** What is the same for everyone who may see a season. */
export type SharedSeason = Omit<Season, "you">;

function tableOf(season: SeasonRow, roster: Roster, table: TableRow): Table {
  const { gameId: id, number, report, members, over, paused, byBots } = table;
  const scores = scoresAt(season, table);
  const status = report?.status ?? "lobby";
  const rated = isRatedTable(season, members.length);
  return {
    id,
    table: number,
    status: over && status !== "finished" && !(rated && report) ? "cancelled" : status,
    paused: paused && !over,
    byBots,
    void: table.void,
    rated,
    seats: members.map((member, seat) => {
      const reported = report?.seats[seat];
      const { riddenBy = "member", reassignable = false, forfeited = false } = reported ?? {};
      const isOpen = !over && !byBots;
      return {
        seat,
        player: roster.playerOf(member),
        riddenBy,
        substitute: roster.playerWithId(reported?.substituteId),
        offeredTo: isOpen ? roster.playerWithId(reported?.offeredToId) : null,
        reassignable: reassignable && isOpen,
        forfeited,
        place: scores[seat]?.place ?? null,
        points: scores[seat]?.points ?? null,
      };
    }),
  };
}

function statusOf(season: SeasonRow, { startedAt, endedAt }: DayRow, tables: readonly TableRow[]): Status {
  if (endedAt !== null) return "finished";
  if (startedAt === null) return season.status === "cancelled" ? "cancelled" : "lobby";
  return tables.every(({ tried }) => tried) ? "racing" : "lobby";
}

export function sharedSeasonOf(db: Database, season: SeasonRow): SharedSeason {
  const { id, name, ruleset, status, timeZone, bestDays, tableSize, clock, points, final, overdueAfterDays } =
    season;
  const [club, roster, tables] = [readClub(db), readRoster(db), tablesOf(db, id)];
  const entered = new Set(entrantsOf(db, id).map(({ member }) => member));
  const byDay = Map.groupBy(tables, ({ day }) => day);
  const raceDays = daysOf(db, id).map((day, _, all): RaceDay => {
    const its = byDay.get(day.day) ?? [];
    const dayStatus = statusOf(season, day, its);
    return {
      day: day.day,
      status: dayStatus,
      courses: day.courses,
      options: day.options,
      final: final && day.day === all.length,
      startsAt: timestampOrNull(day.startsAt),
      startedAt: timestampOrNull(day.startedAt),
      endedAt: timestampOrNull(day.endedAt),
      // A day's games are listed all at once, when each of them can be opened.
      games: dayStatus === "lobby" ? [] : its.map((table) => tableOf(season, roster, table)),
    };
  });
  return {
    id,
    name,
    club: { id: club.id, name: club.name, visibility: club.visibility },
    ruleset,
    status,
    timeZone,
    tableSize,
    clock,
    points,
    bestDays,
    final,
    rated: season.rated,
    overdueAfterDays,
    raceDays,
    standings: readStandings(db, season, roster, tables).map(({ member, rank, ...standing }) => ({
      rank,
      player: roster.playerOf(member),
      ...standing,
      entered: entered.has(member),
    })),
    tieBreaks: TIE_BREAKS,
    revision: club.revision,
  };
}

export function youIn(db: Database, seasonId: string, member: MemberRow | null): Season["you"] {
  if (!member?.role) return null;
  const entry = findEntry(db, seasonId, member);
  return { role: member.role, entered: entry !== undefined, sittingOut: entry?.sittingOut ?? [] };
}

export function withoutTables(season: SharedSeason): Standings {
  const { id, name, club, ruleset, status, timeZone, bestDays, standings, tieBreaks, revision } = season;
  const raceDays = season.raceDays.map(({ games: _, options: __, ...day }) => day);
  return { id, name, club, ruleset, status, timeZone, bestDays, raceDays, standings, tieBreaks, revision };
}
