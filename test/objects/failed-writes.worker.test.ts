import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { fold } from "../../api/engine/fold.ts";
import { directoryObject } from "../../api/objects/stubs.ts";
import { flammeRouge } from "../../api/rulesets/flamme-rouge/rules/ruleset.ts";
import { call, logOf, newPlayer, ok, playUntil, sqlIn } from "../support/api.ts";
import { quietly } from "../support/breakage.ts";
import { DAY, MINUTE, stopTheClock } from "../support/clock.ts";
import {
  askForLink,
  browse,
  claimant,
  confirmedPlayer,
  deliver,
  linksIn,
  newAddress,
  replyText,
  submit,
  useLink,
} from "../support/mail.ts";

// Every kind of request is sent again and again, with its first write failing, then its second, and so on.

const clock = stopTheClock();
const writes = { left: Infinity };

beforeEach(async () => {
  quietly();
  const sql = await runInDurableObject(directoryObject(env), (_, { storage }) =>
    Object.getPrototypeOf(storage.sql),
  );
  const { exec } = sql;
  vi.spyOn(sql, "exec").mockImplementation(function (query, ...values) {
    if (/^\s*(insert|update|delete)\b/i.test(query) && writes.left-- === 0)
      throw new Error("broken on purpose");
    return exec.call(this, query, ...values);
  });
});

// These games are dated ahead, and would top the public lists of later tests.
afterAll(() => sqlIn("DIRECTORY", "games", "DELETE FROM games"));

/** Ana hosts, has a confirmed address and a webhook, and holds the mail for her turn if the race has started. */
async function table(until) {
  const [ana, bo] = [await confirmedPlayer(), await newPlayer("Bo")];
  const { id, invite } = await ana.create(["me", "invite", ...(until ? ["bot"] : ["open"])], {
    visibility: "public",
  });
  await ok(bo.join(id, invite));
  for (let polls = 0; until && polls < 100 && !until(await ana.view(id)); polls++) {
    await clock.wait(id);
    await playUntil(
      id,
      [ana, bo],
      (view) => until(view) || !view.seats.slice(0, 2).some(({ waiting }) => waiting),
    );
  }
  await clock.wait(id);
  await runDurableObjectAlarm(env.PLAYER.getByName(ana.id));
  const post = (player, route, body) => () => player.post(`/v1/games/${id}/${route}`, body);
  return { id, ana, bo, post, mail: (await ana.inbox.unread()).at(-1), decision: await ana.decision(id) };
}
const lobby = () => table(null);
const race = () => table((view) => view.state.round === 1);
const finished = () => table((view) => view.result);

const operator = (path) => call("DELETE", `/v1/operator/${path}`, { token: "operator secret" });
const hookOf = async (ana) =>
  `/v1/me/webhooks/${(await ok(ana.post("/v1/me/webhooks", { url: "https://hook.invalid/" }))).id}`;

/** Each gives the request to repeat. */
const REQUESTS = {
  "a new game": [
    lobby,
    ({ ana }) =>
      () =>
        call("POST", "/v1/games", {
          token: ana.token,
          headers: { "idempotency-key": "k" },
          body: { ruleset: "tour", seats: [{ kind: "me" }, { kind: "open" }] },
        }),
  ],
  "a join": [lobby, async ({ post }) => post(await newPlayer(), "join", {})],
  leaving: [lobby, ({ post, bo }) => post(bo, "leave")],
  "a start": [lobby, ({ post, ana }) => post(ana, "start")],
  "a cancellation": [lobby, ({ post, ana }) => post(ana, "cancel")],
  "an invitation": [lobby, ({ post, ana }) => post(ana, "invitations", {})],
  "a move": [race, ({ post, ana, decision }) => post(ana, "moves", { decision: decision.id, choice: "r" })],
  "an action": [race, ({ post, ana }) => post(ana, "actions", { action: "first-r" })],
  "a message": [race, ({ post, ana }) => post(ana, "messages", { text: "Allez" })],
  "a private message": [race, ({ post, ana }) => post(ana, "messages", { text: "Allez", to: 1 })],
  "a holiday": [race, ({ post, ana }) => post(ana, "holiday", { days: 2 })],
  "a return": [
    race,
    async ({ post, ana }) => (await post(ana, "holiday", { days: 2 })()) && post(ana, "return"),
  ],
  "a vote": [race, ({ post, ana }) => post(ana, "votes", { motion: "pause" })],
  "a substitute's link": [
    race,
    async ({ post, ana }) => (await post(ana, "substitute")()) && post(ana, "substitute"),
  ],
  "taking a seat over": [
    race,
    async ({ post, bo }) =>
      post(await newPlayer(), "join", { invite: (await ok(post(bo, "substitute")())).invite }),
  ],
  resigning: [race, ({ post, bo }) => post(bo, "resign")],
  "a rematch": [finished, ({ post, ana }) => post(ana, "rematch")],
  "a mailed reply": [
    race,
    ({ mail }) =>
      (
        (raw) => () =>
          deliver(mail.replyTo, raw)
      )(replyText(mail, "r high high\nsay: Allez\nhelp")),
  ],
  "a mailed link": [
    race,
    ({ mail, decision }) =>
      () =>
        submit(
          linksIn(mail.text).find((link) => link.includes("/turn/")),
          { decision: decision.id, choice: "r" },
        ),
  ],
  unsubscribing: [
    race,
    ({ mail }) =>
      () =>
        browse(mail.headers["List-Unsubscribe"].slice(1, -1), { method: "POST" }),
  ],
  "signing up": [
    lobby,
    () => () => call("POST", "/v1/players", { body: { name: "Cy", email: newAddress() } }),
  ],
  "a new name": [
    race,
    ({ ana }) =>
      () =>
        ana.patch("/v1/me", { name: "Anaïs", mail: "digest" }),
  ],
  "asking for a link": [
    lobby,
    ({ ana }) =>
      () =>
        askForLink(ana.inbox.email),
  ],
  "using a link": [
    lobby,
    () =>
      claimant().then(
        ({ code, token }) =>
          () =>
            useLink(code, token),
      ),
  ],
  "a new token": [
    lobby,
    ({ ana }) =>
      () =>
        ana.post("/v1/me/tokens", { name: "Bot", scopes: ["play"] }),
  ],
  "a new webhook": [
    lobby,
    ({ ana }) =>
      () =>
        ana.post("/v1/me/webhooks", { url: "https://hook.invalid/" }),
  ],
  "a ping": [lobby, ({ ana }) => hookOf(ana).then((path) => () => ana.post(`${path}/ping`))],
  "deleting a webhook": [lobby, ({ ana }) => hookOf(ana).then((path) => () => ana.delete(path))],
  "signing out": [
    lobby,
    ({ ana }) =>
      () =>
        ana.delete("/v1/sessions/current"),
  ],
  "signing out everywhere": [
    race,
    ({ ana }) =>
      () =>
        ana.delete("/v1/sessions"),
  ],
  "deleting an account": [
    race,
    ({ ana }) =>
      () =>
        ana.delete("/v1/me"),
  ],
  "removing a game": [
    race,
    ({ id }) =>
      () =>
        operator(`games/${id}`),
  ],
  "removing a player": [
    race,
    ({ id }) =>
      () =>
        operator(`games/${id}/seats/0`),
  ],
};

/** These change one object and then another, so a failure in the second leaves the first changed, for a retry to finish. */
const SPANS_OBJECTS = ["a new game", "a rematch", "a mailed reply"];

const rowsOf = (object) =>
  runInDurableObject(object, (_, { storage: { sql } }) =>
    sql
      .exec("SELECT name FROM sqlite_master WHERE type = 'table' AND substr(name, 1, 1) <> '_'")
      .toArray()
      .map(({ name }) => [name, sql.exec(`SELECT * FROM ${name}`).toArray()]),
  );

/** What the game holds in memory is what it would read from its rows, and its snapshot is its log, folded. */
async function expectMemoryToMatchStorage({ id, ana, bo }) {
  const views = async () =>
    JSON.stringify(await Promise.all([ana, bo].map((one) => env.GAME.getByName(id).view(one.id))));
  const remembered = await views();
  await evictDurableObject(env.GAME.getByName(id));
  expect(await views()).toBe(remembered);
  const [{ body }] = await sqlIn("GAME", id, "SELECT body FROM snapshot");
  expect(JSON.parse(body)).toEqual(fold(flammeRouge, await logOf(id)));
}

/** Runs `attempt` with each of its writes failing in turn, until one run has none left to fail. */
async function withEachWriteFailing(attempt, check) {
  for (let failing = 0; failing < 200; failing++) {
    writes.left = failing;
    const answer = await attempt().finally(() => {
      writes.hit = writes.left < 0;
      writes.left = Infinity;
    });
    if (await check(answer, writes.hit, failing)) return;
  }
  throw new Error("It never ran out of writes.");
}

test.each(Object.keys(REQUESTS))("%s leaves nothing half done, whichever write fails", async (kind) => {
  const [setUp, prepare] = REQUESTS[kind];
  const world = await setUp();
  const request = await prepare(world);
  const stored = () =>
    Promise.all([env.GAME.getByName(world.id), env.PLAYER.getByName(world.ana.id)].map(rowsOf));
  const before = await stored();
  await withEachWriteFailing(request, async ({ status }, failed, failing) => {
    await expectMemoryToMatchStorage(world);
    if (status >= 400) {
      expect([status, failed]).toEqual([500, true]);
      if (!SPANS_OBJECTS.includes(kind)) expect(await stored()).toEqual(before);
      return false;
    }
    expect(failing, "It wrote nothing.").toBeGreaterThan(0);
    return true;
  });
});

test("a mailed reply that was delivered until it was stored moves once, speaks once and is answered once", async () => {
  const { id, ana, mail } = await race();
  await ana.inbox.skip();
  const raw = replyText(mail, "r high high\nsay: Allez\nhelp");
  await withEachWriteFailing(
    () => deliver(mail.replyTo, raw),
    ({ status }) => status === 200,
  );
  await runDurableObjectAlarm(env.PLAYER.getByName(ana.id));
  const { you, state } = await ana.view(id);
  expect([
    you.messages,
    state.cards.every(({ committed }) => committed),
    (await ana.inbox.unread()).length,
  ]).toEqual([1, true, 1]);
});

test.each([
  ["a deadline, bots and notices", () => (clock.now += 2 * DAY)],
  [
    "a deleted account",
    ({ ana }) => {
      writes.left = Infinity;
      return ana.delete("/v1/me");
    },
  ],
])("alarms that serve %s get there in the end, whichever write fails", async (_, cause) => {
  const world = await race();
  const { id, ana, bo } = world;
  await cause(world);
  const ring = async () => {
    for (const object of [env.GAME.getByName(id), env.PLAYER.getByName(ana.id)])
      await runDurableObjectAlarm(object);
  };
  await withEachWriteFailing(ring, async (_, failed) => {
    await expectMemoryToMatchStorage(world);
    clock.now += 10 * MINUTE;
    return !failed;
  });
  clock.now += 60 * MINUTE;
  await ring();
  const { seats } = await bo.view(id);
  expect((await ok(bo.get("/v1/me/games"))).games).toMatchObject([
    { deadline: seats[1].deadline, seats: seats.map(({ kind }) => ({ kind })) },
  ]);
  expect(await sqlIn("GAME", id, "SELECT * FROM outbox")).toEqual([]);
});
