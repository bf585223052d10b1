import type { Bindings } from "../../platform/bindings.ts";
import type { Database } from "../../platform/database.ts";
import { nextDay, startDay } from "./season/race-days.ts";
import { commandTable, nextOverdue } from "./season/tables.ts";

// What a club does by itself. Each ring does one of each chore, and the alarm rings again if more is due.

export function startDueDay(db: Database, env: Bindings): void {
  const due = nextDay(db);
  if (due && due.at <= Date.now()) startDay(db, env, due);
}

export function finishOverdueTable(db: Database): void {
  const due = nextOverdue(db);
  if (due && due.at <= Date.now()) commandTable(db, due.table, null, "finish", "It was overdue.");
}

export const nextChoreAt = (db: Database): number =>
  Math.min(nextDay(db)?.at ?? Infinity, nextOverdue(db)?.at ?? Infinity);
