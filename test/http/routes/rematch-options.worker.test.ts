import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../schema/limits.ts";
import { delivered, expectProblem, logOf, newPlayer, ok, spectator } from "../../support/api.ts";
import { DAY, HOUR, stopTheClock } from "../../support/clock.ts";
import { confirmedPlayer } from "../../support/mail.ts";

const rematch = (player, id, body) => player.post(`/v1/games/${id}/rematch`, body);
const cancel = (player, id) => ok(player.post(`/v1/games/${id}/cancel`));
const offered = (player, id) => expect.poll(async () => (await player.view(id)).rematch);

/** A game that Ana and Bo sat in, and that is over. */
async function gameOver(more = {}, bo = undefined) {
  const ana = await newPlayer("Ana");
  bo ??= await newPlayer("Bo");
  const { id, invite } = await ana.create(["me", "invite", "invite"], more);
  await ok(bo.join(id, invite));
  await cancel(ana, id);
  return { id, ana, bo };
}

describe("a rematch with other options", () => {
  test("changes what is named, and keeps the rest", async () => {
    const options = { stages: [{ tiles: "aNu" }], cooperation: true, handicap: [0, 2], cutOff: false };
    const { id, ana, bo } = await gameOver({ options, visibility: "private" });
    const next = await ok(rematch(ana, id, { options: { traits: true }, clock: null }));
    const [[before], [after]] = await Promise.all([id, next.id].map(logOf));
    expect(after).toEqual({
      ...before,
      setup: { ...before.setup, traits: true },
      clock: null,
      seedHash: next.seedHash,
    });
    expect(await ok(bo.get(`/v1/games/${id}/rematch`))).toMatchObject({
      options: { ...options, handicap: [0, 2, 0], traits: false },
      offer: {
        id: next.id,
        by: "Ana",
        changes: ["Each team has one star, with a trait.", "Clock: no time limit."],
      },
    });
  });

  test("refuses what a new game would, and then there is no rematch", async () => {
    const { id, ana } = await gameOver();
    for (const [body, field, cause] of [
      [{ options: { stages: [{ squares: "SS....F" }] } }, "options.stages.0", "The start holds 4 riders"],
      [{ options: { pace: "turns" } }, "options.pace", "no such field"],
      [{ clock: { seconds: 0 } }, "clock.seconds", "A turn lasts"],
      [{ seats: [] }, "seats", "no such field"],
    ])
      expectProblem(await rematch(ana, id, body), 422, "invalid-input", field, cause);
    expect((await ana.view(id)).rematch).toBe(null);
  });

  test("tells a second asker how it differs from hers, and seats her only if she agrees", async () => {
    const { id, ana, bo } = await gameOver({ ruleset: "tour", options: { weather: true } });
    const next = await ok(rematch(ana, id, { options: { pace: "turns" }, visibility: "public" }));
    const refused = await rematch(bo, id, { options: { pace: "rounds" }, visibility: "public" });
    expectProblem(refused, 409, "rematch-differs");
    expect(refused.body.detail).toMatch(
      /^Ana has already asked.* options\. It is ridden by the book, a rider at a time\. Join/,
    );
    expect((await bo.view(next.id)).you).toBe(null);
    for (const body of [{ options: { pace: "turns", weather: true } }, {}, undefined])
      expect(await ok(rematch(bo, id, body))).toMatchObject({ id: next.id, you: { seat: 1 } });
  });

  test("is mailed with who asked and what changed, as is one that replaces it", async () => {
    const { id, ana, bo } = await gameOver({}, await confirmedPlayer("Bo", { mail: "off" }));
    await delivered(id);
    await ok(bo.patch("/v1/me", { mail: "at-once" }));
    const first = await ok(
      rematch(ana, id, { options: { stages: [{ id: "la-classicissima" }] }, clock: { seconds: 3600 } }),
    );
    expect((await bo.inbox.next()).text).toMatch(
      /Ana has asked for a rematch.*Course: La Classicissima.*Clock: 1 hour/s,
    );
    await cancel(ana, first.id);
    await ok(rematch(ana, id));
    expect((await bo.inbox.next()).text).toContain("set up as this race was");
  });
});

describe("a rematch that is called off", () => {
  test("leaves the old game's view and lists, and anyone can ask for another", async () => {
    const { id, ana, bo } = await gameOver();
    const listed = () => expect.poll(async () => (await ok(bo.get("/v1/me/games"))).games[0].rematch);
    const first = await ok(rematch(ana, id, { clock: null }));
    await listed().toBe(first.id);
    await cancel(ana, first.id);
    await listed().toBe(null);
    await offered(bo, id).toBe(null);
    const second = await ok(rematch(bo, id));
    expect(second).toMatchObject({ status: "lobby", hosting: true, clock: (await bo.view(id)).clock });
    expect((await ok(rematch(ana, id))).id).toBe(second.id);
  });

  test("hands on to one that is asked for on its own page", async () => {
    const { id, ana, bo } = await gameOver();
    const first = await ok(rematch(ana, id, { clock: null }));
    await cancel(ana, first.id);
    const second = await ok(rematch(ana, first.id));
    await offered(bo, id).toBe(second.id);
    expect((await ok(bo.get(`/v1/games/${id}/rematch`))).offer.changes).toEqual(["Clock: no time limit."]);
    expect(await ok(rematch(bo, id))).toMatchObject({ id: second.id, you: { seat: 1 } });
    await cancel(ana, second.id);
    await offered(bo, id).toBe(null);
  });

  test("is replaced at the next asking if an older release created it, and so it told nobody", async () => {
    const { id, ana, bo } = await gameOver();
    const old = await ana.create(["me", "invite"]);
    await cancel(ana, old.id);
    await env.GAME.getByName(id).rematch({ id: ana.id }, {}, { id: old.id, seed: "0".repeat(64) });
    expect((await bo.view(id)).rematch).toBe(old.id);
    expect(await ok(rematch(bo, id))).toMatchObject({ status: "lobby", hosting: true });
  });
});

test("a course is checked for a number of seats just as a new game checks it", async () => {
  const course = { squares: "SS......F" };
  const check = (seats) => spectator.post(`/v1/rulesets/flamme-rouge/course?seats=${seats}`, course);
  const refused = await (await newPlayer()).tryCreate(["me", "bot", "bot"], {
    options: { stages: [course] },
  });
  expect(await check(3)).toMatchObject({ status: 422, body: refused.body });
  expect(await ok(check(2))).toMatchObject(course);
  for (const seats of [99, "many"]) expectProblem(await check(seats), 422, "invalid-input", "seats");
});

describe("with the clock stopped", () => {
  const { wait } = stopTheClock();

  test("a rematch that never fills leaves the old game too", async () => {
    const { id, ana, bo } = await gameOver();
    const first = await ok(rematch(ana, id));
    await wait(first.id, LIMITS.lobbyDays * DAY);
    expect((await ana.view(first.id)).cancelledBy).toBe("time");
    await wait(first.id, HOUR);
    await offered(bo, id).toBe(null);
  });
});

test("one who names the rematch that she saw joins no other, and starts none", async () => {
  const { id, ana, bo } = await gameOver();
  const first = await ok(rematch(ana, id));
  await cancel(ana, first.id);
  expectProblem(await rematch(bo, id, { id: first.id }), 409, "rematch-differs");
  const second = await ok(rematch(ana, id, { visibility: "public" }));
  expectProblem(await rematch(bo, id, { id: first.id }), 409, "rematch-differs");
  expect((await ok(rematch(bo, id, { id: second.id }))).id).toBe(second.id);
});
