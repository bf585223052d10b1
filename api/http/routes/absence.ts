import { Invitation } from "../../../schema/api/game.ts";
import { Holiday, Replacement, Vote } from "../../../schema/api/seat.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { hashOf } from "../../platform/credentials.ts";
import { callGame } from "../call-object.ts";
import { newInvitation } from "../invitations.ts";
import { signedInPlayer, TOKEN_NEEDED } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { answerWithView, GameParams, viewResponse } from "./games.ts";

const common = { method: "post" as const, tags: ["Being away"], security: TOKEN_NEEDED };
const SEATED_PROBLEMS = ["unauthenticated", "not-seated", "not-found", "wrong-status"] as const;

export const absence = router();

absence.openapi(
  {
    ...common,
    path: "/v1/games/{id}/holiday",
    operationId: "takeHoliday",
    summary: "Stop your clock for some days",
    description: `Your turn keeps the time that it has left, and you may still move. A seat has ${LIMITS.holidayDays} days in a game.`,
    request: {
      params: GameParams,
      body: { ...json(Holiday, "From now, in place of any holiday that you are on."), required: true },
    },
    responses: { 200: viewResponse, ...problems(...SEATED_PROBLEMS, ...BODY_PROBLEMS) },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const { days } = c.req.valid("json");
    return answerWithView(await callGame(c.env, c.req.valid("param").id, (game) => game.holiday(id, days)));
  },
);

absence.openapi(
  {
    ...common,
    path: "/v1/games/{id}/return",
    operationId: "comeBack",
    summary: "Come back",
    description: `Ends your holiday, and takes your seat back from the bot that keeps it after ${LIMITS.missedTurns} missed turns in a row, or after you were replaced. It also takes the seat from an organiser's substitute, or withdraws the offer to one.`,
    request: { params: GameParams },
    responses: { 200: viewResponse, ...problems(...SEATED_PROBLEMS) },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    return answerWithView(await callGame(c.env, c.req.valid("param").id, (game) => game.comeBack(id)));
  },
);

absence.openapi(
  {
    ...common,
    path: "/v1/games/{id}/votes",
    operationId: "vote",
    summary: "Agree to pause or abandon the game, or withdraw",
    description:
      "A motion needs every player whose seat no bot is keeping. A pause stops all clocks until any seated player ends it with `agree: false`, whether or not she voted for it.",
    request: { params: GameParams, body: { ...json(Vote, "Your vote."), required: true } },
    responses: { 200: viewResponse, ...problems(...SEATED_PROBLEMS, ...BODY_PROBLEMS) },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const { motion, agree } = c.req.valid("json");
    return answerWithView(
      await callGame(c.env, c.req.valid("param").id, (game) => game.vote(id, motion, agree)),
    );
  },
);

absence.openapi(
  {
    ...common,
    path: "/v1/games/{id}/replace",
    operationId: "replacePlayer",
    summary: "Give a vanished player's seat to a bot, until she comes back",
    description: `For a game with no clock that has waited ${LIMITS.waitDays} days for her. She is warned ${LIMITS.warningDays} days before, and from then her seat's \`replaceableAt\` gives the time. Any one other seated player may ask.`,
    request: { params: GameParams, body: { ...json(Replacement, "Her seat."), required: true } },
    responses: { 200: viewResponse, ...problems(...SEATED_PROBLEMS, ...BODY_PROBLEMS) },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const { seat } = c.req.valid("json");
    return answerWithView(await callGame(c.env, c.req.valid("param").id, (game) => game.replace(id, seat)));
  },
);

absence.openapi(
  {
    ...common,
    path: "/v1/games/{id}/substitute",
    operationId: "inviteSubstitute",
    summary: "Make a link that hands your seat over",
    description:
      "The first other player to join with it gets your seat, with its secrets and its messages. It replaces any earlier one.",
    request: { params: GameParams },
    responses: { 201: json(Invitation, "The link."), ...problems(...SEATED_PROBLEMS) },
  },
  async (c) => {
    const player = await signedInPlayer(c);
    const { id } = c.req.valid("param");
    const invitation = newInvitation(c, id);
    await callGame(c.env, id, (game) => game.inviteSubstitute(player.id, hashOf(invitation.invite)));
    return c.json(invitation, 201);
  },
);

absence.openapi(
  {
    ...common,
    path: "/v1/games/{id}/resign",
    operationId: "resign",
    summary: "Give your seat to a bot, for good",
    request: { params: GameParams },
    responses: {
      204: { description: "You have no seat in the game." },
      ...problems("unauthenticated", "not-found", "wrong-status"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    await callGame(c.env, c.req.valid("param").id, (game) => game.resign(id));
    return c.body(null, 204);
  },
);
