import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import {
  expectProblem,
  logOf,
  newPlayer,
  ok,
  playUntil,
  raceInRound1,
  spectator,
  sqlIn,
} from "../../support/api.ts";
import { HOUR, stopTheClock } from "../../support/clock.ts";
import { caughtUp, confirmedPlayer } from "../../support/mail.ts";

const clock = stopTheClock();

// Each test begins at noon in UTC, and Reykjavik keeps UTC all year. So a deadline is at midnight, or with her quiet hours at 08:00.
const TIMED = { clock: { seconds: 12 * 3600 } };
const NIGHT = { timeZone: "Atlantic/Reykjavik", quietHours: { from: 22, to: 7 } };
const first = (action) => ({ presets: { "flamme-rouge": { first: action } } });

async function playerWith(settings) {
  const player = await newPlayer();
  await ok(player.patch("/v1/me", settings));
  return player;
}

const hoursLeft = async (id, player) => (Date.parse((await player.decision(id)).deadline) - clock.now) / HOUR;

test("they hold from the first turn, for a host, a player who joins, and a rematch", async () => {
  const players = [
    await playerWith({ ...NIGHT, ...first("first-r") }),
    await playerWith({ ...NIGHT, ...first("first-s") }),
  ];
  const [ana, bo] = players;
  const expectInEffect = async (id) => {
    await playUntil(id, players, (view) => view.state.round === 1);
    expect([(await ana.decision(id)).id, (await bo.decision(id)).id]).toEqual([
      "0-s1-r1-card-r",
      "1-s1-r1-card-s",
    ]);
    expect([await hoursLeft(id, ana), await hoursLeft(id, bo)]).toEqual([20, 20]);
    const log = await logOf(id);
    expect(log.map(({ type }) => type)).not.toContain("clock-moved");
    expect(JSON.stringify([log, await spectator.view(id), await ok(ana.get("/v1/me/games"))])).not.toMatch(
      /Reykjavik|quietHours/,
    );
  };
  const { id } = await ana.create(["me", "open"], TIMED);
  await ok(bo.join(id));
  await expectInEffect(id);
  for (const player of players) await ok(player.post(`/v1/games/${id}/votes`, { motion: "abandon" }));
  await ok(bo.post(`/v1/games/${id}/rematch`));
  await expectInEffect((await ok(ana.post(`/v1/games/${id}/rematch`))).id);
});

test("a preset holds in a race that starts as it is created", async () => {
  const ana = await playerWith(first("first-s"));
  const { you } = await ana.create(["me", "bot"]);
  expect(you.actions.find(({ id }) => id === "first-s").data.active).toBe(true);
});

test("a change reaches a running game, and a preset shows a rival nothing", async () => {
  const {
    id,
    players: [ana, bo],
  } = await raceInRound1(2, TIMED);
  await clock.wait(id);
  const seen = await bo.view(id);
  await ok(ana.patch("/v1/me", first("first-s")));
  expect([(await ana.decision(id)).id, await bo.view(id)]).toEqual(["0-s1-r1-card-s", seen]);
  await ok(ana.patch("/v1/me", NIGHT));
  expect([await hoursLeft(id, ana), await hoursLeft(id, bo)]).toEqual([20, 12]);
  await clock.wait(id, 19 * HOUR);
  expect((await ana.view(id)).seats.map(({ missed }) => missed)).toEqual([0, 1]);
  await clock.wait(id, HOUR);
  expect((await ana.view(id)).seats[0].missed).toBe(1);
});

test("her own `first-ask` outlasts a new name and other settings", async () => {
  const { id, players } = await raceInRound1(2, { options: {} });
  const [ana] = players;
  await clock.wait(id);
  await ok(ana.patch("/v1/me", first("first-r")));
  await ok(ana.post(`/v1/games/${id}/actions`, { action: "first-ask" }));
  await ok(ana.patch("/v1/me", { name: "Anaïs", ...NIGHT, ...first("first-r") }));
  await playUntil(id, players, (view) => view.state.round === 2);
  expect((await ana.decision(id)).kind).toBe("rider");
});

test("a substitute brings her own, and those of the player before her go", async () => {
  const {
    id,
    players: [ana],
  } = await raceInRound1(2, TIMED);
  const handOver = async (from, to) =>
    ok(to.join(id, (await ok(from.post(`/v1/games/${id}/substitute`))).invite));
  const [cy, di] = [await playerWith({ ...NIGHT, ...first("first-s") }), await newPlayer("Di")];
  expect((await handOver(ana, cy)).you.decision.id).toBe("0-s1-r1-card-s");
  expect(await hoursLeft(id, cy)).toBe(20);
  await handOver(cy, di);
  expect(await hoursLeft(id, di)).toBe(12);
  expect(JSON.stringify(await sqlIn("GAME", id, "SELECT * FROM members"))).not.toContain("Reykjavik");
});

test("a game that lacks them, as an older one does, is sent them when she next hears from it", async () => {
  const [ana, bo] = [await newPlayer(), await playerWith(NIGHT)];
  const { id } = await ana.create(["me", "open"], TIMED);
  await env.GAME.getByName(id).join({ id: bo.id, name: bo.name }, null);
  await playUntil(id, [ana, bo], (view) => view.state.round === 1);
  await clock.wait(id);
  await caughtUp(bo);
  expect(await hoursLeft(id, bo)).toBe(20);
});

test("with a preset, her first round's mail shows a hand", async () => {
  const [ana, bo] = [await confirmedPlayer("Ana", first("first-r")), await newPlayer("Bo")];
  const { id } = await ana.create(["me", "open"]);
  await ok(bo.join(id));
  await playUntil(id, [ana, bo], (view) => view.state.round === 1);
  await clock.wait(id);
  await caughtUp(ana);
  expect((await ana.inbox.unread()).at(-1).text).toMatch(/a card for your Rouleur/i);
});

test.each([
  [first("boost-now")],
  [{ presets: { tour: { first: "first-r" } } }],
  [{ presets: { chess: {} } }],
])("%j is refused", async (settings) =>
  expectProblem(await (await newPlayer()).patch("/v1/me", settings), 422, "invalid-input"),
);
