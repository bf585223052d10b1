import { z } from "zod";
import { MyGameList, Paging } from "../../../schema/api/game.ts";
import { NewPlayer, Session } from "../../../schema/api/player.ts";
import { Profile } from "../../../schema/api/profile.ts";
import { hashOf, isId, newCredential, newId } from "../../platform/credentials.ts";
import { refuse } from "../../platform/outcome.ts";
import { callPlayer } from "../call-object.ts";
import { deviceOf } from "../device.ts";
import { pruneLostGames } from "../lost-games.ts";
import { callerOf, signedInPlayer, TOKEN_NEEDED, TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { answerIfChanged, ETAG, IF_NONE_MATCH, UNCHANGED } from "../middleware/etag.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems, Refused } from "../problem.ts";
import { asVisitor, ratingsOf } from "../profiles.ts";
import { json, router } from "../router.ts";
import { sendLink } from "../sign-in-links.ts";

const tags = ["Players"];

const NO_SUCH_PROFILE = refuse("not-found", "There is no profile at this address, or it is hidden.", "id");

export const players = router();

players.openapi(
  {
    method: "post",
    path: "/v1/players",
    operationId: "createPlayer",
    summary: "Become a player",
    tags,
    security: [],
    request: { body: { ...json(NewPlayer, "A name is all that is needed."), required: true } },
    responses: { 201: json(Session, "The player and her token."), ...problems(...BODY_PROBLEMS) },
  },
  async (c) => {
    const request = c.req.valid("json");
    await limitStrictly(c, "playersByIp");
    const id = newId(c.env, "player");
    const token = newCredential(id);
    const device = deviceOf(c.req.header("user-agent"));
    await callPlayer(c.env, id, (player) => player.create(id, request, hashOf(token), device));
    // The player is created even if no link can be mailed, as she can ask for the link again.
    if (request.email) await sendLink(c, request.email, id);
    return c.json({ player: { id, name: request.name }, token }, 201);
  },
);

players.openapi(
  {
    method: "get",
    path: "/v1/players/{id}",
    operationId: "getProfile",
    summary: "See a player's profile",
    description:
      "It has nothing of an unlisted or private race unless you rode in it. Until she plays a rated race or opens it, only those who have shared a race or share a club with her can see it.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: z.object({ id: z.string().describe("The player's id.") }), query: Paging },
    responses: {
      200: json(Profile, "Her profile, with a page of her public races."),
      ...problems("unauthenticated", "not-found", "invalid-input"),
    },
  },
  async (c) => {
    const [caller, { id }] = [await callerOf(c), c.req.valid("param")];
    if (!isId(c.env, "player", id)) throw new Refused(NO_SUCH_PROFILE);
    const [visitor, ratings] = await Promise.all([
      caller && asVisitor(c.env, caller.id),
      ratingsOf(c.env, id),
    ]);
    const profile: Profile | null = await callPlayer(c.env, id, async (player) =>
      player.profileFor(visitor, ratings, c.req.valid("query")),
    );
    if (!profile) throw new Refused(NO_SUCH_PROFILE);
    return c.json(profile, 200);
  },
);

players.openapi(
  {
    method: "get",
    path: "/v1/me/games",
    operationId: "listMyGames",
    summary: "List your games",
    description:
      "The most urgent first: your turns by deadline, then other running games, then those that are over. The list follows a move within moments, not at once.",
    tags,
    security: TOKEN_NEEDED,
    request: {
      headers: IF_NONE_MATCH,
      query: Paging.extend({
        turn: z.enum(["mine"]).optional().describe("Only the games that wait for you."),
      }),
    },
    responses: {
      200: { ...json(MyGameList, "A page of games."), headers: ETAG },
      ...UNCHANGED,
      ...problems("unauthenticated", "invalid-input"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const { turn, ...paging } = c.req.valid("query");
    const list: MyGameList = await callPlayer(c.env, id, (player) =>
      player.listGames(turn === "mine", paging),
    );
    pruneLostGames(c, list.games, (gameId) => callPlayer(c.env, id, (player) => player.forgetGame(gameId)));
    return answerIfChanged(c, list);
  },
);
