import { createHmac } from "node:crypto";
import { and, eq } from "drizzle-orm";
import type { Delivery } from "../../../schema/api/webhooks.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { type AnyPayload, deliveries, webhooks } from "../../../schema/tables/common/webhooks.ts";
import { allowsLoopbackWebhooks, type Bindings, isLoopback } from "../../platform/bindings.ts";
import type { Database } from "../../platform/database.ts";
import type { Item, OutboxHandler } from "../../platform/outbox/outbox.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../platform/time.ts";
import { TimedOut } from "../../platform/timeout.ts";
import { whyUrlIsRefused } from "./allowed-urls.ts";
import { bodyOf } from "./formats.ts";
import { findHook, type Hook, webhookOutbox } from "./hooks.ts";

// Sending webhooks, by the Standard Webhooks convention.

const TIMEOUT_MS = 10_000;
/** The waits between attempts. Together they pass the time after which a webhook is disabled. */
const WAITS_MS = [
  1_000,
  5_000,
  30_000,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  5 * HOUR_MS,
  17 * HOUR_MS,
  DAY_MS,
  DAY_MS,
];
const DISABLED_AFTER_MS = 3 * DAY_MS;

/** A longer `Retry-After` is cut to this. */
const LONGEST_HOLD_MS = DAY_MS;

/** An attempt that failed. Its message is the delivery's `outcome`: the status, or why there was none. */
class NotDelivered extends Error {
  readonly response: Response | undefined;

  constructor(outcome: string, response?: Response) {
    super(outcome);
    this.response = response;
  }
}

/** Gives the status of a success. */
async function post(
  env: Bindings,
  { url, secret, format }: Hook,
  key: string,
  payload: AnyPayload,
  signal: AbortSignal,
): Promise<number> {
  const fault = whyUrlIsRefused(url, allowsLoopbackWebhooks(env));
  if (fault) throw new NotDelivered(fault);
  const body = JSON.stringify(bodyOf(payload, format));
  const sentAt = String(Math.floor(Date.now() / 1000));
  const signature = createHmac("sha256", Buffer.from(secret.replace("whsec_", ""), "base64"))
    .update(`${key}.${sentAt}.${body}`)
    .digest("base64");
  const headers = {
    "content-type": "application/json",
    "user-agent": "Gruppetto",
    "webhook-id": key,
    "webhook-timestamp": sentAt,
    "webhook-signature": `v1,${signature}`,
  };
  const request = new Request(url, { method: "POST", headers, body, redirect: "manual", signal });
  // On one machine the plain `fetch` reaches the mail server's network too, so a public name goes by a binding that cannot.
  const network = isLoopback(new URL(url).hostname) ? undefined : env.PUBLIC_INTERNET;
  const response = await (network ? network.fetch(request) : fetch(request)).catch(() => {
    throw new NotDelivered("No connection.");
  });
  await response.body?.cancel();
  if (!response.ok) throw new NotDelivered(String(response.status), response);
  return response.status;
}

/** When a receiver asks to be tried again, in seconds or as a date; 0 if it does not. */
function retryAfterOf(response: Response | undefined): number {
  const asked = response?.headers.get("retry-after")?.trim() ?? "";
  const at = /^\d+(\.\d+)?$/.test(asked) ? Date.now() + 1000 * Number(asked) : Date.parse(asked);
  return Math.min(Math.ceil(at) || 0, Date.now() + LONGEST_HOLD_MS);
}

/** Discord answers 404 for a deleted webhook, and bans senders who go on using one. */
function isGone({ format, url }: Hook, status: number | undefined): boolean {
  const isDiscord = format === "discord" || /(^|\.)discord(app)?\.com$/.test(new URL(url).hostname);
  return status === 410 || (status === 404 && isDiscord);
}

const findDelivery = (db: Database, key: string): typeof deliveries.$inferSelect | undefined =>
  db.select().from(deliveries).where(eq(deliveries.key, key)).get();

function recordAttempt(db: Database, item: Item<object>, state: Delivery["state"], outcome: string): void {
  db.update(deliveries)
    .set({ state, outcome, attempts: item.attempts + 1, ...(state !== "pending" && { payload: null }) })
    .where(eq(deliveries.key, item.key))
    .run();
}

function recordSuccess(db: Database, hook: Hook, item: Item<object>, status: number): void {
  recordAttempt(db, item, "delivered", String(status));
  if (hook.failingSince === null) return;
  db.update(webhooks).set({ failingSince: null, disabled: false }).where(eq(webhooks.id, hook.id)).run();
  webhookOutbox.retryNow(db, hook.id);
}

/** Gives the time of the next attempt, or null if there is to be none. */
function recordFailure(db: Database, hook: Hook, item: Item<object>, error: unknown): number | null {
  const now = Date.now();
  const response = error instanceof NotDelivered ? error.response : undefined;
  const failingSince = hook.failingSince ?? now;
  const disabled = hook.disabled || isGone(hook, response?.status) || now - failingSince >= DISABLED_AFTER_MS;
  const heldUntil = retryAfterOf(response);
  const wait = disabled || findDelivery(db, item.key)?.type === "ping" ? undefined : WAITS_MS[item.attempts];
  const isExplained = error instanceof NotDelivered || error instanceof TimedOut;

  db.update(webhooks).set({ failingSince, disabled, heldUntil }).where(eq(webhooks.id, hook.id)).run();
  recordAttempt(db, item, wait ? "pending" : "failed", isExplained ? error.message : "No connection.");
  webhookOutbox.holdUntil(db, hook.id, heldUntil);
  if (disabled) {
    db.update(deliveries)
      .set({ state: "failed", payload: null })
      .where(and(eq(deliveries.webhookId, hook.id), eq(deliveries.state, "pending")))
      .run();
    webhookOutbox.dropAll(db, hook.id);
  }
  return wait ? Math.max(now + wait, heldUntil) : null;
}

/** One request at a time to each webhook. With a player's mail, that is within the six connections that Cloudflare allows. */
export const webhookHandler = (db: Database, env: Bindings): OutboxHandler =>
  webhookOutbox.handledBy({
    timeoutMs: TIMEOUT_MS,
    atOnce: LIMITS.webhooks,
    async deliver(item, { signal }) {
      const [hook, payload] = [findHook(db, item.to), findDelivery(db, item.key)?.payload];
      if (!hook || !payload) return;
      const status = await post(env, hook, item.key, payload, signal);
      db.transaction(() => recordSuccess(db, hook, item, status));
    },
    failed(item, error) {
      const hook = findHook(db, item.to);
      return hook ? recordFailure(db, hook, item, error) : null;
    },
  });
