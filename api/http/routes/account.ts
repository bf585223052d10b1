import { Account, AccountChanges, PersonalData } from "../../../schema/api/account.ts";
import { Paging } from "../../../schema/api/game.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { gameObject } from "../../objects/stubs.ts";
import { logFault } from "../../platform/fault-log.ts";
import { roomForFanOut } from "../../platform/open-files.ts";
import { withTimeout } from "../../platform/timeout.ts";
import { callObject, callPlayer } from "../call-object.ts";
import type { Env } from "../env.ts";
import { forgetTokensOf, signedInPlayer, TOKEN_NEEDED, tokenHolderOf } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { problems } from "../problem.ts";
import { ratingsOf } from "../profiles.ts";
import { json, router } from "../router.ts";

const shared = { tags: ["Account"], security: TOKEN_NEEDED };

const GAMES_AT_ONCE = 5;
const GAME_TIMEOUT_MS = 5_000;

/** A game that does not open or answer is marked so, and keeps nothing else from her. */
async function messagesIn(
  env: Env,
  gameId: string,
  playerId: string,
): Promise<Pick<PersonalData["games"][number], "messages" | "unavailable">> {
  try {
    await roomForFanOut(env, gameId);
    return {
      messages: await withTimeout(GAME_TIMEOUT_MS, () =>
        callObject(() => gameObject(env, gameId).messagesBy(playerId)),
      ),
    };
  } catch (error) {
    logFault("A game was left out of a player's data.", error, { game: gameId });
    return { messages: [], unavailable: true };
  }
}

export const account = router();

account.openapi(
  {
    ...shared,
    method: "get",
    path: "/v1/me",
    operationId: "getMe",
    summary: "See your account",
    responses: { 200: json(Account, "You."), ...problems("unauthenticated") },
  },
  async (c) => {
    const { player, scopes } = await tokenHolderOf(c);
    const me: Account = await callPlayer(c.env, player.id, (own) => own.account());
    return c.json(scopes.includes("account") ? me : { ...me, email: null, claimedEmail: null }, 200);
  },
);

account.openapi(
  {
    ...shared,
    method: "patch",
    path: "/v1/me",
    operationId: "changeMe",
    summary: "Change your name or your settings",
    description:
      "Quiet hours and presets reach your running games too. `presets` replaces all earlier ones. To change your address, ask for a link to the new one.",
    request: { body: { ...json(AccountChanges, "Only what is to change."), required: true } },
    responses: { 200: json(Account, "You, as changed."), ...problems("unauthenticated", ...BODY_PROBLEMS) },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const me = await callPlayer(c.env, id, (player) => player.change(c.req.valid("json")));
    forgetTokensOf(id);
    return c.json(me, 200);
  },
);

account.openapi(
  {
    ...shared,
    method: "delete",
    path: "/v1/me",
    operationId: "deleteMe",
    summary: "Delete your account",
    description:
      "Your seats go to bots, a game in which no other player has sat is called off, and your name and messages leave every game. It cannot be undone.",
    responses: { 204: { description: "It is gone." }, ...problems("unauthenticated") },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    await callPlayer(c.env, id, (player) => player.close(null));
    forgetTokensOf(id);
    return c.body(null, 204);
  },
);

account.openapi(
  {
    ...shared,
    method: "get",
    path: "/v1/me/data",
    operationId: "getMyData",
    summary: "Download what is stored about you",
    description: "Your moves are in each game's events, which name seats and not people.",
    request: { query: Paging },
    responses: {
      200: json(
        PersonalData,
        "Your account, your clubs, daily stages and ratings, and a page of your games.",
      ),
      ...problems("unauthenticated", "invalid-input"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    const me = await callPlayer(c.env, id, (player) => player.account());
    const page = await callPlayer(c.env, id, (player) => player.everyGame(c.req.valid("query")));
    const { clubs } = await callPlayer(c.env, id, (player) => player.listClubs({ limit: LIMITS.clubs }));
    const daily = await callPlayer(c.env, id, (player) => player.everyRide());
    const ratings = await ratingsOf(c.env, id);
    const games: PersonalData["games"] = [];
    for (let start = 0; start < page.games.length; start += GAMES_AT_ONCE) {
      const some = page.games.slice(start, start + GAMES_AT_ONCE);
      games.push(
        ...(await Promise.all(
          some.map(async (one) => ({ ...one, ...(await messagesIn(c.env, one.id, id)) })),
        )),
      );
    }
    return c.json({ account: me, clubs, daily, ratings, games, next: page.next }, 200);
  },
);
