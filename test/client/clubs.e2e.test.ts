import { expect, test } from "vitest";
import { Gruppetto } from "../../client/index.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();

test("the client's calls run a club and its season", async () => {
  const [ana, bo] = await Promise.all(["Ana", "Bo"].map((name) => Gruppetto.signUp(server.url, name)));
  const { id: club } = await ana.clubs.create("Les Rouleurs", "public");
  const { invite } = await ana.clubs.invite(club, { renew: true });
  expect(await bo.clubs.previewJoin(club, invite)).toMatchObject({ members: 1, role: null });
  const player = (await bo.clubs.join(club, invite)).members[1].player.id;
  await ana.clubs.change(club, { visibility: "private" });
  expect(await bo.clubs.mine()).toMatchObject([{ id: club, visibility: "private" }]);

  const ruleset = "flamme-rouge";
  const course = await ana.clubs.shelve(club, {
    name: "The sprint",
    ruleset,
    stage: { squares: "SSSS..FFFFF" },
  });
  const options = { stages: (await bo.clubs.shelf(club)).map(({ stage }) => stage) };
  await ana.clubs.unshelve(club, course.id);
  const { id } = await ana.seasons.create(club, {
    name: "Spring",
    ruleset,
    tableSize: 2,
    options,
    raceDays: [{}, {}],
  });
  for (const { seasons } of [ana, bo]) await seasons.enter(id);
  expect((await bo.seasons.sitOut(id, 2)).you.sittingOut).toEqual([2]);
  await ana.seasons.change(id, { points: [9, 3] });
  await ana.seasons.changeDay(id, 2, { startsAt: new Date(Date.now() + 1e9).toISOString() });
  await ana.seasons.start(id);
  const firstDay = async () => (await bo.seasons.view(id)).raceDays[0];
  await expect
    .poll(firstDay, { timeout: 30_000 })
    .toMatchObject({ status: "racing", courses: ["The sprint"] });

  const [{ id: game }] = (await firstDay()).games;
  await expect(ana.seasons.reassign(id, game, { seat: 0, substitute: null })).rejects.toThrow("missed");
  await ana.seasons.commandTable(id, game, "void", "Rain");
  await ana.seasons.adjustPoints(id, { player, points: 2, reason: "Fair play" });
  expect((await bo.seasons.withdraw(id)).standings[0]).toMatchObject({ points: 2, entered: false });
  await ana.seasons.cancel(id);
  const unchanged = async () => bo.seasons.standings(id, (await bo.seasons.standings(id)).revision);
  await expect.poll(unchanged, { timeout: 30_000 }).toBeNull();
  const reasons = (await bo.clubs.log(club, { season: id })).entries.flatMap(({ reason }) => reason ?? []);
  expect(reasons).toEqual(["Fair play", "Rain"]);

  await ana.clubs.setRole(club, player, "organiser");
  const [{ player: founder }] = (await bo.clubs.view(club)).members;
  await bo.clubs.removeMember(club, founder.id);
  await bo.clubs.leave(club);
  expect([await ana.clubs.mine(), await bo.clubs.mine()]).toEqual([[], []]);
});
