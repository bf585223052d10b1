import type { Context, TypedResponse } from "hono";
import { z } from "zod";
import { ActionRequest, afterSeq, Move } from "../../schema/game.ts";
import { LIMITS } from "../../schema/limits.ts";
import { EventPage, Export, View } from "../../schema/rulesets.ts";
import { rulesetOf } from "../rulesets.ts";
import { callerOf, playerOf, TOKEN_NEEDED, TOKEN_OPTIONAL } from "./auth.ts";
import { BODY_PROBLEMS } from "./body.ts";
import { callGame } from "./objects.ts";
import { problems } from "./problem.ts";
import { type HttpEnv, json, router } from "./router.ts";

const tags = ["Games"];

export const GameParams = z.object({ id: z.string().describe("The game's id.") });

export const viewResponse = {
  ...json(View, "Your view of the game."),
  headers: z.object({ ETag: z.string().describe("Send it back as `If-None-Match` when you poll.") }),
};

/** Made only of what the caller can already see, so it betrays no rival's secret move. */
function etagOf({ seq, revision, you, hosting }: View): string {
  return `"${seq}.${revision}-${you ? `${you.seat}-${you.messages}` : "spectator"}${hosting ? "-host" : ""}"`;
}

/** A proxy that compresses an answer weakens its tag, so tags are compared without `W/`. */
function matches(ifNoneMatch: string | undefined, etag: string): boolean {
  return ifNoneMatch?.split(",").some((tag) => [etag, "*"].includes(tag.trim().replace(/^W\//, ""))) ?? false;
}

export function answerWithView(c: Context<HttpEnv>, view: View): Response & TypedResponse<View, 200, "json"> {
  return c.json(view, 200, { etag: etagOf(view) });
}

async function callerIdOf(c: Context<HttpEnv>): Promise<string | null> {
  return (await callerOf(c))?.id ?? null;
}

export const games = router();

games.openapi(
  {
    method: "get",
    path: "/v1/games/{id}",
    operationId: "getGame",
    summary: "See a game",
    description: "With a seated player's token, her view. Otherwise, a spectator's.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: GameParams, headers: z.object({ "if-none-match": z.string().optional() }) },
    responses: {
      200: viewResponse,
      304: { description: "Nothing that you may see has changed." },
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    const view = await callGame(c.env, c.req.valid("param").id, (game) => game.view(caller));
    const etag = etagOf(view);
    return matches(c.req.valid("header")["if-none-match"], etag)
      ? c.body(null, 304, { etag })
      : answerWithView(c, view);
  },
);

games.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/moves",
    operationId: "move",
    summary: "Settle a decision",
    description: "The same choice again succeeds and changes nothing, so a move is always safe to retry.",
    tags,
    security: TOKEN_NEEDED,
    request: { params: GameParams, body: { ...json(Move, "Two ids from `you.decision`."), required: true } },
    responses: {
      200: viewResponse,
      ...problems(
        "unauthenticated",
        "not-seated",
        "not-your-decision",
        "not-found",
        "decision-settled",
        "decision-not-open",
        "illegal-choice",
        ...BODY_PROBLEMS,
      ),
    },
  },
  async (c) => {
    const { id } = await playerOf(c);
    const { decision, choice } = c.req.valid("json");
    const made = { decision, choice: String(choice) };
    return answerWithView(c, await callGame(c.env, c.req.valid("param").id, (game) => game.move(id, made)));
  },
);

games.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/actions",
    operationId: "act",
    summary: "Take an action",
    description:
      "An action holds nobody up, may be taken at any time in the race, and is harmless to repeat.",
    tags,
    security: TOKEN_NEEDED,
    request: {
      params: GameParams,
      body: { ...json(ActionRequest, "An id from `you.actions`."), required: true },
    },
    responses: {
      200: viewResponse,
      ...problems(
        "unauthenticated",
        "not-seated",
        "not-found",
        "wrong-status",
        "illegal-choice",
        ...BODY_PROBLEMS,
      ),
    },
  },
  async (c) => {
    const { id } = await playerOf(c);
    const { action } = c.req.valid("json");
    return answerWithView(c, await callGame(c.env, c.req.valid("param").id, (game) => game.act(id, action)));
  },
);

games.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/events",
    operationId: "listEvents",
    summary: "Read what has happened",
    description: "The events that you may see, numbered from 1 without gaps. The last has your view's `seq`.",
    tags,
    security: TOKEN_OPTIONAL,
    request: {
      params: GameParams,
      query: z.object({
        after: afterSeq("event"),
        limit: z.coerce.number().int().min(1).max(LIMITS.eventsPerPage).default(LIMITS.eventsPerPage),
      }),
    },
    responses: {
      200: json(EventPage, "A page of events, oldest first."),
      ...problems("unauthenticated", "not-found", "invalid-input"),
    },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    const { after, limit } = c.req.valid("query");
    return c.json(
      await callGame(c.env, c.req.valid("param").id, (game) => game.events(caller, after, limit)),
      200,
    );
  },
);

games.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/export",
    operationId: "exportGame",
    summary: "Download a finished game",
    description: "The whole log and the seed. It names seats, never players.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: GameParams },
    responses: {
      200: json(Export, "The game."),
      ...problems("unauthenticated", "not-found", "wrong-status"),
    },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    return c.json(await callGame(c.env, c.req.valid("param").id, (game) => game.export(caller)), 200);
  },
);

games.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/board.svg",
    operationId: "getBoard",
    summary: "See the road as a picture",
    description: "It shows nothing that a spectator could not see.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: GameParams },
    responses: {
      200: { description: "The board.", content: { "image/svg+xml": { schema: z.string() } } },
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    const view = await callGame(c.env, c.req.valid("param").id, (game) => game.view(caller));
    return c.body(rulesetOf(view.ruleset).drawing.drawBoard(view).markup, 200, {
      "content-type": "image/svg+xml; charset=utf-8",
      "content-security-policy": "default-src 'none'",
    });
  },
);
