import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { delivered, expectProblem, newPlayer, ok, raceInRound1, spectator } from "../../support/api.ts";
import { caughtUp } from "../../support/mail.ts";

const say = (player, id, message) => player.post(`/v1/games/${id}/messages`, message);
const talk = async (player, id) =>
  (await ok(player.get(`/v1/games/${id}/messages`))).messages.map(({ name, text }) => `${name}: ${text}`);
const changes = async (viewer, id) =>
  (await ok(viewer.get(`/v1/games/${id}/story?stage=1`))).beats
    .map(({ text }) => text)
    .filter((text) => /hands|takes over/.test(text));
const handoverLink = async (player, id) => (await ok(player.post(`/v1/games/${id}/substitute`))).invite;
const preview = (client, id, invite) => client.post(`/v1/games/${id}/join/preview`, { invite });

/** Bo hands Blue to Cy, who resigns. Each says something first. */
async function twoChanges(more) {
  const { id, players } = await raceInRound1(2, more);
  const [ana, bo, cy] = [...players, await newPlayer("Cy")];
  // A secret move makes each viewer count the events differently.
  await ana.choose(id);
  await ok(say(bo, id, { text: "Bye" }));
  await ok(cy.join(id, await handoverLink(bo, id)));
  await ok(say(cy, id, { text: "Hello" }));
  await ok(cy.post(`/v1/games/${id}/resign`));
  await delivered(id);
  return { id, ana, bo, cy };
}

test("a seat remembers who held it, and the story and the talk name each of them", async () => {
  const { id, ana } = await twoChanges();
  await evictDurableObject(env.GAME.getByName(id));
  expect((await ana.view(id)).seats[1]).toMatchObject({
    name: "Steady bot",
    formerPlayers: [
      { name: "Bo", left: "handed-over" },
      { name: "Cy", left: "resigned" },
    ],
  });
  expect(await talk(ana, id)).toEqual(["Bo: Bye", "Cy: Hello"]);
  for (const viewer of [ana, spectator])
    expect(await changes(viewer, id)).toEqual([
      "Bo hands Blue over to Cy.",
      "Cy resigns, and a bot takes over Blue.",
    ]);
});

test("a former player's new name reaches the race, and deleting her account erases it", async () => {
  const { id, ana, bo, cy } = await twoChanges();
  await changes(spectator, id);
  for (const player of [bo, cy]) await caughtUp(player);
  await ok(bo.patch("/v1/me", { name: "Bodil" }));
  await ok(cy.delete("/v1/me"));
  await expect.poll(() => talk(ana, id)).toEqual(["Bodil: Bye", "Former player: (erased)"]);
  await expect
    .poll(() => changes(spectator, id))
    .toEqual(["Bodil hands Blue over to a substitute.", "A player resigns, and a bot takes over Blue."]);
  expect((await ana.view(id)).seats[1].formerPlayers.map(({ name }) => name)).toEqual([
    "Bodil",
    "Former player",
  ]);
});

test("leaving a lobby leaves no record", async () => {
  const [ana, bo] = [await newPlayer(), await newPlayer("Bo")];
  const { id, invite } = await ana.create(["me", "invite", "invite"]);
  await ok(bo.join(id, invite));
  await ok(bo.post(`/v1/games/${id}/leave`));
  const { seats } = await ok(ana.post(`/v1/games/${id}/start`));
  expect(seats.flatMap(({ formerPlayers }) => formerPlayers)).toEqual([]);
});

test("one who has left a private race is told why it is closed to her, and a stranger is told nothing", async () => {
  const { id, bo, cy } = await twoChanges({ visibility: "private" });
  const why = async (client) => {
    const { status, body } = await client.get(`/v1/games/${id}`);
    return `${status} ${body.errors[0].message}`;
  };
  expect(await why(bo)).toContain("404 You have handed your seat in this race over");
  expect(await why(cy)).toContain("404 You have resigned");
  expect(await why(await newPlayer())).toContain("404 There is no race");
});

test("a private message for one player does not reach her substitute", async () => {
  const { id, players } = await raceInRound1();
  const [ana, bo, cy] = [...players, await newPlayer("Cy")];
  await ok(cy.join(id, await handoverLink(bo, id)));
  const refused = await say(ana, id, { text: "For Bo", to: 1, toHolder: 0 });
  expectProblem(refused, 422, "invalid-input", "toHolder", "changed hands");
  await ok(say(ana, id, { text: "For Cy", to: 1, toHolder: 1 }));
  expect(await talk(cy, id)).toEqual(["Ana: For Cy"]);
});

test("bots of one level are numbered, and one that sits down later changes no number", async () => {
  const [ana, bo] = [await newPlayer(), await newPlayer("Bo")];
  const names = ({ seats }) => seats.map(({ name }) => name);
  const seats = [{ kind: "me" }, { kind: "bot", level: "novice" }, { kind: "bot" }];
  expect(names(await ana.create([], { seats }))).toEqual(["Ana", "Novice bot", "Steady bot"]);

  const { id } = await ana.create(["me", "open", "bot", "bot"]);
  expect(names(await ok(bo.join(id)))).toEqual(["Ana", "Bo", "Steady bot 1", "Steady bot 2"]);
  await ok(bo.post(`/v1/games/${id}/resign`));
  expect(names(await ana.view(id))).toEqual(["Ana", "Steady bot 3", "Steady bot 1", "Steady bot 2"]);
});

describe("a preview of joining", () => {
  test("names the seat and takes none, even with no token", async () => {
    const ana = await newPlayer();
    const { id, invite, seq } = await ana.create(["me", "invite"], { visibility: "private" });
    expect(await ok(preview(spectator, id, invite))).toMatchObject({ seat: 1, team: "Blue", replaces: null });
    expect((await ana.view(id)).seq).toBe(seq);
  });

  test("tells a late invitation from a substitute's link", async () => {
    const { id, invite, players } = await raceInRound1();
    expectProblem(await preview(spectator, id, invite), 409, "wrong-status");
    const link = await handoverLink(players[1], id);
    expect(await ok(preview(spectator, id, link))).toMatchObject({ seat: 1, replaces: "Bo" });
  });
});
