import { and, eq, type SQL } from "drizzle-orm";
import { entries } from "../../../../schema/tables/club.ts";
import type { Database } from "../../../platform/database.ts";
import { accept, type Outcome, refuse } from "../../../platform/outcome.ts";
import type { MemberRow } from "../roster.ts";
import { daysOf, type SeasonRow, unlessAhead, unlessRunning } from "./rows.ts";

// Who rides in a season, and on which days.

type Entry = typeof entries.$inferSelect;

const isEntryOf = (seasonId: string, { number }: MemberRow): SQL | undefined =>
  and(eq(entries.seasonId, seasonId), eq(entries.member, number));

export const entrantsOf = (db: Database, seasonId: string): Entry[] =>
  db.select().from(entries).where(eq(entries.seasonId, seasonId)).orderBy(entries.member).all();

export const findEntry = (db: Database, seasonId: string, member: MemberRow): Entry | undefined =>
  db.select().from(entries).where(isEntryOf(seasonId, member)).get();

/** One who enters late is drawn from the next race day. */
export function enter(db: Database, season: SeasonRow, member: MemberRow): Outcome<null> {
  if (findEntry(db, season.id, member)) return accept(null);
  const refusal = unlessRunning(season, "enter");
  if (refusal) return refusal;
  if (daysOf(db, season.id).every(({ startedAt }) => startedAt !== null))
    return refuse("wrong-status", "You cannot enter: every race day has started.");
  db.insert(entries).values({ seasonId: season.id, member: member.number }).run();
  return accept(null);
}

/** She keeps her points, and finishes the races that she is in. */
export function withdraw(db: Database, season: SeasonRow, member: MemberRow): Outcome<null> {
  const refusal = unlessRunning(season, "withdraw");
  if (!refusal) db.delete(entries).where(isEntryOf(season.id, member)).run();
  return refusal ?? accept(null);
}

export function sitOut(
  db: Database,
  season: SeasonRow,
  member: MemberRow,
  day: number,
  out: boolean,
): Outcome<null> {
  const refusal = unlessRunning(season, "sit a day out") ?? unlessAhead(daysOf(db, season.id), day);
  if (refusal) return refusal;
  const entry = findEntry(db, season.id, member);
  if (!entry) return refuse("wrong-status", "You have not entered this season.");
  const others = entry.sittingOut.filter((other) => other !== day);
  db.update(entries)
    .set({ sittingOut: out ? [...others, day].sort((a, b) => a - b) : others })
    .where(isEntryOf(season.id, member))
    .run();
  return accept(null);
}
