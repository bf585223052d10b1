import { z } from "zod";
import { ClubSummary } from "./club.ts";
import { Next } from "./game.ts";
import { Player } from "./player.ts";
import { RaceDay, Standing, Table } from "./season.ts";
import { CreatedWebhook, Delivery, NewWebhook, type PingPayload, payload, Webhook } from "./webhooks.ts";

// A club's webhooks have the shapes of a player's, with topics of their own.

export const ClubTopic = z.enum(["day.started", "day.ended", "season.over"]).meta({ id: "ClubWebhookTopic" });
export type ClubTopic = z.infer<typeof ClubTopic>;

export const NewClubWebhook = z
  .strictObject({
    ...NewWebhook.shape,
    events: z.array(ClubTopic).min(1, "Give at least one event.").max(9).default(ClubTopic.options),
  })
  .meta({ id: "NewClubWebhook" });
export type NewClubWebhook = z.infer<typeof NewClubWebhook>;
export type NewClubWebhookInput = z.input<typeof NewClubWebhook>;

export const ClubWebhook = z
  .object({ ...Webhook.shape, events: z.array(ClubTopic) })
  .meta({ id: "ClubWebhook" });
export type ClubWebhook = z.infer<typeof ClubWebhook>;

export const CreatedClubWebhook = z
  .object({ ...CreatedWebhook.shape, ...ClubWebhook.shape })
  .meta({ id: "CreatedClubWebhook" });
export type CreatedClubWebhook = z.infer<typeof CreatedClubWebhook>;

export const ClubWebhookList = z
  .object({ webhooks: z.array(ClubWebhook), next: Next })
  .meta({ id: "ClubWebhookList" });
export type ClubWebhookList = z.infer<typeof ClubWebhookList>;

export const ClubDelivery = z
  .object({ ...Delivery.shape, type: z.enum([...ClubTopic.options, "ping"]) })
  .meta({ id: "ClubDelivery" });
export type ClubDelivery = z.infer<typeof ClubDelivery>;

export const ClubDeliveryList = z
  .object({ deliveries: z.array(ClubDelivery), next: Next })
  .meta({ id: "ClubDeliveryList" });
export type ClubDeliveryList = z.infer<typeof ClubDeliveryList>;

const about = {
  club: ClubSummary,
  season: z.object({ id: z.string(), name: z.string(), raceDays: z.int().describe("How many it has.") }),
  url: z.string().describe("The season's page."),
};

const { day, courses, final } = RaceDay.shape;

const StandingInBrief = Standing.pick({ rank: true, player: true, points: true, rose: true });

export const CLUB_PAYLOADS = [
  payload("day.started", "DayStartedPayload", "A race day's tables were drawn, and their races began.", {
    ...about,
    day,
    courses,
    final,
    tables: z.array(z.object({ id: Table.shape.id, table: Table.shape.table, players: z.array(Player) })),
  }),
  payload("day.ended", "DayEndedPayload", "The last race of a race day ended.", {
    ...about,
    day,
    standings: z
      .array(
        StandingInBrief.extend({
          dayPoints: z.number().nullable().describe("Null with no result that day."),
        }),
      )
      .describe("The leader first."),
  }),
  payload("season.over", "SeasonOverPayload", "A season was finished or cancelled.", {
    ...about,
    cancelled: z.boolean(),
    winners: z.array(Player).describe("Empty if it was cancelled, or nobody has a result."),
    standings: z.array(StandingInBrief).describe("The leader first."),
  }),
] as const;
export type ClubPayload = z.infer<(typeof CLUB_PAYLOADS)[number] | typeof PingPayload>;
