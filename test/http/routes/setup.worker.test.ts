import { describe, expect, test } from "vitest";
import { verify } from "../../../api/engine/verify.ts";
import { flammeRouge } from "../../../api/rulesets/flamme-rouge/rules/ruleset.ts";
import {
  call,
  delivered,
  expectProblem,
  logOf,
  newPlayer,
  ok,
  playUntil,
  spectator,
  sqlIn,
} from "../../support/api.ts";

const SPRINT = { stages: [{ squares: "SSS.F" }] };

const listed = async (id) => (await ok(spectator.get("/v1/games"))).games.find((game) => game.id === id);

async function lobby(more = {}) {
  const [ana, bo] = await Promise.all(["Ana", "Bo"].map(newPlayer));
  const { id, invite } = await ana.create(["me", "open"], more);
  const path = `/v1/games/${id}`;
  const finish = async () => {
    await ok(bo.join(id, invite));
    return playUntil(id, [ana, bo], (view) => view.result);
  };
  return { ana, bo, id, invite, path, finish };
}

describe("a game's name", () => {
  test("is its title in views, lists and its rematch, and stays out of the log", async () => {
    const { ana, id, path, finish } = await lobby({
      name: " Sunday\nclassic ",
      visibility: "public",
      options: SPRINT,
    });
    const named = { name: "Sunday classic", title: "Sunday classic" };
    await delivered(id);
    expect(await listed(id)).toMatchObject(named);
    expect((await ok(ana.get("/v1/me/games"))).games).toMatchObject([named]);
    expect(await finish()).toMatchObject(named);
    expect(await ok(ana.post(`${path}/rematch`))).toMatchObject(named);
    expect(JSON.stringify(await logOf(id))).not.toContain("Sunday");
  });

  test("cannot turn the words after its title around, or break the picture", async () => {
    const name = '\u202eמרוץ <b>"\uffff';
    const { ana, id, path } = await lobby({ name });
    expect(await ana.view(id)).toMatchObject({ name, title: 'מרוץ <b>"' });
    expect((await spectator.get(`${path}/board.svg`)).body).toContain("מרוץ &#60;b&#62;&#34;. The road");
  });

  test.each([" ", "x".repeat(61), "a\u0000"])("is refused if it is %j", async (name) => {
    expectProblem(await (await newPlayer()).tryCreate(["me", "bot"], { name }), 422, "invalid-input", "name");
  });

  test("is erased when the operator removes the game, though it has left the public lists", async () => {
    const { ana, id, path } = await lobby({ name: "Rude", visibility: "public" });
    await delivered(id);
    await ok(ana.patch(path, { visibility: "private" }));
    await delivered(id);
    await ok(call("DELETE", `/v1/operator/games/${id}`, { token: "operator secret" }));
    await delivered(id);
    const stored = [
      ["GAME", id, "game"],
      ["DIRECTORY", "games", "games"],
      ["PLAYER", ana.id, "games"],
    ];
    for (const [binding, name, table] of stored)
      expect(JSON.stringify(await sqlIn(binding, name, `SELECT * FROM ${table}`))).not.toContain("Rude");
  });
});

test("a view has its players' ids, and once it is over its placings and when that was", async () => {
  const { ana, bo, id, finish } = await lobby({ options: SPRINT });
  expect(await spectator.view(id)).toMatchObject({
    seats: [{ player: ana.id }, { player: null }],
    placings: null,
    finishedAt: null,
  });
  const view = await finish();
  expect(view.seats.map(({ player }) => player)).toEqual([ana.id, bo.id]);
  expect(view.placings).toEqual(view.result.winner === 0 ? [1, 2] : [2, 1]);
  const [{ at }] = await sqlIn("GAME", id, "SELECT at FROM log ORDER BY position DESC LIMIT 1");
  expect(view.finishedAt).toBe(new Date(at).toISOString());
});

test("a summary that release 0.1.0 stored is listed with the new fields", async () => {
  const { ana, id } = await lobby({ visibility: "public" });
  await delivered(id);
  const fields = "'$.name', '$.offered', '$.seats[1].player', '$.seats[1].keptFor'";
  for (const [binding, name] of [
    ["PLAYER", ana.id],
    ["DIRECTORY", "games"],
  ])
    await sqlIn(binding, name, `UPDATE games SET entry = json_remove(entry, ${fields}) WHERE id = ?`, id);
  const filled = { name: null, seats: [{}, { player: null, keptFor: null }] };
  expect(await listed(id)).toMatchObject(filled);
  expect((await ok(ana.get("/v1/me/games"))).games).toMatchObject([{ ...filled, offered: false }]);
});

test("an invitee of a private game sees its set-up before she joins", async () => {
  const { ana, bo, invite, path } = await lobby({ name: "Ours", visibility: "private", clock: null });
  const setup = await ok(ana.get(`${path}/setup`));
  expect(setup).toMatchObject({ name: "Ours", clock: null, visibility: "private", courses: [{}] });
  expect(setup.rules).toEqual(
    flammeRouge.describeOptions((await ana.events(path.split("/").at(-1)))[0].setup),
  );
  expect((await ok(bo.post(`${path}/join/preview`, { invite }))).setup).toEqual(setup);
});

describe("a change in the lobby", () => {
  test("changes only what it names, and reaches the race, the export and the rematch", async () => {
    const { ana, id, path, finish } = await lobby({ name: "Old", options: { traits: true } });
    await ok(ana.patch(path, { options: SPRINT }));
    const changed = await ok(ana.patch(path, { clock: null, name: null }));
    expect(changed).toMatchObject({ name: null, title: "Custom course", clock: null, changeable: true });
    expect((await ok(ana.patch(path, { options: SPRINT, clock: null }))).seq).toBe(changed.seq);
    const setup = await ok(ana.get(`${path}/setup`));
    expect(setup.options).toMatchObject({ traits: true, ...SPRINT });
    expect((await ok(ana.get(`${path}/story`))).course).toEqual(setup.courses[0]);

    expect((await finish()).state.course).toEqual(setup.courses[0]);
    const exported = await ok(ana.get(`${path}/export`));
    expect([exported.format, verify(flammeRouge, exported).outcome]).toEqual([3, "verified"]);
    const change = exported.events.find(({ type }) => type === "game-changed");
    const late = exported.events.toSpliced(-1, 0, change).map((event, at) => ({ ...event, seq: at + 1 }));
    expect(verify(flammeRouge, { ...exported, events: late }).why).toContain("The game had started.");
    const rematch = await ok(ana.post(`${path}/rematch`));
    expect(await ok(ana.get(`/v1/games/${rematch.id}/setup`))).toEqual(setup);
    expect((await ana.events(id)).filter(({ type }) => type === "game-changed")).toHaveLength(2);
  });

  test("of the name alone changes the ETag, and leaves the export's format as it was", async () => {
    const { ana, path, finish } = await lobby({ options: SPRINT });
    const etag = (await ana.get(path)).headers.get("etag");
    await ok(ana.patch(path, { name: "New" }));
    expect((await ana.get(path, { "if-none-match": etag })).body.title).toBe("New");
    await finish();
    expect((await ok(ana.get(`${path}/export`))).format).toBe(1);
  });

  test("is refused while another player has a seat, and for options that cannot be", async () => {
    const [ana, bo] = await Promise.all(["Ana", "Bo"].map(newPlayer));
    const { id } = await ana.create(["me", "open", "open"]);
    const change = (body) => ana.patch(`/v1/games/${id}`, body);
    expectProblem(
      await change({ name: "Lost", options: { stages: [{ tiles: "?" }] } }),
      422,
      "invalid-input",
    );
    expectProblem(await change({ options: { colour: 1 } }), 422, "invalid-input");
    await ok(bo.join(id));
    expect(await ana.view(id)).toMatchObject({ name: null, changeable: false });
    expectProblem(await change({ clock: null }), 409, "wrong-status");
    await ok(bo.post(`/v1/games/${id}/leave`));
    await ok(change({ clock: null }));
    await ok(ana.post(`/v1/games/${id}/start`));
    expectProblem(await change({ name: "Late" }), 409, "wrong-status");
  });

  test("puts a game on the public lists, and takes it off", async () => {
    const { ana, id, path } = await lobby();
    for (const [visibility, isListed, status] of [
      ["public", true, 200],
      ["private", false, 404],
    ]) {
      await ok(ana.patch(path, { visibility }));
      await delivered(id);
      expect([Boolean(await listed(id)), (await spectator.get(`${path}/setup`)).status]).toEqual([
        isListed,
        status,
      ]);
    }
  });

  test("of a rematch shows in the offer that the other players see", async () => {
    const { ana, bo, path, finish } = await lobby({ options: SPRINT });
    await finish();
    const { id } = await ok(ana.post(`${path}/rematch`));
    await ok(ana.patch(`/v1/games/${id}`, { clock: null }));
    await delivered(id);
    expect((await ok(bo.get(`${path}/rematch`))).offer.changes).toEqual(["Clock: no time limit."]);
  });
});
