import { GameList, Listing, Paging } from "../../../schema/api/game.ts";
import { GameChanges, GameSetup } from "../../../schema/api/setup.ts";
import { CreatedGame, NewGame, type View } from "../../../schema/rulesets.ts";
import { unlessConfirmed } from "../../engine/rated.ts";
import { checkNewGame, createGame } from "../../objects/game/create.ts";
import type { Reservation } from "../../objects/player/idempotency.ts";
import { directoryObject } from "../../objects/stubs.ts";
import { derivedCredential, hashOf, newId } from "../../platform/credentials.ts";
import { callGame, callObject, callPlayer, watchGame } from "../call-object.ts";
import { newInvitation } from "../invitations.ts";
import { offersFor } from "../kept-seats.ts";
import { listedProgramSeats } from "../listed-programs.ts";
import { pruneLostGames } from "../lost-games.ts";
import {
  joiningPlayerOf,
  signedInPlayer,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  tokenOf,
} from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { answerIfChanged, ETAG, IF_NONE_MATCH, UNCHANGED } from "../middleware/etag.ts";
import { IDEMPOTENCY_KEY } from "../middleware/idempotency.ts";
import { limitNewGames } from "../middleware/rate-limits.ts";
import { checkNamedOptions } from "../named-options.ts";
import { problems, Refused, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";
import { answerWithView, callerIdOf, GameParams, viewResponse } from "./games.ts";

const tags = ["Lobby"];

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
    description:
      "You become its host. It starts as soon as no seat is free. Each seat that is kept for a player counts against your invitations for the day, unless it is for a listed program.",
    tags,
    security: TOKEN_NEEDED,
    request: {
      headers: IDEMPOTENCY_KEY,
      body: { ...json(NewGame, "Seats are numbered from 0 in the order given."), required: true },
    },
    responses: {
      201: json(CreatedGame, "Your view of the game, with an invitation."),
      ...problems("unauthenticated", "address-needed", "key-reused", "too-many-requests", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const host = await joiningPlayerOf(c);
    const request = c.req.valid("json");
    const checked = unwrap(checkNewGame(request));
    const unconfirmed = checked.hostSeat !== null && unlessConfirmed(request, host);
    if (unconfirmed) throw new Refused(unconfirmed);
    const offers = unwrap(await offersFor(c.env, host.id, request.seats));
    const programSeats = unwrap(await listedProgramSeats(c.env, request, offers));
    const invited = offers.length - programSeats.length;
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
    if (!first && invited > 0)
      unwrap(await callPlayer(c.env, host.id, (player) => player.spendKeptSeats(invited, id)));
    const invitation = newInvitation(c, id, key && derivedCredential(id, tokenOf(c) ?? ""));
    const created = unwrap(
      await callObject(() =>
        createGame(c.env, { ...checked, offers, programSeats }, { id, host, invite: invitation.invite }),
      ),
    );
    const view: View =
      first ??
      (key ? await callPlayer(c.env, host.id, (player) => player.settleGame(key, created)) : created);
    return c.json({ ...view, ...invitation }, 201, { location: `/v1/games/${id}` });
  },
);

lobby.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/setup",
    operationId: "getSetup",
    summary: "See how a game is set up",
    description: "For anyone who may see the game, at any time.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: GameParams },
    responses: {
      200: json(GameSetup, "Its name, courses, options, clock and visibility."),
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    return c.json(
      await watchGame<GameSetup>(c.env, c.req.valid("param").id, caller, (game, viewer) =>
        game.setup(viewer),
      ),
      200,
    );
  },
);

lobby.openapi(
  {
    method: "patch",
    path: "/v1/games/{id}",
    operationId: "changeGame",
    summary: "Change a game in its lobby",
    description:
      "For the host, while no other player has a seat. Naming `options` counts against the limit on new games.",
    tags,
    security: TOKEN_NEEDED,
    request: {
      params: GameParams,
      body: {
        ...json(GameChanges, "What to change. The rest stays as it is, option by option."),
        required: true,
      },
    },
    responses: {
      200: viewResponse,
      ...problems(
        "unauthenticated",
        "not-host",
        "address-needed",
        "not-found",
        "wrong-status",
        ...BODY_PROBLEMS,
      ),
    },
  },
  async (c) => {
    const [player, { id }] = [await joiningPlayerOf(c), c.req.valid("param")];
    const { ruleset } = await callGame<View>(c.env, id, (game) => game.view(player.id));
    const changes = checkNamedOptions(ruleset, c.req.valid("json"));
    if (changes.options) await limitNewGames(c, player.id);
    return answerWithView(await callGame(c.env, id, (game) => game.change(player, changes)));
  },
);

const HOST_COMMANDS = [
  [
    "start",
    "Start now, with bots in the free seats",
    "For the host. In a game that has a `pace`, any of its players may too, from the `botsAt` that `POST /v1/games/{id}/wait` gives.",
  ],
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
