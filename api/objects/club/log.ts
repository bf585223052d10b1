import { and, desc, eq, lt } from "drizzle-orm";
import type { ClubLog } from "../../../schema/api/club.ts";
import type { Paging } from "../../../schema/api/game.ts";
import type { ClubEvent } from "../../../schema/club-records.ts";
import { markedName } from "../../../schema/program-mark.ts";
import { log } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { timestamp } from "../../platform/time.ts";
import { describeEvent } from "./log-text.ts";
import { type MemberRow, memberNumbered, playerOf } from "./roster.ts";

// What a club's organisers have done, for its members to read.

interface NewEntry {
  /** Null for what the club does by itself. */
  by: MemberRow | null;
  event: ClubEvent;
  about?: number;
  seasonId?: string;
  gameId?: string;
  reason?: string;
}

/** Gives the entry's id. */
export function writeLog(db: Database, { by, ...entry }: NewEntry): number {
  const row = { ...entry, by: by?.number, at: Date.now() };
  return db.insert(log).values(row).returning({ id: log.id }).get().id;
}

/** Takes back an entry for something that was refused after all, or changed nothing. */
export function retractLog(db: Database, id: number): void {
  db.delete(log).where(eq(log.id, id)).run();
}

/** Newest first; with a season, only its entries. */
export function readLog(db: Database, season: string | undefined, { limit, after }: Paging): ClubLog {
  const rows = db
    .select()
    .from(log)
    .where(
      and(after ? lt(log.id, Number(after) || 0) : undefined, season ? eq(log.seasonId, season) : undefined),
    )
    .orderBy(desc(log.id))
    .limit(limit + 1)
    .all();
  const nameOf = (number: number): string => markedName(playerOf(memberNumbered(db, number)));
  const entries = rows.slice(0, limit).map(({ at, by, about, event, seasonId, gameId, reason }) => {
    const organiser = by === null ? null : playerOf(memberNumbered(db, by));
    const deed = describeEvent(event, about === null ? "" : nameOf(about), nameOf);
    return {
      at: timestamp(at),
      kind: event.kind,
      by: organiser,
      season: seasonId,
      game: gameId,
      text: `${organiser ? markedName(organiser) : "The club"} ${deed}.`,
      reason,
    };
  });
  return { entries, next: rows.length > limit ? String(rows[limit - 1]?.id) : null };
}
