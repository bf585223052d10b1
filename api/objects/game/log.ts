import { and, desc, eq, gt, gte, lt, type SQL, sql } from "drizzle-orm";
import { isRunning } from "../../../schema/api/game.ts";
import type { GameCreated, GameEvent, NumberedEvent } from "../../../schema/rulesets.ts";
import { log, snapshot as snapshots } from "../../../schema/tables/game.ts";
import { evolve, fold } from "../../engine/fold.ts";
import { termsOf } from "../../engine/rematch.ts";
import type { LogRules } from "../../engine/ruleset.ts";
import {
  maySee,
  SNAPSHOT_FORMAT,
  type Snapshot,
  type Viewer,
  viewerAt,
  viewerIndex,
} from "../../engine/snapshot.ts";
import type { Step } from "../../engine/step.ts";
import { type Database, prepared } from "../../platform/database.ts";
import { paceRead } from "../../platform/fair-share/reads.ts";
import { must } from "../../platform/outcome.ts";
import { timestamp } from "../../platform/time.ts";

const ROWS_AT_ONCE = 100;
/** A row holds 2 MB at most, and a whole stage ridden on orders can be more. */
const EVENTS_PER_ROW = 500;
export const EVENTS_PER_SLICE = 300;
/** The work of folding one event, with its share of storing the snapshot. */
export const WORK_PER_EVENT_FOLDED = 0.02;

/** The choice that a log row is indexed by. Any later choice in a step was forced, so nobody was shown its decision. */
function firstChoiceIn(events: readonly GameEvent[]): { decision: string; choice: string } | undefined {
  return events.find((event) => event.type === "choice-made");
}

const { placeholder } = sql;

const insertRow = prepared((db) =>
  db
    .insert(log)
    .values({
      position: placeholder("position"),
      at: placeholder("at"),
      decision: placeholder("decision"),
      seen: placeholder("seen"),
      events: placeholder("events"),
    })
    .prepare(),
);

const keepSnapshot = prepared((db) =>
  db
    .insert(snapshots)
    .values({ id: 1, format: SNAPSHOT_FORMAT, body: placeholder("body") })
    .onConflictDoUpdate({ target: snapshots.id, set: { format: SNAPSHOT_FORMAT, body: sql`excluded.body` } })
    .prepare(),
);

export function append(db: Database, rules: LogRules, { events, snapshot }: Step, at: number): void {
  // Rows are written from the last one back, because the snapshot gives the counts at the end.
  let { position, seen } = snapshot;
  for (let end = events.length; end > 0; end -= EVENTS_PER_ROW) {
    const row = events.slice(Math.max(0, end - EVENTS_PER_ROW), end);
    insertRow(db).run({ position, at, decision: firstChoiceIn(row)?.decision ?? null, seen, events: row });
    if (row.length === end) break;
    position -= row.length;
    seen = seen.map(
      (count, index) => count - row.filter((event) => maySee(rules, event, viewerAt(index))).length,
    );
  }
  keepSnapshot(db).run({ body: JSON.stringify(snapshot) });
}

/** The next few hundred events after a position, in whole rows, and the position at their end. */
export function readSlice(db: Database, after: number): { events: GameEvent[]; end: number } {
  const follows = gt(log.position, after);
  const firstRow = sql`(SELECT min(${log.position}) FROM ${log} WHERE ${follows})`;
  const rows = db
    .select({ position: log.position, events: log.events })
    .from(log)
    .where(and(follows, sql`${log.position} <= max(${after + EVENTS_PER_SLICE}, ${firstRow})`))
    .orderBy(log.position)
    .all();
  return { events: rows.flatMap((row) => row.events), end: rows.at(-1)?.position ?? after };
}

/** The game's first event, with any change that the host has made to it in the lobby. */
export function readCreated(db: Database, { changedAt }: Snapshot): GameCreated {
  const [first] =
    db.select({ events: log.events }).from(log).orderBy(log.position).limit(1).get()?.events ?? [];
  const created = must(first?.type === "game-created" ? first : null, "a log that begins with game-created");
  if (changedAt === null) return created;
  const row = db.select().from(log).where(gte(log.position, changedAt)).orderBy(log.position).limit(1).get();
  const change = row?.events.find((event) => event.type === "game-changed");
  return { ...created, ...termsOf(must(change, "a logged change")) };
}

/** The stored snapshot; null if it is missing, of another format, or damaged. */
function storedSnapshot(db: Database): Snapshot | null {
  const stored = db.select().from(snapshots).get();
  try {
    return stored?.format === SNAPSHOT_FORMAT ? JSON.parse(stored.body) : null;
  } catch {
    return null;
  }
}

/** The game's snapshot, rebuilt from the log in slices if need be. Each slice is saved, so a rebuild that is cut short carries on. */
export async function readSnapshot(db: Database, rules: LogRules): Promise<Snapshot> {
  for (let snapshot = storedSnapshot(db); ; ) {
    const { events, end } = readSlice(db, snapshot?.position ?? 0);
    if (events.length === 0) return must(snapshot, "a log");
    await paceRead(events.length * WORK_PER_EVENT_FOLDED);
    const folded: Snapshot = snapshot
      ? events.reduce((soFar, event) => evolve(rules, soFar, event), snapshot)
      : fold(rules, events);
    snapshot = { ...folded, position: end };
    keepSnapshot(db).run({ body: JSON.stringify(snapshot) });
  }
}

/** The choice that settled a decision, or null if no move has. */
export function settledAs(db: Database, decision: string): string | null {
  const row = db.select({ events: log.events }).from(log).where(eq(log.decision, decision)).get();
  return firstChoiceIn(row?.events ?? [])?.choice ?? null;
}

const seenBy = (viewer: Viewer): SQL<number> =>
  sql`json_extract(${log.seen}, ${`$[${viewerIndex(viewer)}]`})`;

/** A viewer's `seq` just before the move that settled a decision; null if no move has. */
export function seqBefore(db: Database, viewer: Viewer, decision: string): number | null {
  const settling = db.select({ position: log.position }).from(log).where(eq(log.decision, decision)).get();
  if (!settling) return null;
  const before = db
    .select({ seq: seenBy(viewer) })
    .from(log)
    .where(lt(log.position, settling.position));
  return before.orderBy(desc(log.position)).limit(1).get()?.seq ?? 0;
}

const rowAfter = prepared((db) =>
  db
    .select({ at: log.at })
    .from(log)
    .where(gt(log.position, placeholder("position")))
    .orderBy(log.position)
    .limit(1)
    .prepare(),
);

/** When the event that follows a position happened. */
export function timeAfter(db: Database, position: number): number {
  return rowAfter(db).get({ position })?.at ?? 0;
}

/** When a game finished or was called off, which is its log's last event; null while it is running. */
export function finishedAt(db: Database, snapshot: Snapshot): string | null {
  return isRunning(snapshot) ? null : timestamp(timeAfter(db, snapshot.position - 1));
}

/** When the event that a viewer counts as `seq` happened. */
export function timeOf(db: Database, viewer: Viewer, seq: number): number {
  const before = db
    .select({ position: log.position })
    .from(log)
    .where(sql`${seenBy(viewer)} < ${seq}`)
    .orderBy(desc(log.position))
    .limit(1)
    .get();
  return timeAfter(db, before?.position ?? 0);
}

/** Up to `limit` of the events that a viewer may see, numbered as she counts them, from `after` + 1. */
export function readEvents(
  db: Database,
  rules: LogRules,
  viewer: Viewer,
  after: number,
  limit: number,
): NumberedEvent[] {
  const seen = seenBy(viewer);
  // The log is searched from the end, where a polling client's cursor is.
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
