import { z } from "zod";
import { afterSeq } from "../../../schema/api/game.ts";
import { Message, MessagePage, NewMessage, ReadMark } from "../../../schema/api/talk.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { callGame } from "../call-object.ts";
import { signedInPlayer, TOKEN_NEEDED } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { IDEMPOTENCY_KEY } from "../middleware/idempotency.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { GameParams } from "./games.ts";

const tags = ["Talk"];

export const talk = router();

talk.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/messages",
    operationId: "listMessages",
    summary: "Read the table's talk, and your private messages",
    description: "For seated players only. `you.messages` in the view says how many there are.",
    tags,
    security: TOKEN_NEEDED,
    request: {
      params: GameParams,
      query: z.object({
        after: afterSeq("message"),
      }),
    },
    responses: {
      200: json(MessagePage, "A page of messages, oldest first."),
      ...problems("unauthenticated", "not-seated", "not-found", "invalid-input"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const { after } = c.req.valid("query");
    return c.json(await callGame(c.env, c.req.valid("param").id, (game) => game.messages(id, after)), 200);
  },
);

talk.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/messages",
    operationId: "sendMessage",
    summary: "Say something to the table, or to one seat",
    description: `From the start of the race on, and at most ${LIMITS.messagesPerMinute} times a minute.`,
    tags,
    security: TOKEN_NEEDED,
    request: {
      params: GameParams,
      headers: IDEMPOTENCY_KEY,
      body: { ...json(NewMessage, "The message."), required: true },
    },
    responses: {
      201: json(Message, "The message, as stored."),
      ...problems(
        "unauthenticated",
        "not-seated",
        "not-found",
        "wrong-status",
        "too-many-messages",
        "key-reused",
        ...BODY_PROBLEMS,
      ),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const key = `${id}/${c.req.valid("header")["idempotency-key"] ?? crypto.randomUUID()}`;
    return c.json(
      await callGame(c.env, c.req.valid("param").id, (game) => game.say(id, c.req.valid("json"), key)),
      201,
    );
  },
);

talk.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/messages/read",
    operationId: "markMessagesRead",
    summary: "Say how far you have read the talk",
    description: `A private message that is unread after ${LIMITS.unreadMinutes} minutes is mailed to you, and fetching it does not count as reading it. No other player learns what you have read.`,
    tags,
    security: TOKEN_NEEDED,
    request: { params: GameParams, body: { ...json(ReadMark, "How far you have read."), required: true } },
    responses: {
      204: { description: "Those messages will get no mail of their own." },
      ...problems("unauthenticated", "not-seated", "not-found", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const { seq } = c.req.valid("json");
    await callGame(c.env, c.req.valid("param").id, (game) => game.markRead(id, seq));
    return c.body(null, 204);
  },
);
