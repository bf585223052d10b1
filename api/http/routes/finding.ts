import { FindRequest, Wait } from "../../../schema/api/finding.ts";
import { OPENED_SEATS, PACES } from "../../../schema/paces.ts";
import { directoryObject } from "../../objects/stubs.ts";
import { callGame, callObject } from "../call-object.ts";
import { findRace } from "../find-race.ts";
import { joiningPlayerOf, signedInPlayer, TOKEN_NEEDED } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { answerWithView, GameParams, viewResponse } from "./games.ts";

const tags = ["Lobby"];

export const finding = router();

finding.openapi(
  {
    method: "post",
    path: "/v1/games/find",
    operationId: "findGame",
    summary: "Take a seat in any open race of a game and pace",
    description: `It picks a public race of one stage: the one with the fewest free seats, and of those the oldest. With none, it opens one of ${OPENED_SEATS} seats, which you host. While that race waits, asking again gives the same one.`,
    tags,
    security: TOKEN_NEEDED,
    request: { body: { ...json(FindRequest, "What you want to race."), required: true } },
    responses: {
      200: viewResponse,
      ...problems("unauthenticated", "too-many-requests", ...BODY_PROBLEMS),
    },
  },
  async (c) => answerWithView(await findRace(c, await joiningPlayerOf(c), c.req.valid("json"))),
);

finding.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/wait",
    operationId: "waitInLobby",
    summary: "Say that you are still waiting for the start",
    description: `A \`live\` race is found only while each of its players has sat down, asked for it or sent this in the last ${PACES.live.presence} seconds. In any other game it changes nothing.`,
    tags,
    security: TOKEN_NEEDED,
    request: { params: GameParams },
    responses: {
      200: json(Wait, "When bots may take the free seats."),
      ...problems("unauthenticated", "not-seated", "not-found"),
    },
  },
  async (c) => {
    const [player, { id }] = [await signedInPlayer(c), c.req.valid("param")];
    const wait = await callGame<Wait>(c.env, id, (game) => game.waitIn(player.id));
    if (wait.pace && PACES[wait.pace].presence !== null)
      await callObject(() => directoryObject(c.env).notePresence(id, player.id));
    return c.json(wait, 200);
  },
);
