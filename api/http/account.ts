import { Account, AccountChanges, PersonalData } from "../../schema/account.ts";
import { Paging } from "../../schema/game.ts";
import { bearerOf, forgetTokensOf, playerOf, TOKEN_NEEDED } from "./auth.ts";
import { BODY_PROBLEMS } from "./body.ts";
import { callObject, callPlayer } from "./objects.ts";
import { problems } from "./problem.ts";
import { json, router } from "./router.ts";

const shared = { tags: ["Account"], security: TOKEN_NEEDED };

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
    const { player, scopes } = await bearerOf(c);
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
    summary: "Change your name or your mail settings",
    description: "To change your address, ask for a link to the new one.",
    request: { body: { ...json(AccountChanges, "Only what is to change."), required: true } },
    responses: { 200: json(Account, "You, as changed."), ...problems("unauthenticated", ...BODY_PROBLEMS) },
  },
  async (c) => {
    const { id } = await playerOf(c);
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
    description: "Your seats go to bots, and your name and messages leave every game. It cannot be undone.",
    responses: { 204: { description: "It is gone." }, ...problems("unauthenticated") },
  },
  async (c) => {
    const { id } = await playerOf(c);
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
      200: json(PersonalData, "Your account, and a page of your games."),
      ...problems("unauthenticated", "invalid-input"),
    },
  },
  async (c) => {
    const { id } = await playerOf(c);
    const me = await callPlayer(c.env, id, (player) => player.account());
    const page = await callPlayer(c.env, id, (player) => player.everyGame(c.req.valid("query")));
    const games = await Promise.all(
      page.games.map(async (one) => ({
        ...one,
        messages: await callObject(() => c.env.GAME.getByName(one.id).messagesBy(id)),
      })),
    );
    return c.json({ account: me, games, next: page.next }, 200);
  },
);
