import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Paging } from "../../../schema/api/game.ts";
import type { Delivery, NewWebhook, Webhook } from "../../../schema/api/webhooks.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { type AnyTopic, deliveries, webhooks } from "../../../schema/tables/common/webhooks.ts";
import type { Database } from "../../platform/database.ts";
import { accept, must, type Outcome, type Refusal, refuse } from "../../platform/outcome.ts";
import { earliestFirst, latestFirst, pageOfAll } from "../../platform/paging.ts";
import { timestamp, timestampOrNull } from "../../platform/time.ts";
import { countHooks, type DeliveryRow, enqueue, findHook, type Hook, webhookOutbox } from "./hooks.ts";

type WithTopics<Shape, Topic> = Omit<Shape, "events"> & { events: Topic[] };
type DeliveryOf<Topic> = Omit<Delivery, "type"> & { type: Topic | "ping" };

/** What the owner of some webhooks can do with them. An object stores only its own kind's topics, as the casts rely on. */
export class HookList<Topic extends AnyTopic> {
  readonly #tooMany: Refusal;
  readonly #missing: Refusal;

  /** `missing` is the refusal for an id that names none. */
  constructor(owner: "player" | "club", missing: Refusal) {
    this.#tooMany = refuse(
      "too-many-held",
      `A ${owner} has at most ${LIMITS.webhooks} webhooks. Delete one first.`,
    );
    this.#missing = missing;
  }

  add(
    db: Database,
    id: string,
    request: WithTopics<NewWebhook, Topic>,
    site: string,
  ): Outcome<WithTopics<Webhook, Topic> & { secret: string }> {
    if (!findHook(db, id) && countHooks(db) >= LIMITS.webhooks) return this.#tooMany;
    const secret = `whsec_${randomBytes(32).toString("base64")}`;
    db.insert(webhooks)
      .values({ id, ...request, events: [...new Set(request.events)], secret, site, createdAt: Date.now() })
      .onConflictDoNothing()
      .run();
    const hook = must(findHook(db, id), "a webhook");
    return accept({ ...this.#webhookOf(hook), secret: hook.secret });
  }

  list(db: Database, paging: Paging): { webhooks: WithTopics<Webhook, Topic>[]; next: string | null } {
    const rows = db
      .select()
      .from(webhooks)
      .all()
      .map((hook) => ({ rank: earliestFirst(hook.createdAt) + hook.id, entry: this.#webhookOf(hook) }));
    const { entries, next } = pageOfAll(rows, paging);
    return { webhooks: entries, next };
  }

  delete(db: Database, id: string): Outcome<null> {
    if (!findHook(db, id)) return this.#missing;
    db.delete(deliveries).where(eq(deliveries.webhookId, id)).run();
    db.delete(webhooks).where(eq(webhooks.id, id)).run();
    webhookOutbox.dropAll(db, id);
    return accept(null);
  }

  ping(db: Database, id: string): Outcome<DeliveryOf<Topic>> {
    const hook = findHook(db, id);
    if (!hook) return this.#missing;
    return accept(
      this.#deliveryOf(db, enqueue(db, hook, { type: "ping", timestamp: timestamp(Date.now()), data: {} })),
    );
  }

  deliveries(
    db: Database,
    id: string,
    paging: Paging,
  ): Outcome<{ deliveries: DeliveryOf<Topic>[]; next: string | null }> {
    if (!findHook(db, id)) return this.#missing;
    const rows = db.select().from(deliveries).where(eq(deliveries.webhookId, id)).all();
    const { entries, next } = pageOfAll(
      rows.map((row) => ({ rank: latestFirst(row.id), entry: row })),
      paging,
    );
    return accept({ deliveries: entries.map((row) => this.#deliveryOf(db, row)), next });
  }

  #webhookOf({
    id,
    url,
    events,
    format,
    createdAt,
    failingSince,
    disabled,
  }: Hook): WithTopics<Webhook, Topic> {
    return {
      id,
      url,
      events: events as Topic[],
      format,
      createdAt: timestamp(createdAt),
      failingSince: timestampOrNull(failingSince),
      disabled,
    };
  }

  #deliveryOf(
    db: Database,
    { key, type, createdAt, state, attempts, outcome }: DeliveryRow,
  ): DeliveryOf<Topic> {
    const item = state === "pending" ? webhookOutbox.find(db, key) : undefined;
    return {
      id: key,
      type: type as Topic | "ping",
      createdAt: timestamp(createdAt),
      state,
      attempts,
      outcome,
      nextAttemptAt: item ? timestamp(Math.max(item.dueAt, createdAt)) : null,
    };
  }
}
