import { env } from "cloudflare:workers";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import worker from "../../api/index.ts";
import { Address } from "../../api/objects/address/address.ts";
import { Game } from "../../api/objects/game/game.ts";
import { Limiter } from "../../api/objects/limiter/limiter.ts";
import { Player } from "../../api/objects/player/player.ts";
import { delivered, expectProblem, newPlayer, ok, playUntil } from "../support/api.ts";
import { quietly, withSettings } from "../support/breakage.ts";
import { confirmedPlayer, deliver, replyText } from "../support/mail.ts";

afterEach(() => vi.restoreAllMocks());

/** Something that answers only when the test is over. `calls` counts the attempts, so none can have timed out while it is 1. */
function hanging(answer) {
  const over = Promise.withResolvers();
  onTestFinished(over.resolve);
  return vi.fn(() => over.promise.then(answer));
}

/** Replaces a method of one object, known by its name. */
function inOneObject(kind, method, name, instead) {
  const original = kind.prototype[method];
  vi.spyOn(kind.prototype, method).mockImplementation(function (...args) {
    return this.ctx.id.name === name ? instead() : original.apply(this, args);
  });
}

const broken = () => {
  throw new Error("broken on purpose");
};

async function raceOfTurns(ana) {
  const { id } = await ana.create(["me", "bot"], { options: {} });
  return { id, toRound: (round) => playUntil(id, [ana], (view) => view.state.round === round) };
}

test("a mail service that hangs holds up none of her webhooks", async () => {
  const ana = await confirmedPlayer();
  const send = hanging();
  await withSettings({ SELF_HOSTED: null, EMAIL: { send }, MAIL_FROM: "races@club.example" });
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response());
  await ok(ana.post("/v1/me/webhooks", { url: "https://hook.invalid/", events: ["round.played"] }));
  const { toRound } = await raceOfTurns(ana);
  await expect.poll(() => send.mock.calls.length).toBe(1);
  await toRound(4);
  await expect.poll(() => fetch.mock.calls.length).toBe(3);
  expect(send).toHaveBeenCalledTimes(1);
});

test("a webhook that hangs holds up neither her mail nor her other webhook", async () => {
  const ana = await confirmedPlayer();
  const [stuck, healthy] = [hanging(() => new Response()), vi.fn(async () => new Response())];
  vi.spyOn(globalThis, "fetch").mockImplementation(({ url }) =>
    url.includes("stuck") ? stuck() : healthy(),
  );
  const hooks = [];
  for (const name of ["stuck", "healthy"])
    hooks.push(
      await ok(ana.post("/v1/me/webhooks", { url: `https://${name}.invalid/`, events: ["game.over"] })),
    );
  for (const { id } of hooks) await ok(ana.post(`/v1/me/webhooks/${id}/ping`));
  await expect.poll(() => stuck.mock.calls.length).toBe(1);
  await ok(ana.post(`/v1/me/webhooks/${hooks[1].id}/ping`));
  await raceOfTurns(ana);
  expect((await ana.inbox.next()).text).toMatch(/^Your turn/);
  await expect.poll(() => healthy.mock.calls.length).toBe(2);
  expect((await ok(ana.get(`/v1/me/webhooks/${hooks[0].id}/deliveries`))).deliveries).toMatchObject([
    { attempts: 0 },
  ]);
});

test("a player's object that hangs holds up neither a game's bots nor its notices to others", async () => {
  const [host, ana, stuck] = [await newPlayer("Host"), await newPlayer(), hanging()];
  inOneObject(Player, "noteGame", host.id, stuck);
  const { id } = await host.create(["open", "bot"]);
  await ok(ana.join(id));
  await playUntil(id, [ana], (view) => view.result);
  await expect.poll(async () => (await ok(ana.get("/v1/me/games"))).games[0]?.status).toBe("finished");
  expect(stuck).toHaveBeenCalledTimes(1);
});

test("a game that fails is left out of her digest and of her data, and the rest reaches her", async () => {
  quietly();
  const ana = await confirmedPlayer("Ana", { mail: "off" });
  const games = [];
  for (let made = 0; made < 3; made++)
    games.push(await ana.create(["me", "bot"], { clock: { seconds: 3_600 } }));
  for (const { id } of games)
    await playUntil(id, [ana], (view) => view.you.decision).then(() => delivered(id));
  for (const method of ["seatReport", "messagesBy"]) inOneObject(Game, method, games[1].id, broken);
  await ok(ana.patch("/v1/me", { mail: "digest", digestHour: (new Date().getUTCHours() + 12) % 24 }));
  expect((await ana.inbox.next()).subject).toBe("Gruppetto: your turn in 2 races");
  const data = await ok(ana.get("/v1/me/data"));
  expect([
    data.account.mailFailing,
    data.games.filter((game) => game.unavailable).map(({ id }) => id),
  ]).toEqual([null, [games[1].id]]);
});

test("signing out everywhere ends her tokens and mailed links at once, though her address's object fails", async () => {
  quietly();
  const ana = await confirmedPlayer();
  await raceOfTurns(ana);
  const mail = await ana.inbox.next();
  vi.spyOn(Address.prototype, "voidLinks").mockImplementation(broken);
  await ok(ana.delete("/v1/sessions"));
  expectProblem(await ana.get("/v1/me"), 401, "unauthenticated");
  expectProblem(await deliver(mail.replyTo, replyText(mail, "help")), 404, "not-found");
});

test("a limiter's object that fails shuts nobody out", async () => {
  quietly();
  const take = vi.spyOn(Limiter.prototype, "take").mockImplementation(broken);
  const request = new Request("http://localhost/v1/players", { method: "POST", body: '{"name": "Ana"}' });
  request.headers.set("x-real-ip", "192.0.2.77");
  request.headers.set("content-type", "application/json");
  expect(
    (await worker.fetch(request, { ...env, RATE_LIMITS: null, CLIENT_ADDRESS_HEADER: "x-real-ip" })).status,
  ).toBe(201);
  expect(take).toHaveBeenCalled();
});
