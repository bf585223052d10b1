import { and, eq, gt, isNotNull } from "drizzle-orm";
import { changes, players, results } from "../../../schema/tables/ratings.ts";
import type { Database } from "../../platform/database.ts";
import { listingOf, UNLISTED } from "./leaderboard.ts";
import { effectOn } from "./results.ts";
import { NEW_SKILL, type Skill } from "./skill.ts";

// Working every rating out again. It reads only what each result said: who was placed where, who left and who was exempt.

const RESULTS_AT_ONCE = 500;

interface Career {
  skill: Skill;
  races: number;
  lastRacedAt: number;
}

type ResultRow = typeof results.$inferSelect;

function* everyResult(db: Database): Generator<ResultRow> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page: ResultRow[] = db
      .select()
      .from(results)
      .where(gt(results.id, after))
      .orderBy(results.id)
      .limit(RESULTS_AT_ONCE)
      .all();
    yield* page;
    after = page.at(-1)?.id;
  }
}

function recount(db: Database, careers: Map<string, Career>, { id, at }: ResultRow): void {
  const rows = db.select().from(changes).where(eq(changes.result, id)).orderBy(changes.seat).all();
  const table = rows.map((row) => ({ ...row, skill: careers.get(row.playerId ?? "")?.skill ?? NEW_SKILL }));
  for (const own of table) {
    const { seat, playerId, exempt } = own;
    const { skill, ...figures } = effectOn(table, own, exempt);
    db.update(changes)
      .set(figures)
      .where(and(eq(changes.result, id), eq(changes.seat, seat)))
      .run();
    if (playerId && !exempt)
      careers.set(playerId, { skill, races: 1 + (careers.get(playerId)?.races ?? 0), lastRacedAt: at });
  }
}

/** Gives the number of results. Call it in a transaction. */
export function rebuildRatings(db: Database, now: number): number {
  const careers = new Map<string, Career>();
  let count = 0;
  for (const result of everyResult(db)) {
    recount(db, careers, result);
    count++;
  }
  db.update(players)
    .set({ ...NEW_SKILL, races: 0, ...UNLISTED })
    .run();
  for (const [id, { skill, races, lastRacedAt }] of careers) {
    const listing = listingOf(id, skill, lastRacedAt);
    db.update(players)
      .set({ ...skill, races, ...((listing.listedUntil ?? 0) > now && listing) })
      .where(and(eq(players.id, id), isNotNull(players.name)))
      .run();
  }
  return count;
}
