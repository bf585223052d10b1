import { and, eq, isNotNull, sql } from "drizzle-orm";
import { isRunning } from "../../../../schema/api/game.ts";
import type { TableCommand } from "../../../../schema/api/season.ts";
import type { TableReport } from "../../../../schema/club-records.ts";
import { seasons, tables } from "../../../../schema/tables/club.ts";
import type { Database } from "../../../platform/database.ts";
import { accept, must, type Outcome, type Refusal, refuse } from "../../../platform/outcome.ts";
import { DAY_MS } from "../../../platform/time.ts";
import { writeLog } from "../log.ts";
import { tellGame } from "../outbox.ts";
import type { MemberRow } from "../roster.ts";
import { announceDayIfSetUp, endDayIfOver } from "./race-days.ts";
import { refreshWinners } from "./results.ts";
import { findSeason, findTable, isRatedTable, type SeasonRow, type TableRow, updateTable } from "./rows.ts";

// Hearing how a table stands, and what organisers do to one.

function changeTable(db: Database, table: TableRow, changes: Partial<TableRow>): void {
  const before = must(findSeason(db, table.seasonId), "a season");
  updateTable(db, table.gameId, changes);
  if (changes.tried && !table.tried) announceDayIfSetUp(db, table.seasonId, table.day);
  endDayIfOver(db, table.seasonId, table.day);
  refreshWinners(db, before);
}

/** Stores a game's report. False if a later one is stored already. */
export function keepReport(db: Database, gameId: string, report: TableReport): boolean {
  const table = findTable(db, gameId);
  if (!table || (table.report && table.report.version >= report.version)) return false;
  changeTable(db, table, { report, tried: true, over: table.over || !isRunning(report) });
  return true;
}

/** Notes that the club has tried to create a table's game, whether or not that worked. */
export function noteTried(db: Database, gameId: string): void {
  const table = findTable(db, gameId);
  if (table?.tried === false) changeTable(db, table, { tried: true });
}

export function tableIn(db: Database, season: SeasonRow, gameId: string): Outcome<TableRow> {
  const table = findTable(db, gameId);
  return table?.seasonId === season.id
    ? accept(table)
    : refuse("not-found", "The season has no race with this id.", "game");
}

export const TABLE_IS_OVER = refuse("wrong-status", "That race is over.");

/** What a command changes; null if it is in effect already. */
function changesOf(table: TableRow, command: TableCommand): Outcome<Partial<TableRow> | null> {
  switch (command) {
    case "pause":
      if (table.over) return TABLE_IS_OVER;
      if (table.byBots) return refuse("wrong-status", "Bots are finishing that race.");
      return accept(table.paused ? null : { paused: true });
    case "resume":
      return accept(table.paused ? { paused: false, racingSince: Date.now() } : null);
    case "finish":
      if (table.byBots) return accept(null);
      return table.over ? TABLE_IS_OVER : accept({ byBots: true, paused: false });
    case "void":
      return accept(table.void ? null : { void: true, over: true, paused: false });
    case "restore":
      if (!table.void) return accept(null);
      return table.report?.status === "finished"
        ? accept({ void: false })
        : refuse("wrong-status", "That race was not finished, so it has no result to restore.");
  }
}

/** A pause could put her own loss off for ever, and bots would take her rivals' race out of their hands. */
function unlessImpartial(
  db: Database,
  table: TableRow,
  by: MemberRow | null,
  command: TableCommand,
): Refusal | null {
  if (!by || (command !== "pause" && command !== "finish") || !table.members.includes(by.number)) return null;
  return isRatedTable(must(findSeason(db, table.seasonId), "a season"), table.members.length)
    ? refuse(
        "wrong-status",
        `You ride in that rated race, so only another organiser can ${command === "pause" ? "pause it" : "have bots finish it"}.`,
      )
    : null;
}

/** `by` is null when the club acts by itself. */
export function commandTable(
  db: Database,
  table: TableRow,
  by: MemberRow | null,
  command: TableCommand,
  reason?: string,
): Outcome<null> {
  const changes = changesOf(table, command);
  if (!changes.ok) return changes;
  if (!changes.value) return accept(null);
  const refusal = unlessImpartial(db, table, by, command);
  if (refusal) return refusal;
  const { seasonId, gameId, day, number } = table;
  writeLog(db, { by, seasonId, gameId, reason, event: { kind: `table-${command}`, day, table: number } });
  changeTable(db, table, { ...changes.value, changes: table.changes + 1 });
  tellGame(db, gameId);
  return accept(null);
}

/** The table that is next to be overdue, and when. One that an organiser has paused never is. */
export function nextOverdue(db: Database): { table: TableRow; at: number } | undefined {
  const at = sql<number>`${tables.racingSince} + ${seasons.overdueAfterDays} * ${DAY_MS}`;
  const isRacing = and(eq(tables.over, false), eq(tables.byBots, false), eq(tables.paused, false));
  return db
    .select({ table: tables, at })
    .from(tables)
    .innerJoin(seasons, eq(seasons.id, tables.seasonId))
    .where(and(isRacing, isNotNull(seasons.overdueAfterDays)))
    .orderBy(at)
    .limit(1)
    .get();
}
