import { expect, test } from "vitest";
import { LIMITS } from "../../../schema/limits.ts";
import { expectProblem, newPlayer, ok, playUntil, sqlIn } from "../../support/api.ts";
import { MINUTE, stopTheClock } from "../../support/clock.ts";
import { flush } from "../../support/daily.ts";
import { confirmedPlayer } from "../../support/mail.ts";
import { challenge, declare, listedProgram } from "../../support/programs.ts";
import { SPRINT } from "../../support/rated.ts";

const clock = stopTheClock();

const seatBot = (host, id, body = { seat: 1 }) => host.post(`/v1/games/${id}/bots`, body);
const offersIn = async (viewer, id) => (await viewer.view(id)).seats.map(({ botOffer }) => botOffer ?? null);
const queuedMail = async ({ id }) =>
  (await sqlIn("PLAYER", id, "SELECT body FROM outbox WHERE kind = 'mail'")).map(
    ({ body }) => JSON.parse(body).kind,
  );

/** The mail that a player has been sent once a further minute has passed. */
async function mailOf(player, gameId) {
  await flush("GAME", gameId);
  clock.now += MINUTE;
  await flush("PLAYER", player.id);
  return player.inbox.unread();
}

test("a seat for a listed program costs no invitation and no mail, and one for an unlisted program costs both", async () => {
  const [ana, ada] = [await newPlayer(), await listedProgram("Ada", confirmedPlayer)];
  const spent = () => sqlIn("PLAYER", ana.id, "SELECT 1 FROM uses");
  const { id, seats } = await ok(challenge(ana, ada));
  expect(seats[1].keptFor).toEqual({ id: ada.id, name: "Ada", program: true });
  expect([await spent(), await mailOf(ada, id)]).toEqual([[], []]);
  expect((await ok(ada.get("/v1/me/games"))).games).toMatchObject([{ id, offered: true }]);

  await declare(ada, { listing: null });
  const other = await ok(challenge(ana, ada));
  expect(await spent()).toHaveLength(1);
  expect(await mailOf(ada, other.id)).toMatchObject([{ subject: expect.stringContaining("A seat is kept") }]);
});

test("a race that a listed program would never join is refused", async () => {
  const [ana, ada] = [await confirmedPlayer(), await listedProgram()];
  const refuses = async (more, cause) =>
    expectProblem(await challenge(ana, ada, [], more), 422, "invalid-input", "seats.1.player", cause);
  await refuses({ ruleset: "tour", options: {} }, "Ada plays only Flamme Rouge");
  await refuses({ rated: true }, "no confirmed address");
});

test("a host who has gone is mailed that the program is late, and a bot takes only that seat", async () => {
  const [ana, ada] = [await confirmedPlayer(), await listedProgram()];
  const { id } = await ok(challenge(ana, ada, ["invite"]));
  const etag = (await ana.get(`/v1/games/${id}`)).headers.get("etag");
  await clock.skip(id, 1000 * LIMITS.programWaitSeconds - 1);
  expect((await ana.get(`/v1/games/${id}`, { "if-none-match": etag })).status).toBe(304);
  await clock.skip(id, 1);
  expect((await ana.get(`/v1/games/${id}`, { "if-none-match": etag })).body.seats[1].botOffer).toBe("late");
  const [mail, ...others] = await mailOf(ana, id);
  expect([mail.subject, others]).toEqual([
    expect.stringContaining("Ada (program) has not taken its seat"),
    [],
  ]);
  for (const part of [mail.text, mail.html]) expect(part).toContain(`/games/${id}`);

  expectProblem(await seatBot(ada, id), 403, "not-host");
  expectProblem(await seatBot(ana, id, { seat: 0 }), 409, "wrong-status");
  expectProblem(await seatBot(ana, id, { seat: 3 }), 422, "invalid-input", "seat", "0 to 2");
  expectProblem(await seatBot(ana, id, { seat: 1, level: "muscle" }), 422, "invalid-input", "level");
  const view = await ok(seatBot(ana, id, { seat: 1, level: "champion" }));
  expect(view).toMatchObject({
    status: "lobby",
    seats: [{}, { kind: "bot", level: "champion", keptFor: null }, { kind: "invite" }],
  });
  expect(await offersIn(ana, id)).toEqual([null, null, null]);
  expect(await ok(seatBot(ana, id, { seat: 1, level: "champion" }))).toEqual(view);
  expectProblem(await ada.join(id), 403, "invitation-needed");
});

test.each([
  ["gives the seat to a bot", (ana, _, id) => seatBot(ana, id)],
  ["is joined by the late program", (_, ada, id) => ada.join(id)],
])("a host who %s is mailed nothing", async (_, fill) => {
  const [ana, ada] = [await confirmedPlayer(), await listedProgram()];
  const { id } = await ok(challenge(ana, ada, ["invite"]));
  await clock.skip(id, MINUTE);
  await flush("GAME", id);
  expect(await queuedMail(ana)).toEqual(["bot-offer"]);
  await ok(fill(ana, ada, id));
  expect([await offersIn(ana, id), await mailOf(ana, id)]).toEqual([[null, null, null], []]);
});

test.each([
  ["declines", (ada, id) => ada.post(`/v1/games/${id}/decline`)],
  ["joins and leaves", (ada, id) => ada.join(id).then(() => ada.post(`/v1/games/${id}/leave`))],
  ["is deleted", (ada) => ada.delete("/v1/me")],
])("a bot is offered at once, in one mail, if the program %s", async (_, stayAway) => {
  const [ana, ada] = [await confirmedPlayer(), await listedProgram()];
  const { id } = await ok(challenge(ana, ada, ["invite"]));
  await flush("GAME", id);
  await stayAway(ada, id);
  expect(await offersIn(ana, id)).toEqual([null, "declined", null]);
  expect(await mailOf(ana, id)).toMatchObject([{ subject: expect.stringContaining("will not ride") }]);
});

test("a bot cannot leave a rated race with one player", async () => {
  const [ana, ada] = [await confirmedPlayer(), await listedProgram("Ada", confirmedPlayer)];
  const { id } = await ok(challenge(ana, ada, ["invite"], { rated: true }));
  await ok(seatBot(ana, id, { seat: 2 }));
  expectProblem(await seatBot(ana, id), 409, "wrong-status");
  await ok(ana.patch(`/v1/games/${id}`, { rated: false }));
  expect((await ok(seatBot(ana, id))).status).toBe("racing");

  const other = await ok(challenge(ana, ada, ["invite"]));
  await ok(seatBot(ana, other.id));
  await ok(ana.post(`/v1/games/${other.id}/leave`));
  await ok(seatBot(ana, other.id, { seat: 0 }));
  expectProblem(await ana.patch(`/v1/games/${other.id}`, { rated: true }), 422, "invalid-input", "seats");
});

test("a rematch keeps a program's seat for it, and offers a bot if it does not come", async () => {
  const [ana, ada] = [await newPlayer(), await listedProgram()];
  const { id } = await ok(challenge(ana, ada, [], { options: SPRINT }));
  await ok(ada.join(id));
  await playUntil(id, [ana, ada], ({ status }) => status === "finished");
  const next = await ok(ana.post(`/v1/games/${id}/rematch`, {}));
  await clock.skip(next.id, MINUTE);
  expect(await offersIn(ana, next.id)).toEqual([null, "late"]);
  expect((await ok(ada.join(next.id))).status).toBe("racing");
});
