import { expect, test } from "vitest";
import { expectProblem, newPlayer, ok, playUntil, spectator } from "../../support/api.ts";
import { botsNeverRest } from "../../support/clock.ts";
import { seasonUnderWay, settled } from "../../support/club.ts";
import { browse } from "../../support/mail.ts";
import { operations, withQuery } from "../../support/spec.ts";

botsNeverRest();

const GAME_READS = operations.filter(
  ({ method, path }) => method === "GET" && path.startsWith("/v1/games/{id}"),
);
const WATCHING = ["", "/events", "/story?stage=1", "/setup", "/export", "/board.svg"];
const SEASON_READS = ["/standings", "/standings?after=1", "/standings.csv", "/calendar.ics?key=wrong"];
const NAMES = /Rider \d|Rouleurs|Spring/;

async function expectHidden({ club, season, table }, outsiders) {
  for (const outsider of outsiders) {
    const paths = [club.path, season.path, ...SEASON_READS.map((part) => season.path + part)];
    for (const path of [
      ...paths,
      ...GAME_READS.map(({ path }) => withQuery(path.replace("{id}", table.id))),
    ]) {
      const { status, body } = await outsider.get(path);
      expect(outsider.token ? [404] : [401, 404], path).toContain(status);
      expect(JSON.stringify(body), path).not.toMatch(NAMES);
    }
    for (const path of [`${club.path}/join/preview`, `/v1/games/${table.id}/join/preview`])
      expect((await outsider.post(path, {})).status, path).toBe(404);
  }
  expectProblem(await spectator.get(`/oembed?url=http://localhost/games/${table.id}`), 401, "private-game");
  for (const page of [
    `/games/${table.id}`,
    `/embed/${table.id}`,
    `/clubs/${club.id}`,
    `/seasons/${season.id}`,
  ])
    expect((await browse(page)).text, page).not.toMatch(NAMES);
  await expectUnlisted(table);
}

async function expectUnlisted({ id }) {
  await settled("GAME", id);
  for (const status of ["open", "racing", "finished"])
    expect(JSON.stringify(await ok(spectator.get(`/v1/games?status=${status}`)))).not.toContain(id);
}

test("a private club's race reaches its members and no outsider, not even one who was removed", async () => {
  const race = await seasonUnderWay(2);
  const { club, season, table, organiser } = race;
  const [stranger, late] = [await newPlayer(), await newPlayer()];
  await expectHidden(race, [spectator, stranger]);
  await season.ride(table);
  await ok(late.post(`${club.path}/join`, { invite: club.invite }));
  for (const path of WATCHING) await ok(late.get(`/v1/games/${table.id}${path}`));
  await ok(organiser.delete(`${club.path}/members/${late.id}`));
  await expectHidden(race, [spectator, late]);
});

test("a public club's races are on no list, and are hidden by the time that it has turned private", async () => {
  const race = await seasonUnderWay(2, {}, { visibility: "public" });
  const { club, season, table, organiser } = race;
  await expectUnlisted(table);
  await season.ride(table);
  // These also fill the spectators' caches.
  for (const path of [...WATCHING, "/feed"]) await ok(spectator.get(`/v1/games/${table.id}${path}`));
  expect((await browse(`/games/${table.id}`)).text).toMatch(NAMES);

  const stranger = await newPlayer();
  await ok(organiser.patch(club.path, { visibility: "private" }));
  expect((await stranger.get(`/v1/games/${table.id}`)).status).toBe(404);
  await expectHidden(race, [spectator, stranger]);
  await ok(organiser.patch(club.path, { visibility: "public" }));
  await ok(stranger.get(`/v1/games/${table.id}`));
});

test.each([
  ["flamme-rouge", {}],
  ["tour", { options: { stages: [{ rows: "............S........kkF" }] } }],
])("in %s an organiser sees what a spectator does, and no message", async (ruleset, more) => {
  const { club, table, organiser, riders } = await seasonUnderWay(2, { ruleset, ...more });
  const path = `/v1/games/${table.id}`;
  if (ruleset !== "tour") await playUntil(table.id, riders, ({ state }) => state.round === 1);
  await riders[0].choose(table.id);
  await ok(riders[0].post(`${path}/messages`, { text: "Between us", to: 1 }));
  const seenBy = (client) =>
    Promise.all(["", "/events", "/story?stage=1"].map((part) => ok(client.get(path + part))));

  const [view, ...told] = await seenBy(organiser);
  expect(view.you).toBeNull();
  expect((await seenBy(riders[0]))[1]).not.toEqual(told[0]);
  for (const part of ["/messages", "/export"])
    expect((await organiser.get(path + part)).status).toBeGreaterThan(400);
  await ok(organiser.patch(club.path, { visibility: "public" }));
  const [open, ...openlyTold] = await seenBy(spectator);
  expect([view.state, view.seats, ...told]).toEqual([open.state, open.seats, ...openlyTold]);
});

test("a rematch of a season's race is no part of the season, and no more open than the club", async () => {
  const { season, table, riders } = await seasonUnderWay(2);
  await season.ride(table);
  const rematch = await ok(riders[0].post(`/v1/games/${table.id}/rematch`, {}));
  expect([rematch.season, rematch.name, rematch.visibility]).toEqual([undefined, null, "private"]);
});
