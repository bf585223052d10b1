import { expect, test } from "vitest";
import { call, delivered, expectProblem, newPlayer, ok, SHORT_COURSE, sqlIn } from "../../support/api.ts";
import { DAY, stopTheClock } from "../../support/clock.ts";
import { askForLink, caughtUp, codeIn, confirmedPlayer, useLink } from "../../support/mail.ts";

const clock = stopTheClock();

const told = (id) => clock.skip(id, 0).then(() => delivered(id));

const ME = { kind: "me" };
const keptFor = ({ id }) => ({ kind: "invite", player: id });

const tryCreate = ({ token }, seats, headers) =>
  call("POST", "/v1/games", {
    token,
    headers,
    body: {
      ruleset: "flamme-rouge",
      name: "Club night",
      visibility: "private",
      options: SHORT_COURSE,
      seats,
    },
  });

async function keep(host, player, ...more) {
  const game = await ok(tryCreate(host, [ME, keptFor(player), ...more]));
  await told(game.id);
  return { ...game, path: `/v1/games/${game.id}` };
}

async function nextMail(player) {
  await caughtUp(player);
  return player.inbox.next();
}

test("she is told of her seat, sees the private game, and alone can take the seat", async () => {
  const [ana, bo, cy, di] = [
    await newPlayer(),
    await confirmedPlayer("Bo"),
    await newPlayer(),
    await newPlayer(),
  ];
  const { id, invite, path } = await keep(ana, bo, { kind: "invite" });
  expect((await ok(bo.get("/v1/me/games"))).games).toMatchObject([{ id, offered: true, seat: null }]);
  expect(await bo.view(id)).toMatchObject({ you: null, offer: { seat: 1 } });
  expect(await ana.view(id)).toMatchObject({
    offer: null,
    seats: [{}, { kind: "invite", keptFor: { id: bo.id, name: "Bo" } }, {}],
  });
  const mail = await nextMail(bo);
  expect([mail.subject, mail.replyTo]).toEqual(["Gruppetto: A seat is kept for you in Club night", null]);
  expect(mail.text).toMatch(new RegExp(`Players: Ana.*/games/${id}\\n`, "s"));

  expect((await ok(cy.join(id, invite))).you.seat).toBe(2);
  expectProblem(await di.join(id, invite), 403, "invitation-needed", "invite", "particular players");
  expect(await ok(bo.post(`${path}/join`))).toMatchObject({
    status: "racing",
    offer: null,
    you: { seat: 1 },
    seats: [{}, { keptFor: null }, {}],
  });
});

test("declining frees the seat, takes the game from her, and tells a host who has no seat", async () => {
  const [ana, bo, cy] = [await confirmedPlayer(), await newPlayer("Bo"), await newPlayer()];
  const { id, invite } = await ok(tryCreate(ana, [keptFor(bo), { kind: "invite" }]));
  await ok(bo.post(`/v1/games/${id}/decline`));
  await told(id);
  expect([await bo.gameIds(), (await bo.get(`/v1/games/${id}`)).status]).toEqual([[], 404]);
  expect((await nextMail(ana)).subject).toBe("Gruppetto: Bo has declined a seat in Club night");
  expect((await ok(cy.join(id, invite))).you.seat).toBe(0);
});

test("a seat is kept only for another player who exists, once, and as an invite seat", async () => {
  const [ana, bo, gone] = await Promise.all(["Ana", "Bo", "Cy"].map(newPlayer));
  await ok(gone.delete("/v1/me"));
  for (const [seat, cause] of [
    [keptFor({ id: "nobody" }), "No player has that id"],
    [keptFor(gone), "No player has that id"],
    [keptFor(ana), "your own id"],
    [keptFor({ id: ` ${bo.id.toUpperCase()}` }), "seat 0 is kept for her"],
    [{ kind: "open", player: bo.id }, 'Only an "invite" seat'],
  ])
    expectProblem(await tryCreate(ana, [keptFor(bo), seat]), 422, "invalid-input", "seats.1.player", cause);
  expect(await sqlIn("PLAYER", ana.id, "SELECT * FROM uses")).toEqual([]);
});

test("kept seats and mailed invitations share the day's limit, and a retry counts once", async () => {
  const [ana, bo] = [await confirmedPlayer(), await newPlayer()];
  const create = (key) => tryCreate(ana, [ME, keptFor(bo)], { "idempotency-key": key });
  const { id } = await ok(create("a"));
  await ok(create("a"));
  const emails = Array.from({ length: 18 }, (_, index) => `${index}.${id}@example.org`);
  await ok(ana.post(`/v1/games/${id}/invitations`, { emails }));
  await ok(create("b"));
  expectProblem(await create("c"), 429, "too-many-requests");
  expect((await ok(create("a"))).id).toBe(id);
});

test.each([
  ["starting with bots", (ana, { path }) => ok(ana.post(`${path}/start`))],
  ["cancelling", (ana, { path }) => ok(ana.post(`${path}/cancel`))],
  ["expiry", (_, { id }) => clock.skip(id, 30 * DAY)],
])("%s ends the offer", async (_, end) => {
  const [ana, bo] = await Promise.all(["Ana", "Bo"].map(newPlayer));
  const game = await keep(ana, bo);
  await end(ana, game);
  await told(game.id);
  expect([(await ana.view(game.id)).seats[1].keptFor, await bo.gameIds()]).toEqual([null, []]);
});

test("the offer follows her new name and the account that she signs in to, and ends with that account", async () => {
  const [ana, guest, bo] = [await newPlayer(), await newPlayer("Guest"), await confirmedPlayer("Bo")];
  const { id } = await keep(ana, guest);
  const kept = async () => (await ana.view(id)).seats[1].keptFor;
  await ok(guest.patch("/v1/me", { name: "B" }));
  await expect.poll(kept).toEqual({ id: guest.id, name: "B" });
  await ok(askForLink(bo.inbox.email));
  await ok(useLink(codeIn(await bo.inbox.next()), guest.token));
  await expect.poll(kept).toEqual({ id: bo.id, name: "Bo" });
  await told(id);
  await expect.poll(() => bo.gameIds()).toEqual([id]);
  await ok(bo.delete("/v1/me"));
  await expect.poll(kept).toBeNull();
});
