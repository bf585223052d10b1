import { z } from "zod";
import { CLUB_PAYLOADS } from "../../../schema/api/club-webhooks.ts";
import { Paging } from "../../../schema/api/game.ts";
import {
  CreatedWebhook,
  Delivery,
  DeliveryList,
  NewWebhook,
  PAYLOADS,
  WebhookList,
} from "../../../schema/api/webhooks.ts";
import { whyUrlIsRefused } from "../../objects/webhooks/allowed-urls.ts";
import { allowsLoopbackWebhooks, type Bindings } from "../../platform/bindings.ts";
import { invalid } from "../../platform/outcome.ts";
import { callPlayer } from "../call-object.ts";
import { signedInPlayer, TOKEN_NEEDED } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems, Refused, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";
import { siteOf } from "../site.ts";

const shared = { tags: ["Webhooks"], security: TOKEN_NEEDED };
const params = z.object({ id: z.string().describe("The webhook's id.") });

export function checkWebhookUrl(env: Bindings, url: string): void {
  const fault = whyUrlIsRefused(url, allowsLoopbackWebhooks(env));
  if (fault) throw new Refused(invalid("url", fault));
}

export const webhooks = router();

webhooks.openapi(
  {
    ...shared,
    method: "get",
    path: "/v1/me/webhooks",
    operationId: "listWebhooks",
    summary: "List your webhooks",
    request: { query: Paging },
    responses: {
      200: json(WebhookList, "A page of webhooks, oldest first."),
      ...problems("unauthenticated", "invalid-input"),
    },
  },
  async (c) =>
    c.json(
      await callPlayer(c.env, (await signedInPlayer(c)).id, (player) =>
        player.listWebhooks(c.req.valid("query")),
      ),
      200,
    ),
);

webhooks.openapi(
  {
    ...shared,
    method: "post",
    path: "/v1/me/webhooks",
    operationId: "createWebhook",
    summary: "Be told of your games",
    request: { body: { ...json(NewWebhook, "Where to, and of what."), required: true } },
    responses: {
      201: json(CreatedWebhook, "The webhook, with its secret."),
      ...problems("unauthenticated", "too-many-held", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const request = c.req.valid("json");
    checkWebhookUrl(c.env, request.url);
    const hookId = crypto.randomUUID();
    return c.json(
      unwrap<CreatedWebhook>(
        await callPlayer(c.env, id, (player) => player.addWebhook(hookId, request, siteOf(c))),
      ),
      201,
    );
  },
);

webhooks.openapi(
  {
    ...shared,
    method: "delete",
    path: "/v1/me/webhooks/{id}",
    operationId: "deleteWebhook",
    summary: "Delete a webhook",
    request: { params },
    responses: {
      204: { description: "It is gone, with its deliveries." },
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    unwrap(
      await callPlayer(c.env, (await signedInPlayer(c)).id, (player) =>
        player.deleteWebhook(c.req.valid("param").id),
      ),
    );
    return c.body(null, 204);
  },
);

webhooks.openapi(
  {
    ...shared,
    method: "post",
    path: "/v1/me/webhooks/{id}/ping",
    operationId: "pingWebhook",
    summary: "Send a test",
    description: "It is tried once. Its outcome appears among the deliveries.",
    request: { params },
    responses: {
      202: json(Delivery, "The delivery, which is on its way."),
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    await limitStrictly(c, "pingsByPlayer", id);
    return c.json(
      unwrap<Delivery>(await callPlayer(c.env, id, (player) => player.pingWebhook(c.req.valid("param").id))),
      202,
    );
  },
);

webhooks.openapi(
  {
    ...shared,
    method: "get",
    path: "/v1/me/webhooks/{id}/deliveries",
    operationId: "listDeliveries",
    summary: "See what was sent, and how it went",
    request: { params, query: Paging },
    responses: {
      200: json(DeliveryList, "A page of the latest 500, newest first."),
      ...problems("unauthenticated", "not-found", "invalid-input"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    return c.json(
      unwrap<DeliveryList>(
        await callPlayer(c.env, id, (player) =>
          player.listDeliveries(c.req.valid("param").id, c.req.valid("query")),
        ),
      ),
      200,
    );
  },
);

const SIGNED = z.object({
  "webhook-id": z.string().describe("The same on each retry."),
  "webhook-timestamp": z.string().describe("In seconds since 1970."),
  "webhook-signature": z
    .string()
    .describe(
      "`v1,` and the base64 HMAC-SHA256 of `ID.TIMESTAMP.BODY`, keyed by the secret's base64 part, decoded.",
    ),
});

for (const payload of [...PAYLOADS, ...CLUB_PAYLOADS]) {
  const type = payload.shape.type.value;
  webhooks.openAPIRegistry.registerWebhook({
    method: "post",
    path: type,
    operationId: type.replace(/(?:^|\.)(.)/g, (_, first) => first.toUpperCase()).replace(/^/, "on"),
    summary: payload.description,
    tags: shared.tags,
    security: [],
    request: { headers: SIGNED, body: { ...json(payload, "In the `json` format."), required: true } },
    responses: {
      200: {
        description:
          "Any 2xx within 10 seconds is success. Anything else, a redirect included, is tried again for three days.",
      },
      410: { description: "Disables the webhook." },
    },
  });
}
