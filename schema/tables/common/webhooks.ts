import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ClubPayload } from "../../api/club-webhooks.ts";
import type { Delivery, Payload, Webhook } from "../../api/webhooks.ts";

// The tables of any object that sends webhooks.

export type AnyPayload = Payload | ClubPayload;
export type AnyTopic = Exclude<AnyPayload["type"], "ping">;

export const webhooks = sqliteTable("webhooks", {
  id: text("id").primaryKey(),
  url: text("url").notNull(),
  events: text("events", { mode: "json" }).$type<AnyTopic[]>().notNull(),
  format: text("format").$type<Webhook["format"]>().notNull(),
  /** The secret is kept readable, because deliveries are signed with it. */
  secret: text("secret").notNull(),
  /** Where the webhook's links lead if there is no `PUBLIC_URL`. */
  site: text("site").notNull(),
  createdAt: integer("created_at").notNull(),
  failingSince: integer("failing_since"),
  disabled: integer("disabled", { mode: "boolean" }).notNull().default(false),
  /** The end of the receiver's latest `Retry-After`. */
  heldUntil: integer("held_until").notNull().default(0),
});

/** A webhook's latest deliveries. Each pending delivery has an item in the outbox, under the same key. */
export const deliveries = sqliteTable("deliveries", {
  id: integer("id").primaryKey(),
  /** The delivery's `webhook-id`. */
  key: text("key").notNull(),
  webhookId: text("webhook_id").notNull(),
  type: text("type").$type<AnyPayload["type"]>().notNull(),
  createdAt: integer("created_at").notNull(),
  /** The payload is null once the delivery is done, so that the row keeps nobody's name. */
  payload: text("payload", { mode: "json" }).$type<AnyPayload>(),
  state: text("state").$type<Delivery["state"]>().notNull().default("pending"),
  attempts: integer("attempts").notNull().default(0),
  outcome: text("outcome"),
});
