import { z } from "zod";
import { Paging } from "../../../schema/api/game.ts";
import { GameRatings, Leaderboard, Pool, RebuildProgress } from "../../../schema/api/ratings.ts";
import { RulesetId, type View } from "../../../schema/rulesets.ts";
import { ratingsObject } from "../../objects/stubs.ts";
import { refuse } from "../../platform/outcome.ts";
import { callObject, watchGame } from "../call-object.ts";
import { checkSecret, TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { problems, Refused } from "../problem.ts";
import { json, router } from "../router.ts";
import { callerIdOf, GameParams } from "./games.ts";

const tags = ["Ratings"];

export const ratings = router();

ratings.openapi(
  {
    method: "get",
    path: "/v1/leaderboard",
    operationId: "getLeaderboard",
    summary: "List the best players of a game",
    description: "It leaves out ratings that are provisional, and players who have long been idle.",
    tags,
    security: [],
    request: { query: Paging.extend({ ruleset: RulesetId, pool: Pool.default("people") }) },
    responses: { 200: json(Leaderboard, "A page of players, the best first."), ...problems("invalid-input") },
  },
  async (c) => {
    const { ruleset, pool, ...paging } = c.req.valid("query");
    const page = await callObject(() => ratingsObject(c.env, ruleset).leaderboard(pool, paging));
    return c.json({ ruleset, pool, players: page.players, next: page.next }, 200);
  },
);

ratings.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/ratings",
    operationId: "getGameRatings",
    summary: "See what a rated race did to its players' ratings, and why",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: GameParams },
    responses: {
      200: json(GameRatings, "Each player's change."),
      ...problems("unauthenticated", "not-found", "wrong-status"),
    },
  },
  async (c) => {
    const { id, ruleset, rated } = await watchGame<View>(
      c.env,
      c.req.valid("param").id,
      await callerIdOf(c),
      (game, viewer) => game.view(viewer),
    );
    if (!rated) throw new Refused(refuse("wrong-status", "This race is not rated."));
    const counted: GameRatings = await callObject(() => ratingsObject(c.env, ruleset).changesIn(id));
    return c.json(counted, 200);
  },
);

ratings.use("/v1/operator/ratings/*", (c, next) => {
  checkSecret(c, "OPERATOR_SECRET");
  return next();
});

const REBUILD = {
  path: "/v1/operator/ratings/{id}/rebuild",
  tags: ["Operating"],
  security: [{ operatorSecret: [] }],
  request: { params: z.object({ id: RulesetId }) },
  responses: {
    200: json(RebuildProgress, "How far it has come."),
    ...problems("unauthenticated", "invalid-input"),
  },
};

ratings.openapi(
  {
    ...REBUILD,
    method: "post",
    operationId: "rebuildRatings",
    summary: "Work a game's ratings out again from its results",
    description: "It goes on in the background. Asking again meanwhile changes nothing.",
  },
  async (c) => {
    const progress: RebuildProgress = await callObject(() =>
      ratingsObject(c.env, c.req.valid("param").id).rebuild(),
    );
    return c.json(progress, 200);
  },
);

ratings.openapi(
  {
    ...REBUILD,
    method: "get",
    operationId: "getRatingsRebuild",
    summary: "See how far a rebuild of ratings has come",
  },
  async (c) => {
    const progress: RebuildProgress = await callObject(() =>
      ratingsObject(c.env, c.req.valid("param").id).rebuildProgress(),
    );
    return c.json(progress, 200);
  },
);
