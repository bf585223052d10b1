import { expect, test } from "vitest";
import { expectProblem, newPlayer, ok, spectator, sqlIn } from "../../support/api.ts";
import { stopTheClock } from "../../support/clock.ts";
import { finishRide, stageFor, stageId, startRide } from "../../support/daily.ts";
import { browse } from "../../support/mail.ts";

const clock = stopTheClock();

const WITH_A_TOKEN = ["", "/events", "/story", "/setup", "/board.svg"];
const FOR_ANYONE = ["/feed", "/board.png"];

async function statusesOf(client, id, paths) {
  const statuses = new Set();
  for (const path of paths) statuses.add((await client.get(`/v1/games/${id}${path}`)).status);
  return [...statuses];
}

test("only finishers watch a ride during its day, nobody has its seed, and all opens at midnight", async () => {
  const [ana, bo, cy] = await Promise.all(["Ana", "Bo", "Cy"].map(newPlayer));
  const [hers, his] = [await startRide(ana), await startRide(bo)];
  const { id, daily } = hers;
  const oEmbed = `/oembed?url=http://localhost/games/${id}`;
  const before = await finishRide(ana, hers);
  clock.now = Date.parse(daily.endsAt) - 1;

  for (const outsider of [spectator, bo, cy])
    expect(await statusesOf(outsider, id, [...WITH_A_TOKEN, ...FOR_ANYONE, "/export"])).toEqual([404]);
  expect((await cy.post(`/v1/games/${id}/join/preview`, {})).status).toBe(404);
  expect((await spectator.get(oEmbed)).body.type).toMatch(/private-game$/);
  expect(JSON.stringify(await browse(`/games/${id}`))).not.toContain("og:title");
  expect((await ok(spectator.get("/v1/games?status=finished"))).games.map((game) => game.id)).not.toContain(
    id,
  );

  expect(await statusesOf(ana, his.id, WITH_A_TOKEN)).toEqual([200]);
  expect((await ana.view(his.id)).you).toBeNull();
  // A finisher's look must not have filled the spectators' cache.
  expect(await statusesOf(spectator, his.id, ["", "/feed"])).toEqual([404]);
  expectProblem(await ana.get(`/v1/games/${id}/export`), 409, "wrong-status");
  const [{ seed }] = await sqlIn("DAILY", stageId(), "SELECT seed FROM stage");
  const hersToRead = [before, await stageFor(ana), await ana.events(id), await ok(ana.get("/v1/me/data"))];
  expect(JSON.stringify(hersToRead)).not.toContain(seed);

  clock.now += 1;
  expect(await statusesOf(spectator, id, [...WITH_A_TOKEN, ...FOR_ANYONE])).toEqual([200]);
  expect((await ok(spectator.get(`/v1/games/${id}/export`))).seed).toBe(seed);
  await ok(spectator.get(oEmbed));
  expect(before.visibility).toBe("private");
  expect(await ana.view(id)).toMatchObject({ visibility: "unlisted", revision: before.revision + 1 });

  await finishRide(bo, his);
  expect(await stageFor(bo, { date: daily.date })).toMatchObject({
    over: true,
    finishers: 1,
    streak: 0,
    you: { status: "late", rank: null },
  });
});
