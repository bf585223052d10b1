import { Invitation, InvitationRequest, JoinRequest } from "../../../schema/api/game.ts";
import { JoinPreview } from "../../../schema/api/setup.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { markedName } from "../../../schema/program-mark.ts";
import type { View } from "../../../schema/rulesets.ts";
import { invitedRace } from "../../mail/writing/invitation.ts";
import { hashOf } from "../../platform/credentials.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { callGame } from "../call-object.ts";
import { storeAndMail } from "../invitation-mail.ts";
import { hashOfInvitation, newInvitation } from "../invitations.ts";
import {
  callerOf,
  joiningPlayerOf,
  signedInPlayer,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
} from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { answerWithView, GameParams, viewResponse } from "./games.ts";

const tags = ["Lobby"];

export const joining = router();

joining.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/join",
    operationId: "joinGame",
    summary: "Take a free seat",
    description:
      "The game starts when the last seat fills. Joining again gives the seat that you have. During the race, a substitute's link takes over its maker's seat.",
    tags,
    security: TOKEN_NEEDED,
    request: {
      params: GameParams,
      body: json(JoinRequest, "An open seat, or one that is kept for you, needs no invitation."),
    },
    responses: {
      200: viewResponse,
      ...problems(
        "unauthenticated",
        "address-needed",
        "invitation-needed",
        "not-found",
        "wrong-status",
        ...BODY_PROBLEMS,
      ),
    },
  },
  async (c) => {
    const player = await joiningPlayerOf(c);
    const hash = hashOfInvitation(c.req.valid("json").invite);
    return answerWithView(await callGame(c.env, c.req.valid("param").id, (game) => game.join(player, hash)));
  },
);

joining.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/join/preview",
    operationId: "previewJoin",
    summary: "See which seat joining would give",
    description:
      "Changes nothing, and refuses as joining would. It is a POST so that the invitation stays out of addresses and logs.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: GameParams, body: json(JoinRequest, "As for joining.") },
    responses: {
      200: json(JoinPreview, "The seat, unless someone else takes it first, and how the game is set up."),
      ...problems("unauthenticated", "invitation-needed", "not-found", "wrong-status", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const playerId = (await callerOf(c))?.id ?? null;
    const hash = hashOfInvitation(c.req.valid("json").invite);
    return c.json(
      await callGame<JoinPreview>(c.env, c.req.valid("param").id, (game) => game.offer(playerId, hash)),
      200,
    );
  },
);

joining.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/leave",
    operationId: "leaveGame",
    summary: "Give up your seat before the start",
    description: "The seat is free again. A host who leaves is still the host.",
    tags,
    security: TOKEN_NEEDED,
    request: { params: GameParams },
    responses: {
      204: { description: "You have no seat in the game." },
      ...problems("unauthenticated", "not-found", "wrong-status"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    await callGame(c.env, c.req.valid("param").id, (game) => game.leave(id));
    return c.body(null, 204);
  },
);

joining.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/decline",
    operationId: "declineSeat",
    summary: "Turn down the seat that is kept for you",
    description: "In the lobby it becomes an ordinary `invite` seat, and the host is told.",
    tags,
    security: TOKEN_NEEDED,
    request: { params: GameParams },
    responses: {
      204: { description: "No seat is kept for you." },
      ...problems("unauthenticated", "not-found", "wrong-status"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    await callGame(c.env, c.req.valid("param").id, (game) => game.decline(id));
    return c.body(null, 204);
  },
);

joining.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/invitations",
    operationId: "createInvitation",
    summary: "Make another invitation, and mail it if you wish",
    description: `For the host. Earlier invitations stay good. A player mails at most ${LIMITS.invitationMailsPerDay} a day.`,
    tags,
    security: TOKEN_NEEDED,
    request: { params: GameParams, body: json(InvitationRequest, "Whom to mail it to, if anyone.") },
    responses: {
      201: json(Invitation, "The invitation."),
      ...problems(
        "unauthenticated",
        "not-host",
        "not-found",
        "wrong-status",
        "too-many-invitations",
        "address-needed",
        "too-many-requests",
        "no-mail",
        ...BODY_PROBLEMS,
      ),
    },
  },
  async (c) => {
    const host = await signedInPlayer(c);
    const { id } = c.req.valid("param");
    const invitation = newInvitation(c, id);
    await storeAndMail(c, {
      senderId: host.id,
      emails: c.req.valid("json").emails,
      ids: { game: id },
      async draft() {
        await callGame(c.env, id, (game) => game.invite(host.id, null));
        const view = await callGame<View>(c.env, id, (game) => game.view(host.id));
        const game = rulesetOf(view.ruleset).rules.info.name;
        return {
          kind: "invitation",
          from: markedName(host),
          game,
          url: invitation.inviteUrl,
          race: invitedRace(view),
        };
      },
      store: () => callGame(c.env, id, (game) => game.invite(host.id, hashOf(invitation.invite))),
    });
    return c.json(invitation, 201);
  },
);
