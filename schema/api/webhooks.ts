import { z } from "zod";
import { MyGame, Next } from "./game.ts";

export const Topic = z.enum(["turn.started", "round.played", "game.over"]).meta({ id: "WebhookTopic" });
export type Topic = z.infer<typeof Topic>;

const Format = z
  .enum(["json", "discord", "slack"])
  .describe("`discord` and `slack` send a sentence, in the shape that their incoming webhooks take.");

export const NewWebhook = z
  .strictObject({
    url: z.string().trim().max(2_000).describe("A public https address."),
    events: z.array(Topic).min(1, "Give at least one event.").max(9).default(Topic.options),
    format: Format.default("json"),
  })
  .meta({ id: "NewWebhook" });
export type NewWebhook = z.infer<typeof NewWebhook>;

export const Webhook = z
  .object({
    id: z.string(),
    url: z.string(),
    events: z.array(Topic),
    format: Format,
    createdAt: z.iso.datetime(),
    failingSince: z.iso.datetime().nullable(),
    disabled: z
      .boolean()
      .describe("After a 410, or three days of failure. A ping that gets through enables it again."),
  })
  .meta({ id: "Webhook" });
export type Webhook = z.infer<typeof Webhook>;

export const CreatedWebhook = z
  .object({ ...Webhook.shape, secret: z.string().describe("Signs each delivery. Shown once.") })
  .meta({ id: "CreatedWebhook" });
export type CreatedWebhook = z.infer<typeof CreatedWebhook>;

export const WebhookList = z.object({ webhooks: z.array(Webhook), next: Next }).meta({ id: "WebhookList" });
export type WebhookList = z.infer<typeof WebhookList>;

const about = {
  game: MyGame.describe("As it stood when this was raised."),
  url: z.string().describe("The race's page."),
};

export function payload<Type extends string, Data extends z.ZodRawShape>(
  type: Type,
  id: string,
  description: string,
  data: Data,
) {
  return z
    .object({ type: z.literal(type), timestamp: z.iso.datetime(), data: z.object(data) })
    .meta({ id, description });
}

export const PingPayload = payload("ping", "PingPayload", "You asked for a test.", {});

export const PAYLOADS = [
  payload("turn.started", "TurnStartedPayload", "A game began to wait for you.", about),
  payload("round.played", "RoundPlayedPayload", "A round was ridden in a game that you play or host.", {
    ...about,
    round: z.int().describe("Counted from 1, through all of the game's stages."),
  }),
  payload("game.over", "GameOverPayload", "A game that you play or host was finished or called off.", about),
  PingPayload,
] as const;
export type Payload = z.infer<(typeof PAYLOADS)[number]>;

export const Delivery = z
  .object({
    id: z.string().describe("Its `webhook-id` header."),
    type: z.enum([...Topic.options, "ping"]),
    createdAt: z.iso.datetime(),
    state: z.enum(["pending", "delivered", "failed"]),
    attempts: z.int(),
    outcome: z.string().nullable().describe("Of the latest attempt: a status code, or why there was none."),
    nextAttemptAt: z.iso.datetime().nullable(),
  })
  .meta({ id: "Delivery" });
export type Delivery = z.infer<typeof Delivery>;

export const DeliveryList = z
  .object({ deliveries: z.array(Delivery), next: Next })
  .meta({ id: "DeliveryList" });
export type DeliveryList = z.infer<typeof DeliveryList>;
