import type { Context } from "hono";
import {
  GameList,
  Invitation,
  InvitationRequest,
  JoinRequest,
  Listing,
  Paging,
} from "../../../schema/api/game.ts";
import { RematchInfo, RematchRequest } from "../../../schema/api/rematch.ts";
import { SeatOffer } from "../../../schema/api/seat.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { CreatedGame, NewGame, type View } from "../../../schema/rulesets.ts";
import type { JoiningPlayer } from "../../engine/game-facts.ts";
import { type InvitedRace, invitedRace } from "../../mail/writing/invitation.ts";
import { checkNewGame, createGame } from "../../objects/game/create.ts";
import type { Reservation } from "../../objects/player/idempotency.ts";
import { addressObjectOf, directoryObject } from "../../objects/stubs.ts";
import { addressId, derivedCredential, hashOf, newCredential, newId } from "../../platform/credentials.ts";
import { logFault } from "../../platform/fault-log.ts";
import { roomForFanOut } from "../../platform/open-files.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { callGame, callObject, callPlayer } from "../call-object.ts";
import { pruneLostGames } from "../lost-games.ts";
import {
  callerOf,
  signedInPlayer,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  tokenHolderOf,
  tokenOf,
} from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { answerIfChanged, ETAG, IF_NONE_MATCH, UNCHANGED } from "../middleware/etag.ts";
import { IDEMPOTENCY_KEY } from "../middleware/idempotency.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems, unwrap } from "../problem.ts";
import { enterRematch } from "../rematch.ts";
import { type HttpEnv, json, router } from "../router.ts";
import { siteForMail, siteOf } from "../site.ts";
import { answerWithView, GameParams, viewResponse } from "./games.ts";

const tags = ["Lobby"];

/** An invitation's link has its code in the fragment, which browsers send to no server. */
export function newInvitation(
  c: Context<HttpEnv>,
  gameId: string,
  invite = newCredential(gameId),
): Invitation {
  return {
    invite,
    inviteUrl: new URL(`/games/${gameId}#invite=${invite}`, siteOf(c)).href,
  };
}

/** Finds the code in what was pasted: the code itself or its link, with any space or punctuation around it. */
function hashOfInvitation(pasted: string | null | undefined): string | null {
  const text = pasted?.trim().toLowerCase();
  return text ? hashOf(/(?:^\W*|invite=)(\w+\.\w+)\W*$/.exec(text)?.[1] ?? text) : null;
}

/** The calling player with her preferences, so that they hold from her first turn. */
async function joiningPlayerOf(c: Context<HttpEnv>): Promise<JoiningPlayer> {
  const { player, preferences } = await tokenHolderOf(c);
  return { ...player, preferences };
}

async function limitNewGames(c: Context<HttpEnv>, playerId: string): Promise<void> {
  await limitStrictly(c, "gamesByPlayer", playerId);
  await limitStrictly(c, "gamesByIp");
}

export const lobby = router();

lobby.openapi(
  {
    method: "get",
    path: "/v1/games",
    operationId: "listGames",
    summary: "List public games",
    description: "Newest first. Only games whose visibility is `public` are listed.",
    tags,
    security: [],
    request: { query: Paging.extend({ status: Listing.default("open") }), headers: IF_NONE_MATCH },
    responses: {
      200: { ...json(GameList, "A page of games."), headers: ETAG },
      ...UNCHANGED,
      ...problems("invalid-input"),
    },
  },
  async (c) => {
    const { status, ...paging } = c.req.valid("query");
    const list: GameList = await callObject(() => directoryObject(c.env).listGames(status, paging));
    pruneLostGames(c, list.games, (id) => directoryObject(c.env).forgetGame(id));
    return answerIfChanged(c, list);
  },
);

lobby.openapi(
  {
    method: "post",
    path: "/v1/games",
    operationId: "createGame",
    summary: "Create a game",
    description: "You become its host. It starts as soon as no seat is free.",
    tags,
    security: TOKEN_NEEDED,
    request: {
      headers: IDEMPOTENCY_KEY,
      body: { ...json(NewGame, "Seats are numbered from 0 in the order given."), required: true },
    },
    responses: {
      201: json(CreatedGame, "Your view of the game, with an invitation."),
      ...problems("unauthenticated", "key-reused", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const host = await joiningPlayerOf(c);
    const request = c.req.valid("json");
    const plan = unwrap(checkNewGame(request));
    const key = c.req.valid("header")["idempotency-key"];
    const fresh: Reservation = { gameId: newId(c.env, "game"), view: null };
    const { gameId: id, view: first } = key
      ? unwrap<Reservation>(
          await callPlayer(c.env, host.id, (player) =>
            player.reserveGame(key, hashOf(JSON.stringify(request)), fresh.gameId),
          ),
        )
      : fresh;
    if (!first) await limitNewGames(c, host.id);
    const invitation = newInvitation(c, id, key && derivedCredential(id, tokenOf(c) ?? ""));
    const created = unwrap(
      await callObject(() => createGame(c.env, plan, { id, host, invite: invitation.invite })),
    );
    const view: View =
      first ??
      (key ? await callPlayer(c.env, host.id, (player) => player.settleGame(key, created)) : created);
    return c.json({ ...view, ...invitation }, 201, { location: `/v1/games/${id}` });
  },
);

lobby.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/join",
    operationId: "joinGame",
    summary: "Take a free seat",
    description:
      "The game starts when the last seat fills. Joining again gives the seat that you have. During the race, a substitute's link takes over its maker's seat.",
    tags,
    security: TOKEN_NEEDED,
    request: { params: GameParams, body: json(JoinRequest, "An open seat needs no invitation.") },
    responses: {
      200: viewResponse,
      ...problems("unauthenticated", "invitation-needed", "not-found", "wrong-status", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const player = await joiningPlayerOf(c);
    const hash = hashOfInvitation(c.req.valid("json").invite);
    return answerWithView(await callGame(c.env, c.req.valid("param").id, (game) => game.join(player, hash)));
  },
);

lobby.openapi(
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
      200: json(SeatOffer, "The seat, unless someone else takes it first."),
      ...problems("unauthenticated", "invitation-needed", "not-found", "wrong-status", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const playerId = (await callerOf(c))?.id ?? null;
    const hash = hashOfInvitation(c.req.valid("json").invite);
    return c.json(await callGame(c.env, c.req.valid("param").id, (game) => game.offer(playerId, hash)), 200);
  },
);

lobby.openapi(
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

const HOST_COMMANDS = [
  ["start", "Start now, with bots in the free seats", "For the host."],
  [
    "cancel",
    "Call off a game",
    "For the host: before the start, or at any time if no other player has ever had a seat in it.",
  ],
] as const;

for (const [verb, summary, description] of HOST_COMMANDS) {
  lobby.openapi(
    {
      method: "post",
      path: `/v1/games/{id}/${verb}`,
      operationId: `${verb}Game`,
      summary,
      description,
      tags,
      security: TOKEN_NEEDED,
      request: { params: GameParams },
      responses: {
        200: viewResponse,
        ...problems("unauthenticated", "not-host", "not-found", "wrong-status"),
      },
    },
    async (c) => {
      const { id } = await signedInPlayer(c);
      return answerWithView(await callGame(c.env, c.req.valid("param").id, (game) => game[verb](id)));
    },
  );
}

lobby.openapi(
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
    const emails = [...new Set(c.req.valid("json").emails)];
    const site = emails.length > 0 ? unwrap(siteForMail(c)) : "";
    const request = crypto.randomUUID();
    let race: InvitedRace | undefined;
    if (emails.length > 0) {
      // All that may refuse is asked before the game stores the invitation, as a game has only so many.
      await callGame(c.env, id, (game) => game.invite(host.id, null));
      race = invitedRace(await callGame<View>(c.env, id, (game) => game.view(host.id)));
      await limitStrictly(c, "mailByIp");
      unwrap(await callPlayer(c.env, host.id, (player) => player.spendInvitations(emails.length, request)));
    }
    const { ruleset } = await callGame(c.env, id, (game) => game.invite(host.id, hashOf(invitation.invite)));
    const news = {
      kind: "invitation",
      from: host.name,
      game: rulesetOf(ruleset).rules.info.name,
      url: invitation.inviteUrl,
      race,
    } as const;
    const mailing = emails.map(async (email) => {
      await roomForFanOut(c.env, addressId(c.env, email));
      await callObject(() => addressObjectOf(c.env, email).invite({ email, site }, news, request));
    });
    // The others have been mailed, so one address that fails is no reason for her to send them all again.
    const failures = (await Promise.allSettled(mailing)).filter((one) => one.status === "rejected");
    if (failures[0] && failures.length === emails.length) throw failures[0].reason;
    for (const { reason } of failures) logFault("An invitation was not mailed.", reason, { game: id });
    return c.json(invitation, 201);
  },
);

lobby.openapi(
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

lobby.openapi(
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
