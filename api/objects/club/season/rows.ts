import { and, eq } from "drizzle-orm";
import { raceDays, seasons, tables } from "../../../../schema/tables/club.ts";
import type { Database } from "../../../platform/database.ts";
import { type Refusal, refuse } from "../../../platform/outcome.ts";

// Reading a season's rows.

export type SeasonRow = typeof seasons.$inferSelect;
export type DayRow = typeof raceDays.$inferSelect;
export type TableRow = typeof tables.$inferSelect;

export const NO_SUCH_SEASON = refuse(
  "not-found",
  "There is no season at this address, or its club is private.",
  "id",
);

export const findSeason = (db: Database, id: string): SeasonRow | undefined =>
  db.select().from(seasons).where(eq(seasons.id, id)).get();

export const daysOf = (db: Database, seasonId: string): DayRow[] =>
  db.select().from(raceDays).where(eq(raceDays.seasonId, seasonId)).orderBy(raceDays.day).all();

export const tablesOf = (db: Database, seasonId: string): TableRow[] =>
  db.select().from(tables).where(eq(tables.seasonId, seasonId)).orderBy(tables.day, tables.number).all();

export const findTable = (db: Database, gameId: string): TableRow | undefined =>
  db.select().from(tables).where(eq(tables.gameId, gameId)).get();

export function updateSeason(db: Database, id: string, changes: Partial<SeasonRow>): void {
  db.update(seasons).set(changes).where(eq(seasons.id, id)).run();
}

export function updateDay(db: Database, { seasonId, day }: DayRow, changes: Partial<DayRow>): void {
  db.update(raceDays)
    .set(changes)
    .where(and(eq(raceDays.seasonId, seasonId), eq(raceDays.day, day)))
    .run();
}

export function updateTable(db: Database, gameId: string, changes: Partial<TableRow>): void {
  db.update(tables).set(changes).where(eq(tables.gameId, gameId)).run();
}

/** A member who is alone with bots has nobody to be rated against. */
export const isRatedTable = ({ rated }: Pick<SeasonRow, "rated">, members: number): boolean =>
  rated && members > 1;

export function unlessRunning({ status }: SeasonRow, doing: string): Refusal | null {
  if (status === "lobby" || status === "racing") return null;
  return refuse(
    "wrong-status",
    `You cannot ${doing}: the season ${status === "finished" ? "is over" : "was cancelled"}.`,
  );
}

/** Refuses a day that the season does not have, or that has started. */
export function unlessAhead(days: readonly DayRow[], day: number): Refusal | null {
  const row = days[day - 1];
  if (!row) return refuse("not-found", `The season has race days 1 to ${days.length}.`, "day");
  return row.startedAt === null ? null : refuse("wrong-status", `Race day ${day} has started.`);
}
