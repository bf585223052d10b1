import { expect, test } from "vitest";
import { expectProblem, newPlayer, ok, raceInRound1, spectator } from "../../support/api.ts";
import { DAY, stopTheClock } from "../../support/clock.ts";
import { browse, linksIn } from "../../support/mail.ts";
import { mailedRace } from "../../support/mailed-race.ts";

const clock = stopTheClock();

const WARNING = expect.stringContaining("The race is still waiting for you.");

const daysLeft = async (id) =>
  (await spectator.view(id)).seats.map(
    ({ replaceableAt }) => replaceableAt && (Date.parse(replaceableAt) - clock.now) / DAY,
  );

test("with no clock she is warned after 11 days, can be replaced after 14, is told, and comes back", async () => {
  const {
    id,
    players: [ana, bo],
    after,
    post,
    playTurn,
  } = await mailedRace(clock);
  await playTurn(bo);
  expect(await after(11 * DAY - 1)).toEqual([]);
  expectProblem(await post(bo, "replace", { seat: 0 }), 409, "wrong-status");
  const mails = await after(1);
  expect([mails, await daysLeft(id)]).toEqual([[WARNING], [3, null]]);
  expect((await browse(linksIn(mails[0]).find((link) => link.includes("/turn/")))).text).toContain(
    "draws first",
  );
  expect(await after(3 * DAY - 1)).toEqual([]);
  expectProblem(await post(bo, "replace", { seat: 0 }), 409, "wrong-status");

  await after(1);
  for (const _again of [false, true]) await ok(post(bo, "replace", { seat: 0 }));
  expect(await after()).toEqual([expect.stringMatching(/A bot is keeping your seat.*I am back/s)]);
  await playTurn(bo);
  expect(await after()).toEqual([]);
  expect((await bo.view(id)).state.round).toBe(3);

  expect((await ok(post(ana, "return"))).seats[0]).toMatchObject({ missed: 0, replaceableAt: null });
  await playTurn(bo);
  await after();
  expect((await bo.view(id)).seats[0].waiting).toBe(true);
  expectProblem(await post(bo, "replace", { seat: 0 }), 409, "wrong-status");
});

test("playing her turn ends the warning", async () => {
  const {
    id,
    players: [ana, bo],
    after,
    post,
    playTurn,
  } = await mailedRace(clock);
  await playTurn(bo);
  await after(20 * DAY);
  await playTurn(ana);
  expect(await daysLeft(id)).toEqual([null, null]);
  expectProblem(await post(bo, "replace", { seat: 0 }), 409, "wrong-status");
});

test("a warning that the server gives late still leaves her three days", async () => {
  const { id } = await mailedRace(clock);
  await clock.skip(id, 40 * DAY);
  expect(await daysLeft(id)).toEqual([3, 3]);
});

test("the wait begins again after a pause, and for a substitute", async () => {
  const { id, players, after, post } = await mailedRace(clock);
  const [, bo] = players;
  await after(12 * DAY);
  for (const player of players) await ok(post(player, "votes", { motion: "pause" }));
  expect([await after(30 * DAY), await daysLeft(id)]).toEqual([[], [null, null]]);
  expectProblem(await post(bo, "replace", { seat: 0 }), 409, "wrong-status");
  await ok(post(bo, "votes", { motion: "pause", agree: false }));
  expect(await after(10 * DAY)).toEqual([]);
  await ok((await newPlayer("Cy")).join(id, (await ok(post(bo, "substitute"))).invite));
  expect([await after(DAY), await daysLeft(id)]).toEqual([[WARNING], [3, null]]);
});

test("one player can get past two who have vanished, and then abandon the race", async () => {
  const {
    id,
    players: [, bo, cy],
    after,
    post,
    playTurn,
  } = await mailedRace(clock, { seats: 3 });
  for (const player of [bo, cy]) await playTurn(player);
  await after(14 * DAY);
  await ok(post(bo, "votes", { motion: "abandon" }));
  await ok(post(bo, "replace", { seat: 0 }));
  await after();
  expectProblem(await post(bo, "replace", { seat: 2 }), 409, "wrong-status");
  await playTurn(bo);
  await after(14 * DAY);
  await ok(post(bo, "replace", { seat: 2 }));
  expect((await spectator.view(id)).status).toBe("cancelled");
});

test("nobody is warned who has only bots for company", async () => {
  const {
    id,
    players: [, bo],
    after,
    post,
  } = await mailedRace(clock);
  await ok(post(bo, "resign"));
  expect([await after(30 * DAY), await daysLeft(id)]).toEqual([[], [null, null]]);
});

test("replacing is refused for her own seat, a seat with no player, and a race with a clock", async () => {
  const {
    id,
    players: [ana],
  } = await raceInRound1();
  const replace = (seat) => ana.post(`/v1/games/${id}/replace`, { seat });
  for (const seat of [0, 7]) expectProblem(await replace(seat), 422, "invalid-input", "seat");
  expectProblem(await replace(1), 409, "wrong-status");
});
