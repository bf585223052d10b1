import type { Context, TypedResponse } from "hono";
import { z } from "zod";
import { ActionRequest, afterSeq, Move } from "../../../schema/api/game.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { EventPage, Story, View } from "../../../schema/rulesets.ts";
import { type Rendered, render } from "../../engine/view.ts";
import { callGame, watchGame } from "../call-object.ts";
import { callerOf, signedInPlayer, TOKEN_NEEDED, TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { pacedStory } from "../middleware/costly-reads.ts";
import { ETAG, IF_NONE_MATCH, isKnown, UNCHANGED } from "../middleware/etag.ts";
import { problems } from "../problem.ts";
import { type HttpEnv, json, router } from "../router.ts";
import { spectateStory, spectatorView } from "../spectators/spectators.ts";

const tags = ["Games"];

export const GameParams = z.object({ id: z.string().describe("The game's id.") });

export const viewResponse = {
  ...json(View, "Your view of the game."),
  headers: ETAG,
};

type ViewAnswer = Response & TypedResponse<View, 200, "json">;

const answerWith = ({ etag, body }: Rendered): ViewAnswer =>
  new Response(body, { headers: { etag, "content-type": "application/json" } }) as ViewAnswer;

export const answerWithView = (view: View): ViewAnswer => answerWith(render(view));

export async function callerIdOf(c: Context<HttpEnv>): Promise<string | null> {
  return (await callerOf(c))?.id ?? null;
}

export const games = router();

games.openapi(
  {
    method: "get",
    path: "/v1/games/{id}",
    operationId: "getGame",
    summary: "See a game",
    description:
      "With a seated player's token, her view. Otherwise a spectator's, which with no token may be two seconds old.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: GameParams, headers: IF_NONE_MATCH },
    responses: {
      200: viewResponse,
      ...UNCHANGED,
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const [caller, { id }] = [await callerIdOf(c), c.req.valid("param")];
    const view = await (caller === null
      ? spectatorView(c.env, id)
      : watchGame<Rendered>(c.env, id, caller, (game, viewer) => game.rendered(viewer)));
    return isKnown(c.req.valid("header")["if-none-match"], view.etag)
      ? c.body(null, 304, { etag: view.etag })
      : answerWith(view);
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
    const { id } = await signedInPlayer(c);
    const { decision, choice } = c.req.valid("json");
    const made = { decision, choice: String(choice) };
    return answerWith(await callGame(c.env, c.req.valid("param").id, (game) => game.move(id, made)));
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
    const { id } = await signedInPlayer(c);
    const { action } = c.req.valid("json");
    return answerWithView(await callGame(c.env, c.req.valid("param").id, (game) => game.act(id, action)));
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
      await watchGame(c.env, c.req.valid("param").id, caller, (game, viewer) =>
        game.events(viewer, after, limit),
      ),
      200,
    );
  },
);

games.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/story",
    operationId: "getStory",
    summary: "Read a stage in words",
    description:
      "The events that you may see, as sentences, each with where it left the riders. It is all that a replay needs.",
    tags,
    security: TOKEN_OPTIONAL,
    request: {
      params: GameParams,
      query: z.object({ stage: z.coerce.number().int().min(1).default(1), after: afterSeq("event") }),
    },
    responses: {
      200: json(Story, "The stage's course, and its beats in order."),
      ...problems("unauthenticated", "not-found", "invalid-input"),
    },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    const { stage, after } = c.req.valid("query");
    const { id } = c.req.valid("param");
    const read = (): Promise<Story> =>
      caller === null
        ? spectateStory(c.env, id, stage, after)
        : watchGame<Story>(c.env, id, caller, (game, viewer) => game.story(viewer, stage, after));
    return c.json(await pacedStory(c, caller, read), 200);
  },
);
