import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, test } from "vitest";
import { expectProblem, newPlayer, ok, SHORT_COURSE, spectator, sqlIn } from "../../support/api.ts";
import { DAY, HOUR, MINUTE, stopTheClock } from "../../support/clock.ts";

// With the clock stopped, the directory hears from a game only when a test lets its alarm ring.
const clock = stopTheClock();

const directory = () => env.DIRECTORY.getByName("games");
const inDirectory = (query, ...values) => sqlIn("DIRECTORY", "games", query, ...values);
const players = (count) => Promise.all(Array.from({ length: count }, () => newPlayer()));
const find = (player, pace = "day", ruleset = "flamme-rouge") =>
  ok(player.post("/v1/games/find", { ruleset, pace }));

async function tell(id) {
  await expect
    .poll(async () => {
      await clock.skip(id, 2_000);
      return sqlIn("GAME", id, "SELECT * FROM outbox WHERE kind = 'directory'");
    })
    .toEqual([]);
}

/** A listed race that a host has set up herself. */
async function hosted(kinds = ["me", "open", "open"], more = {}) {
  const host = await newPlayer();
  const { id } = await host.create(kinds, { visibility: "public", clock: { seconds: 86_400 }, ...more });
  await tell(id);
  return { id, host };
}

beforeEach(async () => {
  await directory().claimSeat("nobody", { ruleset: "tour", pace: "day" }, "none");
  for (const table of ["lobbies", "waiting"]) await inDirectory(`DELETE FROM ${table}`);
});

describe("finding a race", () => {
  test.each([
    ["flamme-rouge", "live", 120],
    ["tour", "day", 86_400],
    ["tour", "days", 259_200],
  ])("opens one of %s at the pace %s, where the next player joins her", async (ruleset, pace, seconds) => {
    const [ana, bo] = await players(2);
    const view = await find(ana, pace, ruleset);
    expect(view).toMatchObject({ ruleset, status: "lobby", visibility: "public", clock: { seconds } });
    await tell(view.id);
    expect(await find(bo, pace, ruleset)).toMatchObject({ id: view.id, you: { seat: 1 } });
  });

  test("keeps games and paces apart", async () => {
    const [ana, bo, cy] = await players(3);
    const views = [await find(ana), await find(bo, "days"), await find(cy, "day", "tour")];
    expect(new Set(views.map(({ id }) => id)).size).toBe(3);
  });

  test("fills whole races with those who ask at the same moment", async () => {
    const views = await Promise.all((await players(10)).map((player) => find(player)));
    const races = Object.values(Object.groupBy(views, ({ id }) => id));
    const seats = races.map((race) => race.map(({ you }) => you.seat).sort()).sort();
    expect(seats).toEqual([
      [0, 1],
      [0, 1, 2, 3],
      [0, 1, 2, 3],
    ]);
  });

  test("gives the same race while it waits, even with a fuller one open, and another once it has started", async () => {
    const ana = await newPlayer();
    const [first, second] = await Promise.all([find(ana), find(ana)]);
    expect(second).toMatchObject({ id: first.id, you: { seat: 0 } });
    await tell(first.id);
    const fuller = await hosted(["me", "open"]);
    clock.now += DAY;
    expect((await find(ana)).id).toBe(first.id);
    await ok(ana.post(`/v1/games/${first.id}/start`));
    expect((await find(ana)).id).toBe(fuller.id);
  });

  test("takes the fullest race first, then the oldest, and one with nobody in it last", async () => {
    const empty = await hosted(["open", "bot"]);
    const [older, newer, fullest] = [await hosted(), await hosted(), await hosted(["me", "open"])];
    const found = [];
    for (const player of await players(6)) found.push((await find(player)).id);
    expect(found).toEqual([fullest, older, older, newer, newer, empty].map(({ id }) => id));
  });

  test("offers again a seat that was given up", async () => {
    const [ana, bo, cy] = await players(3);
    const { id } = await find(ana);
    await find(bo);
    await tell(id);
    await ok(ana.post(`/v1/games/${id}/leave`));
    await tell(id);
    expect(await find(cy)).toMatchObject({ id, you: { seat: 0 } });
  });

  test("frees a seat that was claimed and never taken", async () => {
    const { id } = await hosted(["me", "open"]);
    await directory().claimSeat("gone", { ruleset: "flamme-rouge", pace: "day" }, "unused");
    clock.now += MINUTE;
    expect((await find(await newPlayer())).id).toBe(id);
  });

  const TOUR = { options: { stages: Array(21).fill(SHORT_COURSE.stages[0]) } };

  test.each([
    ["a tour", ["me", "open"], TOUR],
    ["a race with no clock", ["me", "open"], { clock: null }],
    ["an unlisted race", ["me", "open"], { visibility: "unlisted" }],
    ["a race that waits for a friend", ["me", "open", "invite"], {}],
  ])("passes over %s", async (_, kinds, more) => {
    const { id } = await hosted(kinds, more);
    expect((await find(await newPlayer())).id).not.toBe(id);
  });

  test.each([
    ["started", ({ id, host }) => ok(host.post(`/v1/games/${id}/start`))],
    ["filled", async ({ id }) => ok((await newPlayer()).join(id))],
    ["been called off", ({ id, host }) => ok(host.post(`/v1/games/${id}/cancel`))],
    ["become a tour", ({ id, host }) => ok(host.patch(`/v1/games/${id}`, TOUR))],
    ["changed its clock", ({ id, host }) => ok(host.patch(`/v1/games/${id}`, { clock: { seconds: 60 } }))],
    ["been lost", ({ id }) => env.GAME.getByName(id).erase()],
  ])("goes on to the next race if the best has %s, unknown to the directory", async (_, change) => {
    const [best, next] = [await hosted(["me", "open"]), await hosted()];
    await change(best);
    expect(await inDirectory("SELECT id FROM lobbies WHERE id = ?", best.id)).toHaveLength(1);
    expect((await find(await newPlayer())).id).toBe(next.id);
  });

  test("gives nobody a race that has expired, not even her own", async () => {
    const { id, host } = await hosted();
    clock.now += 30 * DAY;
    expect((await find(host)).id).not.toBe(id);
  });

  test("says what is wrong with a request", async () => {
    const answer = await (await newPlayer()).post("/v1/games/find", { ruleset: "tour", pace: "soon" });
    expectProblem(answer, 422, "invalid-input", "pace", "live, day, days");
  });

  test("reads no more rows with thousands of races open than with a few", async () => {
    async function rowsReadAmong(count, label) {
      const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;
      await inDirectory(
        `${numbers} INSERT INTO lobbies SELECT '${label}' || i, 'tour', 'day', '0' || i, 9e12 FROM n`,
      );
      await inDirectory(
        `${numbers} INSERT INTO waiting SELECT '${label}' || i, i, 'tour', 'day', 0, NULL FROM n`,
      );
      return runInDurableObject(directory(), async (object, { storage: { sql } }) => {
        const [exec, cursors] = [sql.exec, []];
        sql.exec = (...query) => cursors[cursors.push(exec.apply(sql, query)) - 1];
        await object.claimSeat(label, { ruleset: "tour", pace: "day" }, "unused");
        delete sql.exec;
        return cursors.reduce((sum, { rowsRead }) => sum + rowsRead, 0);
      });
    }
    const few = await rowsReadAmong(5, "few");
    expect(few).toBeGreaterThan(0);
    expect(await rowsReadAmong(5_000, "many")).toBeLessThanOrEqual(2 * few);
  });
});

describe("a live race", () => {
  const wait = (player, id) => ok(player.post(`/v1/games/${id}/wait`));

  test("is found only while all of its players are there", async () => {
    const [ana, bo, cy] = await players(3);
    const { id } = await find(ana, "live");
    await tell(id);
    clock.now += HOUR;
    await wait(ana, id);
    expect((await find(bo, "live")).id).toBe(id);
    await tell(id);
    clock.now += 3 * MINUTE;
    await wait(ana, id);
    expect((await find(cy, "live")).id).not.toBe(id);
  });

  test("is hers again when she comes back, unless someone is waiting in another", async () => {
    const [ana, bo] = await players(2);
    const { id } = await find(ana, "live");
    await tell(id);
    clock.now += HOUR;
    expect((await find(ana, "live")).id).toBe(id);
    clock.now += HOUR;
    const other = await find(bo, "live");
    expect(other.id).not.toBe(id);
    expect((await find(ana, "live")).id).toBe(other.id);
  });

  test("may be started with bots by any of its players after a minute, and by no spectator", async () => {
    const [ana, bo, cy] = await players(3);
    const { id } = await find(ana, "live");
    await find(bo, "live");
    expect(await wait(bo, id)).toEqual({ pace: "live", botsAt: new Date(clock.now + MINUTE).toISOString() });
    const early = await bo.post(`/v1/games/${id}/start`);
    expect([early.status, early.body.detail]).toEqual([403, expect.stringContaining("another 60 seconds")]);
    clock.now += MINUTE;
    expectProblem(await cy.post(`/v1/games/${id}/start`), 403, "not-host");
    const { status, seats } = await ok(bo.post(`/v1/games/${id}/start`));
    expect([status, ...seats.map(({ kind }) => kind)]).toEqual(["racing", "player", "player", "bot", "bot"]);
  });

  test("stays its host's to start while it waits for a friend", async () => {
    const { id } = await hosted(["me", "open", "invite"], { clock: { seconds: 60 } });
    const bo = await newPlayer();
    await ok(bo.join(id));
    clock.now += DAY;
    expect(await wait(bo, id)).toEqual({ pace: null, botsAt: null });
    expectProblem(await bo.post(`/v1/games/${id}/start`), 403, "not-host");
  });
});

describe("the list of open races", () => {
  const listed = async (id) => (await ok(spectator.get("/v1/games"))).games.find((game) => game.id === id);

  test("gives the course of a race that has a name", async () => {
    const { id } = await hosted(undefined, { name: "Sunday", options: {} });
    expect(await listed(id)).toMatchObject({ title: "Sunday", course: "Avenue Corso Paseo", pace: "day" });
  });

  test("has an entry that release 0.1.0 stored", async () => {
    const { id } = await hosted(undefined, { options: {} });
    await inDirectory(
      "UPDATE games SET entry = json_remove(entry, '$.name', '$.course', '$.pace') WHERE id = ?",
      id,
    );
    expect(await listed(id)).toMatchObject({ name: null, course: "Avenue Corso Paseo", pace: null });
  });
});
