import { createHmac } from "node:crypto";
import { and, eq, isNotNull, lte, min } from "drizzle-orm";
import { deliveries, webhooks } from "../../../schema/tables/player.ts";
import type { Payload } from "../../../schema/webhooks.ts";
import type { Database } from "../../database.ts";
import { allowsLoopbackWebhooks, type Env, isLoopback } from "../../env.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../time.ts";
import { faultInAddress } from "./address.ts";
import { bodyOf } from "./formats.ts";
import { type DeliveryRow, findHook, type Hook } from "./hooks.ts";

// Sending, by the Standard Webhooks convention.

const TIMEOUT_MS = 10_000;
const AT_ONCE = 20;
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

const DONE = { dueAt: null, payload: null };

export function nextAttemptAt(db: Database): number {
  return (
    db
      .select({ at: min(deliveries.dueAt) })
      .from(deliveries)
      .where(isNotNull(deliveries.dueAt))
      .get()?.at ?? Infinity
  );
}

/** Gives the status, or why there was none. */
async function post(
  env: Env,
  { url, secret, format }: Hook,
  key: string,
  payload: Payload,
): Promise<number | string> {
  const fault = faultInAddress(url, allowsLoopbackWebhooks(env));
  if (fault) return fault;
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
  const request = new Request(url, {
    method: "POST",
    headers,
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  try {
    // On one machine the plain `fetch` reaches the mail server's network too, so a public name goes by a binding that cannot.
    const network = isLoopback(new URL(url).hostname) ? undefined : env.PUBLIC_INTERNET;
    const response = await (network ? network.fetch(request) : fetch(request));
    await response.body?.cancel();
    return response.status;
  } catch {
    return request.signal.aborted ? `No answer in ${TIMEOUT_MS / 1000} seconds.` : "No connection.";
  }
}

function record(db: Database, row: DeliveryRow, outcome: number | string): void {
  const hook = findHook(db, row.webhookId);
  if (!hook) return;
  const now = Date.now();
  const delivered = typeof outcome === "number" && outcome >= 200 && outcome < 300;
  const failingSince = delivered ? null : (hook.failingSince ?? now);
  const disabled =
    failingSince !== null && (hook.disabled || outcome === 410 || now - failingSince >= DISABLED_AFTER_MS);
  const wait = delivered || disabled || row.type === "ping" ? undefined : WAITS_MS[row.attempts];
  const state = delivered ? "delivered" : wait ? "pending" : "failed";
  db.transaction(() => {
    db.update(webhooks).set({ failingSince, disabled }).where(eq(webhooks.id, hook.id)).run();
    db.update(deliveries)
      .set({
        state,
        attempts: row.attempts + 1,
        outcome: String(outcome),
        ...(wait ? { dueAt: now + wait } : DONE),
      })
      .where(eq(deliveries.id, row.id))
      .run();
    // The receiver is back, so what it has missed need wait no longer.
    if (delivered && hook.failingSince !== null)
      db.update(deliveries)
        .set({ dueAt: now })
        .where(and(eq(deliveries.webhookId, hook.id), isNotNull(deliveries.dueAt)))
        .run();
    if (disabled)
      db.update(deliveries)
        .set({ state: "failed", ...DONE })
        .where(and(eq(deliveries.webhookId, hook.id), isNotNull(deliveries.dueAt)))
        .run();
  });
}

/** All at once, so that a slow receiver holds up no other. Receivers must not count on the order. */
export async function deliverDue(db: Database, env: Env): Promise<void> {
  const due = db
    .select()
    .from(deliveries)
    .where(lte(deliveries.dueAt, Date.now()))
    .orderBy(deliveries.dueAt)
    .limit(AT_ONCE)
    .all();
  const sending = due.map(async (row) => {
    const hook = findHook(db, row.webhookId);
    if (hook && row.payload) record(db, row, await post(env, hook, row.key, row.payload));
  });
  await Promise.all(sending);
}
