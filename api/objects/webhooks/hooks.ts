import { randomBytes } from "node:crypto";
import { and, desc, eq, notInArray } from "drizzle-orm";
import type { Paging } from "../../../schema/api/game.ts";
import type {
  CreatedWebhook,
  Delivery,
  DeliveryList,
  NewWebhook,
  Payload,
  Webhook,
  WebhookList,
} from "../../../schema/api/webhooks.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { deliveries, webhooks } from "../../../schema/tables/common/webhooks.ts";
import { type Database, prepared } from "../../platform/database.ts";
import { Outbox } from "../../platform/outbox/outbox.ts";
import { accept, must, type Outcome, refuse } from "../../platform/outcome.ts";
import { earliestFirst, latestFirst, pageOfAll } from "../../platform/paging.ts";
import { timestamp } from "../../platform/time.ts";

// A player's webhooks, and the deliveries that are queued for them.

export type Hook = typeof webhooks.$inferSelect;
export type DeliveryRow = typeof deliveries.$inferSelect;

/** An item has its delivery's key, and is for its webhook's id. */
export const webhookOutbox = new Outbox<object>("webhook");

const NO_SUCH_HOOK = refuse("not-found", "You have no webhook with this id.", "id");
/** A webhook keeps this many deliveries, so a receiver that is down loses its oldest deliveries, sent or not. */
const DELIVERIES_KEPT = 500;

function webhookOf({ id, url, events, format, createdAt, failingSince, disabled }: Hook): Webhook {
  return {
    id,
    url,
    events,
    format,
    createdAt: timestamp(createdAt),
    failingSince: failingSince === null ? null : timestamp(failingSince),
    disabled,
  };
}

function deliveryOf(db: Database, { key, type, createdAt, state, attempts, outcome }: DeliveryRow): Delivery {
  const item = state === "pending" ? webhookOutbox.find(db, key) : undefined;
  return {
    id: key,
    type,
    createdAt: timestamp(createdAt),
    state,
    attempts,
    outcome,
    nextAttemptAt: item ? timestamp(Math.max(item.dueAt, createdAt)) : null,
  };
}

export const findHook = (db: Database, id: string): Hook | undefined =>
  db.select().from(webhooks).where(eq(webhooks.id, id)).get();

export const countHooks = (db: Database): number => db.select().from(webhooks).all().length;

export function addHook(
  db: Database,
  id: string,
  request: NewWebhook,
  site: string,
): Outcome<CreatedWebhook> {
  if (!findHook(db, id) && countHooks(db) >= LIMITS.webhooks)
    return refuse("too-many-held", `A player has at most ${LIMITS.webhooks} webhooks. Delete one first.`);
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  db.insert(webhooks)
    .values({ id, ...request, events: [...new Set(request.events)], secret, site, createdAt: Date.now() })
    .onConflictDoNothing()
    .run();
  const hook = must(findHook(db, id), "a webhook");
  return accept({ ...webhookOf(hook), secret: hook.secret });
}

export function listHooks(db: Database, paging: Paging): WebhookList {
  const rows = db
    .select()
    .from(webhooks)
    .all()
    .map((hook) => ({ rank: earliestFirst(hook.createdAt) + hook.id, entry: webhookOf(hook) }));
  const { entries, next } = pageOfAll(rows, paging);
  return { webhooks: entries, next };
}

export function deleteHook(db: Database, id: string): Outcome<null> {
  if (!findHook(db, id)) return NO_SUCH_HOOK;
  db.delete(deliveries).where(eq(deliveries.webhookId, id)).run();
  db.delete(webhooks).where(eq(webhooks.id, id)).run();
  webhookOutbox.dropAll(db, id);
  return accept(null);
}

export function deleteAllHooks(db: Database): void {
  for (const table of [webhooks, deliveries]) db.delete(table).run();
  webhookOutbox.dropAll(db);
}

export function listDeliveries(db: Database, id: string, paging: Paging): Outcome<DeliveryList> {
  if (!findHook(db, id)) return NO_SUCH_HOOK;
  const rows = db.select().from(deliveries).where(eq(deliveries.webhookId, id)).all();
  const { entries, next } = pageOfAll(
    rows.map((row) => ({ rank: latestFirst(row.id), entry: row })),
    paging,
  );
  return accept({ deliveries: entries.map((row) => deliveryOf(db, row)), next });
}

export function enqueue(db: Database, { id: webhookId, heldUntil }: Hook, payload: Payload): DeliveryRow {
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

export function ping(db: Database, id: string): Outcome<Delivery> {
  const hook = findHook(db, id);
  return hook
    ? accept(deliveryOf(db, enqueue(db, hook, { type: "ping", timestamp: timestamp(Date.now()), data: {} })))
    : NO_SUCH_HOOK;
}

const enabled = prepared((db) => db.select().from(webhooks).where(eq(webhooks.disabled, false)).prepare());

export const liveHooks = (db: Database): Hook[] => enabled(db).all();
