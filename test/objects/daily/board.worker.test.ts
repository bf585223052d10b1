import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { expectProblem, newPlayer, ok, spectator, sqlIn } from "../../support/api.ts";
import { DAY, stopTheClock } from "../../support/clock.ts";
import {
  finishRide,
  flush,
  reportResult,
  settle,
  stageFor,
  stageId,
  startRide,
  today,
} from "../../support/daily.ts";

const clock = stopTheClock();

async function finisher(score, more = {}, player = undefined) {
  const rider = player ?? (await newPlayer());
  const ride = await startRide(rider, more);
  await reportResult(ride, score);
  return Object.assign(rider, { ride });
}

const namesOn = async (date = today()) =>
  (await stageFor(spectator, { date })).leaderboard.map(({ player }) => player?.name ?? null);

/** What using a sign-in link does to the guest who uses it. */
async function signInAs(guest, { id, name }) {
  await env.PLAYER.getByName(guest.id).close({ id, name });
  await flush("DAILY", stageId());
}

test("the board goes by place, rounds and margin, shares ties across pages, and counts a result once", async () => {
  const inOrder = [
    [1, 9, 0],
    [1, 10, 12],
    [1, 10, 2],
    [1, 10, 2],
    [2, 9, -1],
    [2, 9, -10],
  ];
  const riders = [];
  for (const score of inOrder.toReversed()) riders.unshift(await finisher(score));
  await reportResult(riders[0].ride, inOrder[0]);
  await reportResult(riders[0].ride, inOrder[0], 2_000_000);
  await reportResult(riders[0].ride, [4, 20, -30], 5);

  const first = await stageFor(riders[5], { limit: 3 });
  const second = await stageFor(spectator, { limit: 3, after: first.next });
  const entries = [...first.leaderboard, ...second.leaderboard];
  expect(entries.map(({ place, rounds, margin }) => [place, rounds, margin])).toEqual(inOrder);
  expect(entries.map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5, 6]);
  expect([first.finishers, first.you.rank, second.next]).toEqual([6, 6, null]);
});

test("nothing on the board leads to a player until she asks, and she can change her mind", async () => {
  const ana = await finisher([1, 10, 2]);
  const [listing, date] = [{ ruleset: "flamme-rouge" }, today()];
  const isHidden = async () =>
    expect(JSON.stringify(await stageFor(spectator, { date }))).not.toMatch(
      RegExp(`Ana|${ana.id}|${ana.ride.id}`),
    );
  await isHidden();
  expect((await stageFor(ana)).leaderboard).toMatchObject([{ player: null, game: ana.ride.id }]);
  await ok(ana.patch("/v1/daily", { ...listing, listed: true }));
  await startRide(ana);
  expect((await stageFor(spectator)).leaderboard).toMatchObject([
    { player: { id: ana.id, name: "Ana" }, game: ana.ride.id },
  ]);
  clock.now += DAY;
  expectProblem(await ana.patch("/v1/daily", { ...listing, listed: false }), 404, "not-found");
  await ok(ana.patch("/v1/daily", { ...listing, date, listed: false }));
  await isHidden();
});

test("a streak counts days in a row, and past days are listed and in her data", async () => {
  const [ana, dates] = [await newPlayer(), []];
  for (const daysLater of [0, 2, 1]) {
    clock.now += daysLater * DAY;
    await finisher([1, 10, 2], {}, ana);
    dates.unshift(today());
  }
  expect((await stageFor(ana, { ruleset: "tour" })).streak).toBe(0);
  for (const streak of [2, 2, 0]) {
    expect((await stageFor(ana)).streak).toBe(streak);
    clock.now += DAY;
  }
  const first = await ok(ana.get("/v1/me/daily?limit=2"));
  const rides = [...first.rides, ...(await ok(ana.get(`/v1/me/daily?after=${first.next}`))).rides];
  expect(rides.map(({ date }) => date)).toEqual(dates);
  expect((await ok(ana.get("/v1/me/daily?ruleset=tour"))).rides).toEqual([]);
  expect((await ok(ana.get("/v1/me/data"))).daily).toEqual(rides);
});

test("a new name reaches every board, and deleting her account takes it off them all", async () => {
  const [ana, yesterday] = [await finisher([1, 10, 2], { listed: true }), today()];
  clock.now += DAY;
  await finisher([1, 10, 2], { listed: true }, ana);
  await ok(ana.patch("/v1/me", { name: "Anna" }));
  expect([await namesOn(yesterday), await namesOn()]).toEqual([["Anna"], ["Anna"]]);
  await ok(ana.delete("/v1/me"));
  expect([await namesOn(yesterday), await namesOn()]).toEqual([[null], [null]]);
  expect(await sqlIn("DAILY", stageId(), "SELECT player_id, name FROM rides")).toEqual([
    { player_id: null, name: null },
  ]);
});

test("her name goes even if her account was deleted before it had heard of the ride", async () => {
  const ana = await newPlayer();
  await startRide(ana, { listed: true });
  await ok(ana.delete("/v1/me"));
  await flush("DAILY", stageId());
  await flush("PLAYER", ana.id);
  expect(await sqlIn("DAILY", stageId(), "SELECT name FROM rides")).toEqual([{ name: null }]);
});

test("a guest's try becomes the try of the account that she signs in to", async () => {
  const [guest, bo] = [await finisher([1, 10, 2], { listed: true }), await newPlayer("Bo")];
  await settle(guest.ride);
  await signInAs(guest, bo);
  expect(await startRide(bo)).toMatchObject({ id: guest.ride.id, hosting: true });
  expect(await stageFor(bo)).toMatchObject({
    streak: 1,
    leaderboard: [{ player: { id: bo.id, name: "Bo" } }],
  });
});

test.each(["finished", "riding"])(
  "an account that is %s keeps its own try, and the guest's is struck off",
  async (status) => {
    const [guest, bo] = [await finisher([1, 10, 2]), await newPlayer("Bo")];
    const own = await startRide(bo);
    if (status === "finished") await reportResult(own, [3, 11, -4]);
    await signInAs(guest, bo);
    await reportResult(guest.ride, [1, 10, 2], 2_000_000);
    const { you, finishers, leaderboard } = await stageFor(bo);
    expect(you).toMatchObject({ game: own.id, status });
    expect(leaderboard.map(({ rank, place }) => [rank, place])).toEqual(
      status === "finished" ? [[1, 3]] : [],
    );
    expect(finishers).toBe(leaderboard.length);
  },
);

test("a game that the operator removes leaves the board, and gives no other try", async () => {
  const ana = await newPlayer();
  const ride = await startRide(ana, { listed: true });
  await finishRide(ana, ride);
  expect(await namesOn()).toEqual(["Ana"]);
  await env.GAME.getByName(ride.id).remove();
  await settle(ride);
  expect(await stageFor(spectator)).toMatchObject({ finishers: 0, leaderboard: [] });
  expectProblem(await ana.post("/v1/daily", { ruleset: "flamme-rouge" }), 404, "not-found");
});
