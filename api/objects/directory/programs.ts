import { and, gt, isNotNull, lte, sql } from "drizzle-orm";
import type { ProgramList, ProgramQuery } from "../../../schema/api/programs.ts";
import { LIMITS } from "../../../schema/limits.ts";
import type { ProgramNotice } from "../../../schema/program-records.ts";
import { programs } from "../../../schema/tables/directory.ts";
import type { Database } from "../../platform/database.ts";
import { earliestFirst, pageOfAll } from "../../platform/paging.ts";
import { MINUTE_MS, timestamp } from "../../platform/time.ts";

// The list of programs that can be picked for a seat.

/** Stores a program's notice, unless a later one is stored already. */
export function keepProgram(db: Database, { id, createdAt, ...row }: ProgramNotice): void {
  db.insert(programs)
    .values({ id, rank: `${earliestFirst(createdAt)}${id}`, ...row })
    .onConflictDoUpdate({ target: programs.id, set: row, setWhere: lte(programs.sentAt, row.sentAt) })
    .run();
}

/** It reads only the programs that have been seen lately, however many others have ever been listed. */
export function listPrograms(db: Database, { ruleset, ...paging }: ProgramQuery, now: number): ProgramList {
  const rows = db
    .select()
    .from(programs)
    .where(
      and(
        gt(programs.seenAt, now - LIMITS.programSeenMinutes * MINUTE_MS),
        gt(programs.rank, paging.after ?? ""),
        isNotNull(programs.entry),
        ruleset && sql`${ruleset} in (select value from json_each(${programs.entry}, '$.rulesets'))`,
      ),
    )
    .orderBy(programs.rank)
    .limit(paging.limit + 1)
    .all();
  const { entries, next } = pageOfAll(
    rows.map(({ rank, entry, seenAt }) => ({
      rank,
      entry: entry && { ...entry, seenAt: timestamp(seenAt) },
    })),
    paging,
  );
  return { programs: entries, next };
}
