import { z } from "zod";
import {
  ClubDelivery,
  ClubDeliveryList,
  ClubWebhookList,
  CreatedClubWebhook,
  NewClubWebhook,
} from "../../../schema/api/club-webhooks.ts";
import { Paging } from "../../../schema/api/game.ts";
import { callClub } from "../call-object.ts";
import { signedInPlayer } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { siteOf } from "../site.ts";
import { CLUB_ROUTE, ClubParams, ORGANISER_PROBLEMS } from "./clubs.ts";
import { checkWebhookUrl } from "./webhooks.ts";

const shared = { ...CLUB_ROUTE, tags: ["Webhooks"], description: "For an organiser." };
const params = ClubParams.extend({ webhook: z.string().describe("The webhook's id.") });

export const clubWebhooks = router();

clubWebhooks.openapi(
  {
    ...shared,
    method: "get",
    path: "/v1/clubs/{id}/webhooks",
    operationId: "listClubWebhooks",
    summary: "List a club's webhooks",
    request: { params: ClubParams, query: Paging },
    responses: {
      200: json(ClubWebhookList, "A page of webhooks, oldest first."),
      ...problems(...ORGANISER_PROBLEMS, "invalid-input"),
    },
  },
  async (c) => {
    const [by, { id }, paging] = [await signedInPlayer(c), c.req.valid("param"), c.req.valid("query")];
    return c.json(
      await callClub<ClubWebhookList>(c.env, id, (club) => club.listWebhooks(by.id, paging)),
      200,
    );
  },
);

clubWebhooks.openapi(
  {
    ...shared,
    method: "post",
    path: "/v1/clubs/{id}/webhooks",
    operationId: "createClubWebhook",
    summary: "Have a club's news sent to its chat, or to a program",
    description: "For an organiser. The webhook is the club's, and stays when she leaves.",
    request: {
      params: ClubParams,
      body: { ...json(NewClubWebhook, "Where to, and of what."), required: true },
    },
    responses: {
      201: json(CreatedClubWebhook, "The webhook, with its secret."),
      ...problems(...ORGANISER_PROBLEMS, "too-many-held", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const [by, { id }, request] = [await signedInPlayer(c), c.req.valid("param"), c.req.valid("json")];
    checkWebhookUrl(c.env, request.url);
    const hookId = crypto.randomUUID();
    return c.json(
      await callClub<CreatedClubWebhook>(c.env, id, (club) =>
        club.addWebhook(by.id, hookId, request, siteOf(c)),
      ),
      201,
    );
  },
);

clubWebhooks.openapi(
  {
    ...shared,
    method: "delete",
    path: "/v1/clubs/{id}/webhooks/{webhook}",
    operationId: "deleteClubWebhook",
    summary: "Delete a club's webhook",
    request: { params },
    responses: {
      204: { description: "It is gone, with its deliveries." },
      ...problems(...ORGANISER_PROBLEMS),
    },
  },
  async (c) => {
    const [by, { id, webhook }] = [await signedInPlayer(c), c.req.valid("param")];
    await callClub(c.env, id, (club) => club.deleteWebhook(by.id, webhook));
    return c.body(null, 204);
  },
);

clubWebhooks.openapi(
  {
    ...shared,
    method: "post",
    path: "/v1/clubs/{id}/webhooks/{webhook}/ping",
    operationId: "pingClubWebhook",
    summary: "Send a test to a club's webhook",
    description: "For an organiser. It is tried once, and its outcome appears among the deliveries.",
    request: { params },
    responses: {
      202: json(ClubDelivery, "The delivery, which is on its way."),
      ...problems(...ORGANISER_PROBLEMS),
    },
  },
  async (c) => {
    const [by, { id, webhook }] = [await signedInPlayer(c), c.req.valid("param")];
    await limitStrictly(c, "pingsByPlayer", by.id);
    return c.json(await callClub<ClubDelivery>(c.env, id, (club) => club.pingWebhook(by.id, webhook)), 202);
  },
);

clubWebhooks.openapi(
  {
    ...shared,
    method: "get",
    path: "/v1/clubs/{id}/webhooks/{webhook}/deliveries",
    operationId: "listClubDeliveries",
    summary: "See what a club's webhook was sent, and how it went",
    request: { params, query: Paging },
    responses: {
      200: json(ClubDeliveryList, "A page of the latest 500, newest first."),
      ...problems(...ORGANISER_PROBLEMS, "invalid-input"),
    },
  },
  async (c) => {
    const [by, { id, webhook }, paging] = [
      await signedInPlayer(c),
      c.req.valid("param"),
      c.req.valid("query"),
    ];
    return c.json(
      await callClub<ClubDeliveryList>(c.env, id, (club) => club.listDeliveries(by.id, webhook, paging)),
      200,
    );
  },
);
