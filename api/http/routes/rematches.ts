import { RematchInfo, RematchRequest } from "../../../schema/api/rematch.ts";
import { callGame } from "../call-object.ts";
import { joiningPlayerOf, signedInPlayer, TOKEN_NEEDED } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { limitNewGames } from "../middleware/rate-limits.ts";
import { problems } from "../problem.ts";
import { enterRematch } from "../rematch.ts";
import { json, router } from "../router.ts";
import { answerWithView, GameParams, viewResponse } from "./games.ts";

const tags = ["Lobby"];

export const rematches = router();

rematches.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/rematch",
    operationId: "getRematch",
    summary: "See what a rematch would be",
    description:
      "For the players of a game that is over: how it was set up, and who has asked for a rematch with what changes.",
    tags,
    security: TOKEN_NEEDED,
    request: { params: GameParams },
    responses: {
      200: json(RematchInfo, "The game's set-up, and the rematch on offer."),
      ...problems("unauthenticated", "not-seated", "not-found", "wrong-status"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    return c.json(
      await callGame<RematchInfo>(c.env, c.req.valid("param").id, (game) => game.rematchInfo(id)),
      200,
    );
  },
);

rematches.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/rematch",
    operationId: "rematch",
    summary: "Ask for a rematch, or accept one",
    description:
      "The first to ask creates the game again, and hosts it. Each of the others gets her old seat by the same call. The old game's `rematch` names the new one, unless that is cancelled: then anyone can ask again.",
    tags,
    security: TOKEN_NEEDED,
    request: {
      params: GameParams,
      body: json(
        RematchRequest,
        "What to change; the rest stays as it was. If the rematch exists, what you name must agree with it.",
      ),
    },
    responses: {
      200: viewResponse,
      ...problems(
        "unauthenticated",
        "address-needed",
        "not-seated",
        "invitation-needed",
        "not-found",
        "wrong-status",
        "rematch-differs",
        ...BODY_PROBLEMS,
      ),
    },
  },
  async (c) => {
    const player = await joiningPlayerOf(c);
    await limitNewGames(c, player.id);
    return answerWithView(await enterRematch(c.env, c.req.valid("param").id, player, c.req.valid("json")));
  },
);
