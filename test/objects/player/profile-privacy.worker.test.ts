import { expect, test } from "vitest";
import { expectProblem, newPlayer, ok, spectator, sqlIn } from "../../support/api.ts";
import { botsNeverRest } from "../../support/clock.ts";
import { newClub, newSeason, settled } from "../../support/club.ts";
import { askProfile, begin, openProfile, profileOf, ride, rideOut } from "../../support/profiles.ts";
import { confirmedPlayers } from "../../support/rated.ts";

botsNeverRest();

const players = (...names) => Promise.all(names.map(newPlayer));
const keepSeat = (host, { id }) =>
  host.tryCreate([], { seats: [{ kind: "me" }, { kind: "invite", player: id }] });

test("to a stranger, a hidden profile is like a deleted one or none, until it is opened", async () => {
  const [ana, bo, gone] = await players("Ana", "Bo", "Cy");
  await openProfile(gone);
  await ok(gone.delete("/v1/me"));
  // Waiting in one lobby is not sharing a race.
  const lobby = await ana.create(["me", "open", "open"], { visibility: "public" });
  await ok(bo.join(lobby.id));
  await settled("GAME", lobby.id);

  const none = await askProfile(bo, { id: "nobody" });
  expectProblem(none, 404, "not-found");
  for (const viewer of [bo, spectator])
    for (const player of [ana, gone, lobby])
      expect((await askProfile(viewer, player)).body).toEqual(none.body);
  expect(await profileOf(ana, ana)).toMatchObject({ open: false, against: null, mayInvite: false });

  await openProfile(ana);
  expect(await profileOf(ana, spectator)).toMatchObject({ player: { name: "Ana" }, open: true, races: [] });
  await ok(ana.patch("/v1/me", { openProfile: false }));
  expect((await askProfile(bo, ana)).status).toBe(404);
});

test("unlisted, private and daily races change nothing for anyone who was not in them", async () => {
  const [ana, bo, cy] = await players("Ana", "Bo", "Cy");
  await openProfile(ana);
  const open = await ride([ana, cy], "public", { name: "Spring classic" });
  const seen = () => Promise.all([cy, spectator].map((viewer) => profileOf(ana, viewer)));
  const before = await seen();
  expect(before[1]).toMatchObject({
    record: [{ ruleset: "flamme-rouge", races: 1, wins: Number(open.seats[0].place === 1) }],
    races: [{ id: open.id, title: "Spring classic", place: open.seats[0].place, teams: 2 }],
  });

  const hidden = [await ride([ana, bo], "private"), await ride([ana, bo], "unlisted")];
  const daily = await ok(ana.post("/v1/daily", { ruleset: "flamme-rouge" }));
  await ok(ana.post(`/v1/games/${daily.id}/resign`));
  await settled("GAME", daily.id);
  expect(await seen()).toEqual(before);
  expect(await sqlIn("PLAYER", ana.id, "SELECT game_id FROM parts WHERE game_id = ?", daily.id)).toEqual([]);

  const ahead = hidden.filter(({ seats }) => seats[0].place === 1).length;
  const [own, rivals] = [await profileOf(ana, ana), await profileOf(ana, bo)];
  expect(own).toMatchObject({ record: [{ races: 3 }], races: [{ id: open.id }] });
  expect(rivals).toMatchObject({ record: own.record, against: { races: 2, ahead, behind: 2 - ahead } });
  expect(own.turns.total).toBeGreaterThan(before[1].turns.total);
});

test("a rated race opens a profile, and only its players learn which race moved the rating, or when", async () => {
  const [ana, bo, cy] = await confirmedPlayers(3);
  const id = await begin([ana, bo], "private", { rated: true });
  expect(await profileOf(ana, cy)).toMatchObject({ open: true, ratings: [] });
  await rideOut(id, [ana, bo]);
  const open = await ride([ana, bo], "public", { rated: true });

  const point = (game) => ({ rating: expect.any(Number), game, date: game && open.finishedAt.slice(0, 10) });
  for (const [viewer, first] of [
    [ana, id],
    [bo, id],
    [cy, null],
    [spectator, null],
  ]) {
    const profile = await profileOf(ana, viewer);
    expect(profile.ratings).toMatchObject([{ races: 2, history: [point(first), point(open.id)] }]);
    expect(JSON.stringify(profile)).not.toContain("@");
  }
  expect((await ok(ana.get("/v1/me/data"))).ratings).toEqual((await profileOf(ana, ana)).ratings);

  await ok(ana.delete("/v1/me"));
  await settled("GAME", id);
  await settled("GAME", open.id);
  expect((await askProfile(bo, ana)).status).toBe(404);
  expect(await sqlIn("PLAYER", ana.id, "SELECT 1 FROM parts UNION SELECT 1 FROM totals")).toEqual([]);
  expect(await sqlIn("PLAYER", bo.id, "SELECT 1 FROM totals WHERE rival = ?", ana.id)).toEqual([]);
  expect(
    await sqlIn("RATINGS", "flamme-rouge", "SELECT name, races FROM players WHERE id = ?", ana.id),
  ).toEqual([{ name: null, races: 0 }]);
  expect((await profileOf(bo, bo)).record).toMatchObject([{ races: 2 }]);
});

test("a club's honours follow its standings, and reach outsiders only while it is public", async () => {
  const club = await newClub(3, { visibility: "private" });
  const { organiser } = club;
  const season = await newSeason(club, {}, club.members.slice(1));
  await season.start();
  await season.ride((await season.tables())[0]);
  const { standings } = await season.until(({ status }) => status === "finished");
  const [winner, second] = standings.map(({ player }) => club.members.find(({ id }) => id === player.id));
  await settled("CLUB", club.id);
  const honours = [
    { club: { id: club.id, name: "Les Rouleurs" }, season: { id: season.id, name: "Spring" } },
  ];
  expect(await profileOf(winner, organiser)).toMatchObject({ open: false, honours, record: [] });

  await openProfile(winner);
  const outside = await profileOf(winner, spectator);
  expect(outside).toMatchObject({ honours: [], record: [], races: [] });
  const [table] = await season.tables();
  const seenWhen = async (visibility) => {
    await ok(organiser.patch(club.path, { visibility }));
    await settled("CLUB", club.id);
    await settled("GAME", table.id);
    return profileOf(winner, spectator);
  };
  expect(await seenWhen("public")).toMatchObject({ honours, record: [], races: [] });
  expect(await seenWhen("private")).toEqual(outside);

  await ok(
    organiser.post(`${season.path}/adjustments`, { player: second.id, points: 100, reason: "Panache" }),
  );
  await settled("CLUB", club.id);
  expect((await profileOf(winner, organiser)).honours).toEqual([]);
  expect((await profileOf(second, organiser)).honours).toMatchObject(honours);
  await ok(second.post(`${club.path}/leave`));
  expect((await askProfile(organiser, second)).status).toBe(404);
});

test("a stranger cannot keep a seat for a player who refuses strangers, and it costs and tells nothing", async () => {
  const { members } = await newClub(2);
  const [[ana, clubmate], [rival, stranger]] = [members, await players("Bo", "Cy")];
  await ok(ana.patch("/v1/me", { refuseStrangers: true }));
  const shared = await begin([ana, rival], "private");

  const refused = await keepSeat(stranger, ana);
  expectProblem(refused, 422, "invalid-input", "seats.1.player", "takes invitations only from");
  expect(refused.body).toEqual((await keepSeat(stranger, { id: "nobody" })).body);
  expect(await sqlIn("PLAYER", stranger.id, "SELECT 1 FROM uses UNION SELECT 1 FROM games")).toEqual([]);
  expect(await ana.gameIds()).toEqual([shared]);

  await openProfile(ana);
  const mayInvite = async (viewer) => (await profileOf(ana, viewer)).mayInvite;
  expect(await Promise.all([rival, clubmate, stranger, spectator].map(mayInvite))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  for (const host of [rival, clubmate]) await ok(keepSeat(host, ana));
});
