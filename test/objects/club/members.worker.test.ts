import { expect, test } from "vitest";
import { expectProblem, newPlayer, ok } from "../../support/api.ts";
import { stopTheClock } from "../../support/clock.ts";
import { logOfClub, newClub, newSeason, pointsIn, seasonUnderWay } from "../../support/club.ts";

const clock = stopTheClock();

const idsOf = (players) => players.map(({ id }) => id).sort();
const drawn = (tables) => idsOf(tables.flatMap(({ seats }) => seats.map(({ player }) => player)));
const clubsOf = async (player) => (await ok(player.get("/v1/me/clubs"))).clubs;
const join = (player, { path }, invite) => player.post(`${path}/join`, { invite });

test("a day draws those who are entered by then, and not one who sits out, has withdrawn or has left", async () => {
  const club = await newClub(5);
  const [organiser, resting, withdrawn, leaver, late] = club.members;
  const season = await newSeason(club, { tableSize: 4, raceDays: [{}, {}, {}] }, club.members.slice(0, 4));
  await ok(resting.post(`${season.path}/days/2/sit-out`, {}));
  await ok(organiser.post(`${season.path}/days/2/sit-out`, {}));
  await ok(organiser.post(`${season.path}/days/2/sit-out`, { out: false }));
  await season.start();
  const first = await season.tables(1);
  expect(drawn(first)).toEqual(idsOf([organiser, resting, withdrawn, leaver]));
  expectProblem(await resting.post(`${season.path}/days/1/sit-out`, {}), 409, "wrong-status");
  expectProblem(await late.post(`${season.path}/days/2/sit-out`, {}), 409, "wrong-status");

  await ok(late.post(`${season.path}/enter`));
  await ok(withdrawn.post(`${season.path}/withdraw`));
  await ok(leaver.post(`${club.path}/leave`));
  expect((await leaver.view(first[0].id)).you).not.toBeNull();
  await ok(season.command(first[0], "void"));
  const second = await season.tables(2);
  expect(drawn(second)).toEqual(idsOf([organiser, late]));
  await ok(season.command(second[0], "void"));
  expect(drawn(await season.tables(3))).toEqual(idsOf([organiser, resting, late]));
  expectProblem(await withdrawn.post(`${season.path}/enter`), 409, "wrong-status");
});

test("a day that everyone sits out is passed over", async () => {
  const club = await newClub(1);
  const season = await newSeason(club, { raceDays: [{}, {}] });
  await ok(club.organiser.post(`${season.path}/days/1/sit-out`, {}));
  await season.start();
  await season.tables(2);
  expect((await season.view()).raceDays[0]).toMatchObject({ status: "finished", games: [] });
});

test("one who is removed finishes her race, keeps her points, and needs a newer invitation to come back", async () => {
  const raceDays = [{}, { startsAt: new Date(clock.now + 1e9).toISOString() }];
  const { club, season, table, organiser, riders } = await seasonUnderWay(2, { raceDays });
  const [gone] = riders;
  await ok(organiser.delete(`${club.path}/members/${gone.id}`));
  expect(await clubsOf(gone)).toEqual([]);
  await season.ride(table);
  const before = await season.view();
  expect(before.standings.find(({ player }) => player.id === gone.id)).toMatchObject({ entered: false });
  expect(pointsIn(before)[gone.id]).toBeGreaterThan(0);

  expectProblem(await join(gone, club, club.invite), 403, "invitation-needed", "invite", "removed");
  clock.now += 1;
  await ok(join(gone, club, (await ok(organiser.post(`${club.path}/invitations`, {}))).invite));
  expect(pointsIn(await ok(gone.post(`${season.path}/enter`)))).toEqual(pointsIn(before));
  expect(await clubsOf(gone)).toMatchObject([{ id: club.id, role: "member" }]);
  expect(await logOfClub(club, gone)).toContain(`Rider 0 removed ${gone.name} from the club.`);
});

test("one who left comes back by the old link, until it is renewed", async () => {
  const [club, other] = [await newClub(2), await newClub(1)];
  const [organiser, member] = club.members;
  for (const _ of [1, 2]) {
    await ok(join(member, club, club.invite));
    await ok(member.post(`${club.path}/leave`));
  }
  const { invite } = await ok(organiser.post(`${club.path}/invitations`, { renew: true }));
  for (const wrong of [club.invite, other.invite, undefined])
    expectProblem(await join(member, club, wrong), 404, "not-found");
  expect((await ok(join(member, club, invite))).members).toHaveLength(2);
});

test("a club always has an organiser, and closes with its last member", async () => {
  const { path, invite, members } = await newClub(2);
  const [first, second] = members;
  const setRole = (by, { id }, role) => by.patch(`${path}/members/${id}`, { role });
  expectProblem(await first.post(`${path}/leave`), 409, "wrong-status");
  expectProblem(await first.delete(`${path}/members/${first.id}`), 409, "wrong-status");
  expectProblem(await setRole(first, first, "member"), 409, "wrong-status");
  await ok(setRole(first, second, "organiser"));
  await ok(first.post(`${path}/leave`));
  expect(await clubsOf(second)).toMatchObject([{ role: "organiser" }]);
  await ok(second.post(`${path}/leave`));
  expect(await clubsOf(second)).toEqual([]);
  expectProblem(await join(await newPlayer(), { path }, invite), 404, "not-found");
});
