import { describe, expect, test } from "vitest";
import { fold } from "../../../api/engine/fold.ts";
import { flammeRouge } from "../../../api/rulesets/flamme-rouge/rules/ruleset.ts";
import {
  delivered,
  expectProblem,
  logOf,
  newPlayer,
  ok,
  playUntil,
  raceInRound1,
  spectator,
  sqlIn,
} from "../../support/api.ts";
import { DAY, HOUR, stopTheClock } from "../../support/clock.ts";

const clock = stopTheClock();
const { wait } = clock;

async function timedRace(seats = 2, more = {}) {
  const race = await raceInRound1(seats, { clock: { seconds: 10 * 3600 }, options: {}, ...more });
  const post = (player, route, body) => player.post(`/v1/games/${race.id}/${route}`, body);
  const hoursLeft = async () =>
    (await race.players[0].view(race.id)).seats.map(
      ({ deadline }) => deadline && (Date.parse(deadline) - clock.now) / HOUR,
    );
  return { ...race, post, hoursLeft };
}

/** Ana plays her turn, and Bo's time runs out. */
async function boMisses({ id, players: [ana] }) {
  await playUntil(id, [ana], (view) => !view.you.decision);
  await wait(id, 10 * HOUR);
}

describe("missed turns", () => {
  test("after three in a row a bot keeps the seat and nobody waits, until she comes back", async () => {
    const race = await timedRace();
    const { id, players, post, hoursLeft } = race;
    const [ana, bo] = players;
    for (let misses = 0; misses < 3; misses++) await boMisses(race);
    await wait(id);
    expect((await ana.view(id)).seats[1]).toMatchObject({ kind: "player", waiting: false, missed: 4 });

    expect((await ok(post(bo, "return"))).seats[1].missed).toBe(0);
    await playUntil(id, [ana], (view) => view.state.round === 5);
    await wait(id);
    expect(await hoursLeft()).toEqual([10, 10]);
  });

  test("count only while they are in a row", async () => {
    const race = await timedRace();
    const { id, players } = race;
    for (let misses = 0; misses < 2; misses++) await boMisses(race);
    await playUntil(id, players, (view) => view.state.round === 4);
    await boMisses(race);
    await wait(id);
    expect((await spectator.view(id)).seats[1]).toMatchObject({ waiting: true, missed: 1 });
  });

  test("do not stop a timed game that nobody touches from reaching its result", async () => {
    const { id } = await timedRace();
    for (let deadlines = 0; deadlines < 3; deadlines++) await wait(id, 10 * HOUR);
    for (let alarms = 0; alarms < 20; alarms++) await wait(id);
    expect((await spectator.view(id)).status).toBe("finished");
  });
});

describe("a holiday", () => {
  test("stops her clock alone, and keeps the time left", async () => {
    const { id, players, post, hoursLeft } = await timedRace();
    await wait(id, 4 * HOUR);
    await ok(post(players[1], "holiday", { days: 7 }));
    expect(await hoursLeft()).toEqual([6, 7 * 24 + 6]);
    await wait(id, 7 * DAY);
    expect(await hoursLeft()).toEqual([null, 6]);
    await wait(id);
    expect((await ok(players[1].get("/v1/me/games"))).games[0].deadline).toBe(
      new Date(clock.now + 6 * HOUR).toISOString(),
    );
  });

  test("gives a turn that starts during it its whole time afterwards", async () => {
    const { id, players, post, hoursLeft } = await timedRace();
    await ok(post(players[1], "holiday", { days: 2 }));
    await wait(id, HOUR);
    await playUntil(id, players, (view) => view.state.round === 2);
    expect(await hoursLeft()).toEqual([10, 47 + 10]);
  });

  test("can be ended early, which gives back the whole days unused", async () => {
    const { id, players, post, hoursLeft } = await timedRace();
    await wait(id, 4 * HOUR);
    for (const _again of [false, true])
      expect((await ok(post(players[1], "holiday", { days: 7 }))).seats[1].holidayDays).toBe(23);
    await wait(id, 1.5 * DAY);
    expect((await ok(post(players[1], "return"))).seats[1]).toMatchObject({
      holidayUntil: null,
      holidayDays: 28,
    });
    expect((await hoursLeft())[1]).toBe(6);
  });

  test("cannot be stretched for nothing by asking again and again", async () => {
    const { id, players, post } = await timedRace();
    const again = async () => (await ok(post(players[0], "holiday", { days: 1 }))).seats[0];
    const first = await again();
    await wait(id, HOUR - 1);
    expect(await again()).toEqual(first);
    await wait(id, 1);
    expect((await again()).holidayDays).toBe(28);
  });

  test("is bounded, and needs a clock", async () => {
    const { id, players, post } = await timedRace();
    await ok(post(players[0], "holiday", { days: 20 }));
    await wait(id, 20 * DAY);
    expectProblem(await post(players[0], "holiday", { days: 11 }), 422, "invalid-input", "days", "10 days");
    const untimed = await timedRace(2, { clock: null });
    expectProblem(await untimed.post(untimed.players[0], "holiday", { days: 1 }), 409, "wrong-status");
  });
});

describe("the table", () => {
  test("pauses when all agree, keeps each clock's time left, and resumes when one withdraws", async () => {
    const { id, players, post, hoursLeft } = await timedRace();
    const [ana, bo] = players;
    await wait(id, 3 * HOUR);
    expect((await ok(post(ana, "votes", { motion: "pause" }))).paused).toBe(false);
    expect((await ok(post(bo, "votes", { motion: "pause" }))).paused).toBe(true);
    await wait(id, 100 * DAY);
    expect([await hoursLeft(), (await ana.view(id)).state.round]).toEqual([[null, null], 1]);
    await ok(post(bo, "holiday", { days: 1 }));
    await ok(post(ana, "votes", { motion: "pause", agree: false }));
    expect(await hoursLeft()).toEqual([7, 24 + 7]);
    expect(fold(flammeRouge, await logOf(id))).toEqual(
      JSON.parse((await sqlIn("GAME", id, "SELECT body FROM snapshot"))[0].body),
    );
  });

  test("abandons when all agree, and then nobody is asked", async () => {
    const { id, players, post } = await timedRace();
    const [ana, bo] = players;
    const { id: decision } = await ana.decision(id);
    await ok(post(ana, "votes", { motion: "abandon" }));
    expect(await ok(post(bo, "votes", { motion: "abandon" }))).toMatchObject({
      status: "cancelled",
      cancelledBy: "table",
      you: { decision: null },
    });
    expectProblem(await ana.move(id, decision, "r"), 409, "decision-not-open");
    await wait(id);
    expect(await ana.gameIds("?turn=mine")).toEqual([]);
  });

  test("is not held up by a player who has vanished", async () => {
    const race = await timedRace();
    await ok(race.post(race.players[0], "votes", { motion: "abandon" }));
    for (let misses = 0; misses < 3; misses++) await boMisses(race);
    expect((await spectator.view(race.id)).status).toBe("cancelled");
  });
});

test("a player who resigns leaves her seat to a bot, which plays at once", async () => {
  const { id, players, post } = await timedRace();
  const [ana, bo] = players;
  for (const _again of [false, true]) expect((await post(bo, "resign")).status).toBe(204);
  await wait(id);
  expect((await ana.view(id)).seats[1]).toMatchObject({ kind: "bot", name: "Steady bot", waiting: false });
  expect([(await bo.view(id)).you, await bo.gameIds()]).toEqual([null, []]);
});

describe("a substitute's link", () => {
  test("hands the seat over once, even in a private game", async () => {
    const { id, players, post } = await timedRace(2, { visibility: "private" });
    const [bo, cy, di] = [players[1], await newPlayer("Cy"), await newPlayer("Di")];
    const { you } = await bo.choose(id);
    const { inviteUrl } = await ok(post(bo, "substitute"));
    expect(await ok(cy.join(id, inviteUrl))).toMatchObject({ you, seats: [{ name: "Ana" }, { name: "Cy" }] });
    expectProblem(await bo.get(`/v1/games/${id}`), 404, "not-found");
    expectProblem(await di.join(id, inviteUrl), 404, "not-found");
    await wait(id);
    expect([await bo.gameIds(), await cy.gameIds("?turn=mine")]).toEqual([[], [id]]);
  });

  test("is no use to a rival, nor after a newer one or a resignation; and the first invitation takes no seat over", async () => {
    const { id, invite, players, post } = await timedRace();
    const [ana, bo, cy] = [...players, await newPlayer("Cy")];
    const [older, newer] = [await ok(post(bo, "substitute")), await ok(post(bo, "substitute"))];
    expect((await ok(ana.join(id, newer.invite))).seats.map(({ name }) => name)).toEqual(["Ana", "Bo"]);
    expectProblem(await cy.join(id, older.invite), 403, "invitation-needed");
    expectProblem(await cy.join(id, invite), 409, "wrong-status");
    await ok(post(bo, "resign"));
    expectProblem(await cy.join(id, newer.invite), 403, "invitation-needed");
  });
});

test.each([["holiday", { days: 1 }], ["return"], ["votes", { motion: "pause" }], ["substitute"], ["resign"]])(
  "%s is refused before the start",
  async (route, body = {}) => {
    const ana = await newPlayer();
    const { id } = await ana.create(["me", "open"]);
    expectProblem(await ana.post(`/v1/games/${id}/${route}`, body), 409, "wrong-status");
  },
);

test("a game that never fills expires after 30 days, and leaves the open list", async () => {
  const { id } = await (await newPlayer()).create(["me", "open"], { visibility: "public" });
  await wait(id, 30 * DAY - 1);
  expect((await spectator.view(id)).status).toBe("lobby");
  await wait(id, 1);
  expect(await spectator.view(id)).toMatchObject({ status: "cancelled", cancelledBy: "time" });
  await delivered(id);
  expect((await ok(spectator.get("/v1/games"))).games.map((game) => game.id)).not.toContain(id);
});
