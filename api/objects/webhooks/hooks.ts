import { and, desc, eq, notInArray } from "drizzle-orm";
import { type AnyPayload, deliveries, webhooks } from "../../../schema/tables/common/webhooks.ts";
import { type Database, prepared } from "../../platform/database.ts";
import { Outbox } from "../../platform/outbox/outbox.ts";

// The webhooks of a player or a club, and the deliveries that are queued for them.

export type Hook = typeof webhooks.$inferSelect;
export type DeliveryRow = typeof deliveries.$inferSelect;

/** An item has its delivery's key, and is for its webhook's id. */
export const webhookOutbox = new Outbox<object>("webhook");

/** A webhook keeps this many deliveries, so a receiver that is down loses its oldest deliveries, sent or not. */
const DELIVERIES_KEPT = 500;

export const findHook = (db: Database, id: string): Hook | undefined =>
  db.select().from(webhooks).where(eq(webhooks.id, id)).get();

export const countHooks = (db: Database): number => db.select().from(webhooks).all().length;

export function deleteAllHooks(db: Database): void {
  for (const table of [webhooks, deliveries]) db.delete(table).run();
  webhookOutbox.dropAll(db);
}

export function enqueue(db: Database, { id: webhookId, heldUntil }: Hook, payload: AnyPayload): DeliveryRow {
  const row = db
    .insert(deliveries)
    .values({
      key: `msg_${crypto.randomUUID()}`,
      webhookId,
      type: payload.type,
      payload,
      createdAt: Date.now(),
    })
    .returning()
    .get();
  const its = eq(deliveries.webhookId, webhookId);
  const latest = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(its)
    .orderBy(desc(deliveries.id))
    .limit(DELIVERIES_KEPT);
  const dropped = db
    .delete(deliveries)
    .where(and(its, notInArray(deliveries.id, latest)))
    .returning({ key: deliveries.key })
    .all();
  for (const { key } of dropped) webhookOutbox.drop(db, [key]);
  // A ping goes ahead of any backlog, as someone is watching for it.
  const dueAt = Math.max(heldUntil, payload.type === "ping" ? 0 : Date.now());
  webhookOutbox.add(db, { to: webhookId, key: row.key, body: {}, dueAt });
  return row;
}

const enabled = prepared((db) => db.select().from(webhooks).where(eq(webhooks.disabled, false)).prepare());

export const liveHooks = (db: Database): Hook[] => enabled(db).all();
