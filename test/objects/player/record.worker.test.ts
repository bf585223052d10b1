import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call, logOf, newPlayer, ok, playUntil, spectator, sqlIn } from "../../support/api.ts";
import { stopTheClock } from "../../support/clock.ts";
import { settled } from "../../support/club.ts";
import { askForLink, codeIn, confirmedPlayer, useLink } from "../../support/mail.ts";
import { askProfile, begin, openProfile, profileOf, ride } from "../../support/profiles.ts";

const clock = stopTheClock();

const HOURLY = {
  clock: { seconds: 3_600 },
  options: { stages: [{ squares: `SSSS${".".repeat(40)}FFFFF` }] },
};

const players = (...names) => Promise.all(names.map(newPlayer));
const turnsEnded = async (id, seat) =>
  (await logOf(id)).filter((event) => event.type === "turn-ended" && event.seat === seat).length;

/** She plays every turn in time. The clock runs only while the race waits for others. */
async function rideOutAlone(id, player) {
  for (let view = await player.view(id); view.status === "racing"; view = await player.view(id)) {
    const deadline = view.seats.find((seat) => seat.deadline)?.deadline;
    if (view.you.decision) await player.choose(id);
    else await clock.skip(id, deadline ? Date.parse(deadline) - clock.now : 0);
  }
  await settled("GAME", id);
}

test("turns count for whoever had the seat, and none while a bot keeps it or with no clock", async () => {
  const [ana, bo, cy] = await players("Ana", "Bo", "Cy");
  const id = await begin([ana, bo], "public", HOURLY);
  await playUntil(id, [ana, bo], ({ state }) => state.round === 2);
  const before = await turnsEnded(id, 1);
  const { invite } = await ok(bo.post(`/v1/games/${id}/substitute`));
  await ok(cy.join(id, invite));
  await rideOutAlone(id, ana);
  await ride([ana, bo], "unlisted", { clock: null });

  const all = await turnsEnded(id, 0);
  expect(await turnsEnded(id, 1)).toBeGreaterThan(before + 3);
  expect((await profileOf(ana, ana)).turns).toEqual({ total: all, inTime: all });
  expect(await profileOf(bo, cy)).toMatchObject({
    turns: { total: before, inTime: before },
    record: [{ races: 1, wins: 0, left: 1 }],
    races: [{ id, place: null, left: true }],
  });
  expect(await profileOf(cy, ana)).toMatchObject({
    turns: { total: 3, inTime: 0 },
    record: [{ races: 1, wins: 0, left: 1 }],
    against: { races: 1, ahead: 0, behind: 1 },
  });
});

test("a race counts once however often it reports, and not at all once it is removed, even for one who resigned", async () => {
  const [ana, bo] = await players("Ana", "Bo");
  const id = await begin([ana, bo], "public");
  await ok(bo.post(`/v1/games/${id}/resign`));
  await rideOutAlone(id, ana);
  const counted = await profileOf(bo, ana);
  expect(counted).toMatchObject({ record: [{ races: 1, left: 1 }], against: { races: 1, behind: 1 } });
  await ok(ana.patch("/v1/me", { name: "Anaïs" }));
  await settled("GAME", id);
  expect(await profileOf(bo, ana)).toEqual(counted);

  await ok(call("DELETE", `/v1/operator/games/${id}`, { token: "operator secret" }));
  await settled("GAME", id);
  for (const player of [ana, bo])
    expect(await profileOf(player, player)).toMatchObject({ record: [], races: [], turns: { total: 0 } });
  expect((await askProfile(ana, bo)).status).toBe(404);
});

test("a guest's races pass to the account that she signs in to, in her rivals' records too", async () => {
  const account = await confirmedPlayer("Ana", { mail: "off" });
  const [guest, bo] = await players("Guest", "Bo");
  const { id } = await ride([guest, bo], "private");
  const [own, rivals] = [await profileOf(guest, guest), await profileOf(bo, guest)];
  await ok(askForLink(account.inbox.email));
  await ok(useLink(codeIn(await account.inbox.next()), guest.token));
  await settled("GAME", id);
  expect(await profileOf(account, bo)).toMatchObject({ record: own.record, turns: own.turns });
  expect(await profileOf(bo, account)).toEqual(rivals);
  expect((await askProfile(bo, guest)).status).toBe(404);
});

test("public races come in pages, the latest first, without one that was called off or is lost", async () => {
  const [ana, bo] = await players("Ana", "Bo");
  await openProfile(ana);
  const ids = [];
  for (let race = 0; race < 4; race++) {
    ids.unshift(await begin([ana, bo], "public"));
    clock.now += 1_000;
  }
  const calledOff = ids.shift();
  for (const player of [ana, bo])
    await ok(player.post(`/v1/games/${calledOff}/votes`, { motion: "abandon" }));
  await settled("GAME", calledOff);
  const first = await profileOf(ana, spectator, "?limit=2");
  const second = await profileOf(ana, spectator, `?limit=2&after=${first.next}`);
  expect([...first.races, ...second.races].map(({ id }) => id)).toEqual(ids);
  expect(second).toMatchObject({ next: null, record: [] });

  await env.PLAYER.getByName(ana.id).forgetGame(ids.shift());
  expect((await profileOf(ana, spectator)).races.map(({ id }) => id)).toEqual(ids);
});

test("a game whose notice has no part, as during a deploy, is asked for it", async () => {
  const [ana, bo] = await players("Ana", "Bo");
  const { id } = await ride([ana, bo], "private");
  const counted = await profileOf(ana, bo);
  const [{ position, entry }] = await sqlIn("PLAYER", ana.id, "SELECT position, entry FROM games");
  await sqlIn("PLAYER", ana.id, "DELETE FROM games; DELETE FROM parts; DELETE FROM totals");
  const notice = {
    entry: JSON.parse(entry),
    turn: null,
    extensions: 0,
    missed: 0,
    rounds: 1,
    challenged: false,
  };
  await env.PLAYER.getByName(ana.id).noteGame(id, position, notice);
  expect(await profileOf(ana, bo)).toEqual(counted);
});
