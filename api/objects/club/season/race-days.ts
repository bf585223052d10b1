import { and, desc, eq } from "drizzle-orm";
import { seasons, tables } from "../../../../schema/tables/club.ts";
import { QuickChance, seedFrom } from "../../../engine/bots/quick-chance.ts";
import { drawFrom, seededChance } from "../../../engine/chance.ts";
import type { Bindings } from "../../../platform/bindings.ts";
import { newId, newSeed } from "../../../platform/credentials.ts";
import type { Database } from "../../../platform/database.ts";
import { must } from "../../../platform/outcome.ts";
import { announce, tellGame } from "../outbox.ts";
import { readRoster } from "../roster.ts";
import { DAYS_REMEMBERED, drawTables, type Seating, seatInOrder } from "./draw.ts";
import { entrantsOf } from "./entries.ts";
import { readStandings, refreshWinners } from "./results.ts";
import {
  type DayRow,
  daysOf,
  findSeason,
  type SeasonRow,
  tablesOf,
  updateDay,
  updateSeason,
} from "./rows.ts";

// Starting and ending race days. A day's draw is one transaction, and its games are then created through the outbox.

export interface DueDay {
  season: SeasonRow;
  day: DayRow;
  at: number;
}

/** The race day that starts next, in any of the club's seasons. A day with a date waits for no other. */
export function nextDay(db: Database): DueDay | undefined {
  const racing = db.select().from(seasons).where(eq(seasons.status, "racing")).all();
  const waiting = racing.flatMap((season) =>
    daysOf(db, season.id).flatMap((day, index, days) => {
      const at = day.startsAt ?? (index === 0 ? 0 : days[index - 1]?.endedAt) ?? null;
      return day.startedAt === null && at !== null ? { season, day, at } : [];
    }),
  );
  return waiting.sort((a, b) => a.at - b.at)[0];
}

function seatingFor(db: Database, { season, day: { day } }: DueDay): Seating {
  const [roster, earlier] = [readRoster(db), tablesOf(db, season.id)];
  const riders = entrantsOf(db, season.id).flatMap(({ member, sittingOut }) =>
    sittingOut.includes(day) ? [] : member,
  );
  const chance = new QuickChance().reseed(seedFrom(seededChance(newSeed(), "draw")));
  if (season.final && day === daysOf(db, season.id).length) {
    const ranks = new Map(
      readStandings(db, season, roster, earlier).map(({ member, rank }) => [member, rank]),
    );
    // Members who share a rank are ordered by lot.
    const byRank = drawFrom(riders, riders.length, chance).sort(
      (a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0),
    );
    return seatInOrder(byRank, season.tableSize);
  }
  const days = [...Map.groupBy(earlier, (table) => table.day).values()].slice(-DAYS_REMEMBERED);
  const meetings = days.map((its) =>
    its.map(({ members }) => members.map((one) => roster.memberOf(one).number)),
  );
  return drawTables(riders, season.tableSize, meetings, chance);
}

export function startDay(db: Database, env: Bindings, due: DueDay): void {
  const { seasonId, day } = due.day;
  for (const [index, members] of seatingFor(db, due).entries()) {
    const gameId = newId(env, "game");
    db.insert(tables)
      .values({ gameId, seasonId, day, number: index + 1, members, racingSince: Date.now() })
      .run();
    tellGame(db, gameId);
  }
  updateDay(db, due.day, { startedAt: Date.now() });
  // A day that everyone sits out has no tables.
  announceDayIfSetUp(db, seasonId, day);
  endDayIfOver(db, seasonId, day);
}

/** Call when a table's game has first been tried. A day is announced after the last, so that its races can be opened. */
export function announceDayIfSetUp(db: Database, seasonId: string, day: number): void {
  const isUntried = and(eq(tables.seasonId, seasonId), eq(tables.day, day), eq(tables.tried, false));
  // Tables are tried in order, so the last is the likeliest to be waiting.
  const waiting = db
    .select({ id: tables.gameId })
    .from(tables)
    .where(isUntried)
    .orderBy(desc(tables.number))
    .limit(1)
    .get();
  if (!waiting) announce(db, seasonId, { type: "day.started", day });
}

/** Ends a day once none of its tables is racing, and the season once all of its days have ended. */
export function endDayIfOver(db: Database, seasonId: string, day: number): void {
  const isRacing = and(eq(tables.over, false), eq(tables.seasonId, seasonId), eq(tables.day, day));
  if (db.select({ id: tables.gameId }).from(tables).where(isRacing).get()) return;
  const [season, days] = [must(findSeason(db, seasonId), "a season"), daysOf(db, seasonId)];
  const row = must(days[day - 1], "a race day");
  if (row.endedAt !== null) return;
  updateDay(db, row, { endedAt: Date.now() });
  announce(db, seasonId, { type: "day.ended", day });
  if (season.status !== "racing" || days.some((other) => other !== row && other.endedAt === null)) return;
  const finished = { status: "finished", finishedAt: Date.now() } as const;
  updateSeason(db, seasonId, finished);
  refreshWinners(db, { ...season, ...finished });
  announce(db, seasonId, { type: "season.over" });
}
