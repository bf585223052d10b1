import { evictDurableObject, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fold } from "../../../api/engine/fold.ts";
import { callObject } from "../../../api/http/call-object.ts";
import { directoryObject } from "../../../api/objects/stubs.ts";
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
import { breakTable, quietly } from "../../support/breakage.ts";
import { botsNeverRest, alarmOf as storedAlarm } from "../../support/clock.ts";

const game = (id) => env.GAME.getByName(id);
const alarmOf = (id) => storedAlarm(game(id));
const storedSnapshot = async (id) =>
  JSON.parse((await sqlIn("GAME", id, "SELECT body FROM snapshot"))[0].body);

botsNeverRest();
afterEach(() => vi.restoreAllMocks());

test("an all-bot game finishes with nobody watching, and then sets no alarm", async () => {
  const host = await newPlayer();
  const { id } = await host.create(["bot", "bot", "bot", "bot"], { options: {} });
  // The host's list is another object, so waiting on it never touches the game.
  await expect
    .poll(async () => (await ok(host.get("/v1/me/games"))).games)
    .toMatchObject([{ id, status: "finished", seat: null }]);
  await expect.poll(() => alarmOf(id)).toBeNull();
  expect(fold(flammeRouge, await logOf(id))).toEqual(await storedSnapshot(id));

  const { events, more } = await ok(spectator.get(`/v1/games/${id}/events`));
  expect([events.length, more]).toEqual([
    Math.min(500, (await spectator.view(id)).seq),
    events.at(-1).type !== "game-finished",
  ]);
});

test("a player races bots to the end", async () => {
  const ana = await newPlayer();
  const { id } = await ana.create(["me", "bot", "bot"]);
  expect((await playUntil(id, [ana], (view) => view.result)).result.ranking).toHaveLength(6);
});

describe("a game that was put to sleep", () => {
  async function midTurn() {
    const { id, players } = await raceInRound1();
    await playUntil(id, players, (view) => view.state.round === 2);
    const view = await players[0].choose(id);
    await delivered(id);
    return { id, players, view };
  }

  test("carries on where it was", async () => {
    const { id, players, view } = await midTurn();
    await evictDurableObject(game(id));
    await evictDurableObject(env.PLAYER.getByName(players[0].id));
    expect(await players[0].view(id)).toEqual(view);
    expect(await alarmOf(id)).toBe(Date.parse(view.you.decision.deadline));
    expect((await playUntil(id, players, (now) => now.result)).status).toBe("finished");
  });

  test.each([
    ["lost", "DELETE FROM snapshot"],
    ["of another format", "UPDATE snapshot SET format = 0, body = '{}'"],
    ["cut short", "UPDATE snapshot SET body = substr(body, 1, 100)"],
  ])("is rebuilt from its log, and saved, if the snapshot is %s", async (_, damage) => {
    const { id, players, view } = await midTurn();
    await sqlIn("GAME", id, damage);
    await evictDurableObject(game(id));
    expect(await players[0].view(id)).toEqual(view);
    expect(await storedSnapshot(id)).toEqual(fold(flammeRouge, await logOf(id)));
    await players[0].choose(id);
    expect(await storedSnapshot(id)).toEqual(fold(flammeRouge, await logOf(id)));
  });
});

test("a move that cannot be stored whole is not stored at all, and can be sent again", async () => {
  const errors = quietly();
  const { id, players } = await raceInRound1();
  const [ana] = players;
  const [view, log] = [await ana.view(id), await logOf(id)];
  const mend = await breakTable("GAME", id, "snapshot");
  expectProblem(await ana.move(id, view.you.decision.id, "r"), 500, "internal-error");
  expect(errors).toHaveBeenCalledWith(expect.stringContaining("A request failed"));
  expect([await ana.view(id), await logOf(id)]).toEqual([view, log]);
  await mend();
  expect((await ana.choose(id, "r")).seq).toBeGreaterThan(view.seq);
});

describe("the alarm", () => {
  const later = (ms) => vi.spyOn(Date, "now").mockReturnValue(Date.now() + ms);

  test("plays a turn whose deadline has passed", async () => {
    const { id, players } = await raceInRound1(2, { clock: { seconds: 3_600 } });
    const [ana, bo] = players;
    await playUntil(id, [ana], (view) => !view.you.decision);
    await delivered(id);
    await runDurableObjectAlarm(game(id));
    expect((await bo.view(id)).state.round).toBe(1);

    later(3_600_001);
    await runDurableObjectAlarm(game(id));
    expect((await bo.view(id)).state.round).toBe(2);
    expect((await spectator.events(id)).filter((event) => event.missed)).toMatchObject([{ seat: 1 }]);
  });

  test("waits a minute after a fault, and then carries on", async () => {
    quietly();
    const { id } = await raceInRound1(2, { clock: { seconds: 3_600 } });
    await delivered(id);
    const mend = await breakTable("GAME", id, "log");
    later(3_600_001);
    await runDurableObjectAlarm(game(id));
    expect(await alarmOf(id)).toBe(Date.now() + 60_000);
    await mend();
    // The deadline that it could not act on is the server's miss, so first there is a further quarter of the clock.
    for (const ms of [60_000, 900_000]) {
      later(ms);
      await runDurableObjectAlarm(game(id));
    }
    expect((await spectator.view(id)).state.round).toBe(2);
  });
});

describe("the outbox", () => {
  test("holds up neither moves nor other notices for a failing receiver, and backs off until it is mended", async () => {
    quietly();
    const { id, players } = await raceInRound1(2, { clock: null });
    const [ana, bo] = players;
    await delivered(id);
    const mend = await breakTable("PLAYER", bo.id, "games");
    await playUntil(id, players, (view) => view.result);
    const statusFor = async (player) => (await ok(player.get("/v1/me/games"))).games[0].status;
    await expect.poll(() => statusFor(ana)).toBe("finished");
    expect(await statusFor(bo)).toBe("racing");

    // With the clock stopped and what is due done, no attempt in real time can add to the count.
    const now = Date.now();
    const clock = vi.spyOn(Date, "now").mockReturnValue(now);
    await runDurableObjectAlarm(game(id));
    await sqlIn("GAME", id, "UPDATE outbox SET attempts = 10");
    const waits = [];
    for (let attempt = 0; attempt < 3; attempt++) {
      clock.mockReturnValue(Date.now() + 86_400_000);
      await runDurableObjectAlarm(game(id));
      waits.push((await alarmOf(id)) - Date.now());
    }
    expect(waits).toEqual([1_024_000, 2_048_000, 3_600_000]);

    await mend();
    clock.mockReturnValue(Date.now() + 3_600_000);
    await runDurableObjectAlarm(game(id));
    expect([await statusFor(bo), await alarmOf(id)]).toEqual(["finished", null]);
  });

  test("has receivers that ignore repeated and stale notices", async () => {
    const ana = await newPlayer();
    const { id } = await ana.create(["me", "open"], { visibility: "public" });
    await delivered(id);
    const [mine] = (await ok(ana.get("/v1/me/games"))).games;
    const open = (await ok(ana.get("/v1/games"))).games.find((game) => game.id === id);
    const { position } = await storedSnapshot(id);
    await ok(ana.post(`/v1/games/${id}/cancel`));
    await delivered(id);

    await env.PLAYER.getByName(ana.id).noteGame(id, position, mine);
    await directoryObject(env).noteGame(position, open);
    expect((await ok(ana.get("/v1/me/games"))).games).toMatchObject([{ id, status: "cancelled" }]);
    expect((await ok(ana.get("/v1/games"))).games).not.toContainEqual(open);
  });
});

describe("a call to an object", () => {
  const failing = (flags) => vi.fn().mockRejectedValue(Object.assign(new Error("down"), flags));

  test("is made again after a passing failure", async () => {
    const call = failing({ retryable: true })
      .mockRejectedValueOnce(Object.assign(new Error("reset"), { retryable: true }))
      .mockResolvedValueOnce("up");
    expect(await callObject(call)).toBe("up");
  });

  test("whose code lacks the method, as during a deploy, ends as 503", async () => {
    const { id } = await raceInRound1();
    await expect(callObject(() => game(id).notYetDeployed())).rejects.toMatchObject({
      refusal: { code: "unavailable" },
    });
  });

  test.each([
    [{ retryable: true }, 3],
    [{ retryable: true, overloaded: true }, 1],
  ])("that keeps failing with %j ends as 503 after %i tries", async (flags, tries) => {
    const call = failing(flags);
    await expect(callObject(call)).rejects.toMatchObject({ refusal: { code: "unavailable" } });
    expect(call).toHaveBeenCalledTimes(tries);
  });
});
