import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { isForfeited } from "../../../api/engine/forfeits.ts";
import { verify } from "../../../api/engine/verify.ts";
import { Store } from "../../../api/objects/game/store.ts";
import { openDatabase } from "../../../api/platform/database.ts";
import { flammeRouge } from "../../../api/rulesets/flamme-rouge/rules/ruleset.ts";
import migrations from "../../../migrations/game/migrations.js";
import { delivered, expectProblem, newPlayer, ok, playUntil } from "../../support/api.ts";
import { HOUR, stopTheClock } from "../../support/clock.ts";
import { caughtUp, confirmedPlayer, reply } from "../../support/mail.ts";

const clock = stopTheClock();

const told = (id) => clock.skip(id, 0).then(() => delivered(id));

/** What a player has been sent since the last look. */
async function mailTo(player, id) {
  await told(id);
  await caughtUp(player);
  const mail = await player.inbox.unread();
  await player.inbox.skip();
  return mail;
}

/** A private race in which Bo, in seat 1, has just missed a turn. Cy has no part in it yet. */
async function race(playerNamed = newPlayer) {
  const [ana, bo, cy] = [await newPlayer("Ana"), await playerNamed("Bo"), await playerNamed("Cy")];
  const { id, invite } = await ana.create(["me", "invite"], {
    visibility: "private",
    clock: { seconds: 3600 },
    options: {},
  });
  const game = env.GAME.getByName(id);
  const post = (player, route, body) => player.post(`/v1/games/${id}/${route}`, body);
  const reassign = (player, seat = 1) => game.reassign(seat, player && { id: player.id, name: player.name });
  const miss = async () => {
    await playUntil(id, [ana], (view) => !view.you.decision);
    await clock.wait(id, HOUR);
  };
  const lend = async (player = cy) => {
    expect(await reassign(player)).toMatchObject({ ok: true });
    return ok(post(player, "join"));
  };
  const forfeited = () =>
    runInDurableObject(game, async (_, { storage }) =>
      isForfeited((await Store.open(await openDatabase(storage, migrations))).facts, 1),
    );
  await ok(bo.join(id, invite));
  await playUntil(id, [ana, bo], (view) => view.state.round === 1);
  await miss();
  return { id, ana, bo, cy, post, reassign, miss, lend, forfeited };
}

test("only an absent player's seat is reassigned, and to nobody who has one", async () => {
  const { ana, bo, cy, post, reassign } = await race();
  expect(await reassign(cy, 0)).toMatchObject({ code: "wrong-status" });
  expect(await reassign(cy, 7)).toMatchObject({ code: "invalid-input" });
  for (const seated of [ana, bo]) expect(await reassign(seated)).toMatchObject({ code: "invalid-input" });
  await ok(post(bo, "return"));
  expect(await reassign(null)).toMatchObject({ code: "wrong-status" });
});

test("a bot keeps the seat until she returns, and the export verifies", async () => {
  const { id, ana, bo, post, reassign, forfeited } = await race();
  expect(await forfeited()).toBe(false);
  for (const _ of [1, 2]) await reassign(null);
  expect((await ana.events(id)).filter(({ type }) => type === "seat-reassigned")).toHaveLength(1);
  await playUntil(id, [ana], (view) => !view.you.decision || view.state.round > 2);
  await clock.wait(id);
  expect([(await ana.view(id)).state.round, await forfeited()]).toEqual([3, true]);
  await ok(post(bo, "return"));
  expect(await forfeited()).toBe(false);
  for (const player of [ana, bo]) await ok(post(player, "votes", { motion: "abandon" }));
  const exported = await ok(ana.get(`/v1/games/${id}/export`));
  expect([exported.format, verify(flammeRouge, exported).outcome]).toEqual([3, "verified"]);
});

test.each([
  ["she returns", ({ post, bo }) => ok(post(bo, "return"))],
  ["she plays a turn", ({ id, ana, bo }) => playUntil(id, [ana, bo], (view) => view.state.round === 3)],
  ["it is declined", ({ post, cy }) => ok(post(cy, "decline"))],
])("an offer ends when %s", async (_, end) => {
  const table = await race();
  const { id, bo, cy, post, reassign } = table;
  await reassign(cy);
  expect(await cy.view(id)).toMatchObject({
    you: null,
    offer: { seat: 1 },
    seats: [{}, { player: bo.id, keptFor: { id: cy.id } }],
  });
  await end(table);
  await told(id);
  expect([await cy.gameIds(), (await post(cy, "join")).status]).toEqual([[], 404]);
});

describe("while a substitute has the seat", () => {
  test("its player sees the race but no hand, and can take the seat back", async () => {
    const { id, ana, bo, cy, post, reassign, lend } = await race();
    expect((await lend()).you.seat).toBe(1);
    expect(await reassign(cy)).toMatchObject({ ok: true });
    await told(id);
    expect(await bo.view(id)).toMatchObject({
      you: null,
      lentSeat: 1,
      seats: [{}, { player: cy.id, keptFor: null }],
    });
    expect(await bo.gameIds()).toEqual([id]);
    expectProblem(await post(cy, "substitute"), 409, "wrong-status");
    expectProblem(await post(bo, "join"), 409, "wrong-status");

    expect(await ok(post(bo, "return"))).toMatchObject({
      you: { seat: 1 },
      lentSeat: null,
      seats: [{}, { name: "Bo" }],
    });
    expectProblem(await cy.get(`/v1/games/${id}`), 404, "not-found", "id", "standing in");
    const story = (await ok(ana.get(`/v1/games/${id}/story`))).beats.map(({ text }) => text).join("\n");
    expect(story).toMatch(/Cy stands in at \w+\.\nCy no longer stands in/);
  });

  test("private messages stay with whoever sent or got them", async () => {
    const { id, ana, bo, cy, post, lend } = await race();
    const say = (player, text, to) => ok(post(player, "messages", { text, to }));
    const heard = async (player) => {
      const { messages } = await ok(player.get(`/v1/games/${id}/messages`));
      expect((await player.view(id)).you.messages).toBe(messages.length);
      const { talk, unread } = await env.GAME.getByName(id).seatReport(player.id);
      const texts = messages.map(({ text }) => text);
      for (const { text } of [...talk, ...unread.map(({ message }) => message)])
        expect(texts).toContain(text);
      return texts;
    };
    await say(ana, "to Bo", 1);
    await say(bo, "from Bo", 0);
    await say(bo, "to all");
    await lend();
    await say(ana, "to Cy", 1);
    expect((await say(cy, "from Cy", 0)).seq).toBe(3);
    expect(await heard(cy)).toEqual(["to all", "to Cy", "from Cy"]);
    const di = await newPlayer("Di");
    await lend(di);
    expect(await heard(di)).toEqual(["to all"]);
    await ok(post(bo, "return"));
    expect(await heard(bo)).toEqual(["to Bo", "from Bo", "to all"]);
    expect(await heard(ana)).toHaveLength(5);
  });

  test.each([
    ["resigns", (cy, post) => post(cy, "resign")],
    ["is deleted", (cy) => cy.delete("/v1/me")],
  ])("and %s, a bot keeps it for its player, who forfeits nothing", async (_, leave) => {
    const { id, ana, bo, cy, post, lend, forfeited } = await race();
    await lend();
    await told(id);
    await ok(bo.patch("/v1/me", { name: "Bob" }));
    await ok(leave(cy, post));
    await expect
      .poll(async () => (await ana.view(id)).seats[1])
      .toMatchObject({ kind: "player", name: "Bob", player: bo.id });
    expect([(await ana.view(id)).seats[1].missed >= 3, await forfeited()]).toEqual([true, false]);
    expect((await ok(post(bo, "return"))).seats[1].missed).toBe(0);
  });

  test("the substitute's missed turns forfeit nothing, but its player's own do afterwards", async () => {
    const { bo, post, miss, lend, forfeited } = await race();
    await lend();
    for (const _ of [1, 2, 3]) await miss();
    expect(await forfeited()).toBe(false);
    await ok(post(bo, "return"));
    for (const _ of [1, 2, 3, 4]) await miss();
    expect(await forfeited()).toBe(true);
  });

  test.each([
    ["resigns", (bo, post) => post(bo, "resign")],
    ["is deleted", (bo) => bo.delete("/v1/me")],
  ])("and its player %s, she forfeits it and the substitute rides on", async (_, leave) => {
    const { id, bo, cy, post, lend, forfeited } = await race();
    await lend();
    await told(id);
    await ok(leave(bo, post));
    await expect.poll(forfeited).toBe(true);
    expect((await cy.view(id)).you.seat).toBe(1);
  });
});

test("both are mailed, and she takes her seat back by reply, however much mail the substitute has had since", async () => {
  const { id, bo, cy, post, reassign } = await race(confirmedPlayer);
  const latestTo = async (player) => (await mailTo(player, id)).at(-1);
  await latestTo(bo);
  await reassign(cy);
  expect((await latestTo(bo)).text).toMatch(/Your seat is offered to Cy\.[\s\S]*“Keep my seat”/);
  expect((await latestTo(cy)).subject).toContain("You are asked to be a substitute");
  await ok(post(cy, "join"));
  const lent = await latestTo(bo);
  expect(lent.text).toMatch(/Cy is standing in for you\.[\s\S]*“Take my seat back”/);
  expect((await latestTo(cy)).text).toContain("Your turn");

  expect(await reply(lent, "holiday 7")).toBe("unmoved");
  const refusal = await latestTo(bo);
  expect(refusal.text).toContain("A substitute has your seat.");
  expect(refusal.text).not.toContain("undefined");
  await reply(refusal, "back");
  expect(await reply(await latestTo(bo), "yes")).toBe("moved");
  expect((await bo.view(id)).you.seat).toBe(1);
});

test.each([
  ["its player takes it back", ({ post, bo }) => ok(post(bo, "return")), 1],
  ["it is given to a bot", ({ reassign }) => reassign(null), 1],
  ["it is lent to another", async ({ lend }) => lend(await newPlayer("Di")), 1],
  ["she resigns, which needs no mail", ({ post, cy }) => ok(post(cy, "resign")), 0],
])("a substitute knows that the seat is gone when %s", async (_, end, mails) => {
  const table = await race(confirmedPlayer);
  const { id, cy, lend } = table;
  await lend();
  await mailTo(cy, id);
  await end(table);
  const recall = { text: expect.stringContaining("You no longer stand in") };
  expect(await mailTo(cy, id)).toMatchObject(Array(mails).fill(recall));
});

test("a player whose seat is lent is mailed the result", async () => {
  const { id, ana, bo, cy, lend } = await race(confirmedPlayer);
  await lend();
  await mailTo(bo, id);
  await playUntil(id, [ana, cy], ({ status }) => status === "finished");
  const mail = await mailTo(bo, id);
  expect(mail).toMatchObject([{ text: expect.stringMatching(/Cy \(\w+\) stood in for you, and was \d/) }]);
  expect(mail[0].text).not.toContain("rematch");
});
