import { desc, eq, gt, sql } from "drizzle-orm";
import type { GameEvent, NumberedEvent } from "../../schema/rulesets.ts";
import { log, snapshot as snapshots } from "../../schema/tables/game.ts";
import type { Database } from "../database.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { fold, indexOf, maySee, SNAPSHOT_FORMAT, type Snapshot, type Viewer } from "./snapshot.ts";
import type { Step } from "./step.ts";

const ROWS_AT_ONCE = 100;

export function append(db: Database, { events, snapshot }: Step, at: number): void {
  const [first] = events;
  const decision = first?.type === "choice-made" ? first.decision : null;
  db.insert(log).values({ position: snapshot.position, at, decision, seen: snapshot.seen, events }).run();
  const cached = { format: SNAPSHOT_FORMAT, body: JSON.stringify(snapshot) };
  db.insert(snapshots)
    .values({ id: 1, ...cached })
    .onConflictDoUpdate({ target: snapshots.id, set: cached })
    .run();
}

export function readLog(db: Database): GameEvent[] {
  const rows = db.select({ events: log.events }).from(log).orderBy(log.position).all();
  return rows.flatMap((row) => row.events);
}

export function readSnapshot(db: Database, rules: Ruleset): Snapshot {
  const cached = db.select().from(snapshots).get();
  return cached?.format === SNAPSHOT_FORMAT ? JSON.parse(cached.body) : fold(rules, readLog(db));
}

/** The choice that settled a decision, or null if no move has. */
export function settledAs(db: Database, decision: string): string | null {
  const first = db.select({ events: log.events }).from(log).where(eq(log.decision, decision)).get()
    ?.events[0];
  return first?.type === "choice-made" ? first.choice : null;
}

/** Up to `limit` of the events that a viewer may see, numbered as she counts them, from `after` + 1. */
export function readEvents(
  db: Database,
  rules: Ruleset,
  viewer: Viewer,
  after: number,
  limit: number,
): NumberedEvent[] {
  const seen = sql<number>`json_extract(${log.seen}, ${`$[${indexOf(viewer)}]`})`;
  // Searched from the end, where a polling client's cursor is.
  let { position, seq } = db
    .select({ position: log.position, seq: seen })
    .from(log)
    .where(sql`${seen} <= ${after}`)
    .orderBy(desc(log.position))
    .limit(1)
    .get() ?? { position: 0, seq: 0 };

  const events: NumberedEvent[] = [];
  while (events.length < limit) {
    const rows = db
      .select()
      .from(log)
      .where(gt(log.position, position))
      .orderBy(log.position)
      .limit(ROWS_AT_ONCE)
      .all();
    for (const row of rows) {
      position = row.position;
      for (const event of row.events) {
        if (maySee(rules, event, viewer) && ++seq > after) events.push({ seq, ...event });
      }
    }
    if (rows.length < ROWS_AT_ONCE) break;
  }
  return events.slice(0, limit);
}
