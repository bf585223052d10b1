import { expect, onTestFinished, test, vi } from "vitest";
import { Pacer } from "../../../api/platform/fair-share/pacer.ts";
import { call, expectProblem, ok, spectator, sqlIn } from "../../support/api.ts";
import { botsNeverRest } from "../../support/clock.ts";
import { newClub, newSeason, pointsIn, seasonUnderWay, settled } from "../../support/club.ts";

botsNeverRest();

const remove = (path) => call("DELETE", `/v1/operator/${path}`, { token: "operator secret" });

test("the operator removes a club, with its finished and its running races", async () => {
  const race = await seasonUnderWay(2, { raceDays: [{}, {}] }, { visibility: "public" });
  const { club, season, table, riders } = race;
  await season.ride(table);
  const games = [table, ...(await season.tables(2))];
  for (const _ of [1, 2]) await ok(remove(`clubs/${club.id}`));
  await settled("CLUB", club.id);
  for (const { id } of games) await settled("GAME", id);

  for (const client of [spectator, ...club.members])
    for (const path of [club.path, season.path, ...games.map(({ id }) => `/v1/games/${id}`)])
      expectProblem(await client.get(path), 404, "not-found");
  expect([await riders[0].gameIds(), (await ok(riders[0].get("/v1/me/clubs"))).clubs]).toEqual([[], []]);
  expectProblem(await riders[0].post(`${club.path}/join`, { invite: club.invite }), 404, "not-found");
  for (const name of ["members", "seasons", "log"])
    expect(await sqlIn("CLUB", club.id, `SELECT * FROM ${name}`)).toEqual([]);
  expectProblem(await remove(`clubs/${table.id}`), 404, "not-found");
});

test("a table that was waiting to be started does not outlive its club", async () => {
  const club = await newClub(1);
  const season = await newSeason(club);
  const gate = { reached: false, open: false };
  const spy = vi.spyOn(Pacer.prototype, "waitForSlot").mockImplementation(async (_, burstMs) => {
    // Of all who wait for a slot, only a table has no burst.
    if (burstMs !== undefined) return;
    gate.reached = true;
    while (!gate.open) await scheduler.wait(5);
  });
  onTestFinished(() => spy.mockRestore());
  const starting = club.organiser.post(`${season.path}/start`);
  await expect.poll(() => gate.reached).toBe(true);
  const [{ game_id: id }] = await sqlIn("CLUB", club.id, "SELECT game_id FROM tables");
  const removing = remove(`clubs/${club.id}`);
  await expect
    .poll(() => sqlIn("CLUB", club.id, "SELECT DISTINCT kind FROM outbox"))
    .toEqual([{ kind: "game" }]);
  await expect.poll(async () => (await club.organiser.get(club.path)).status).toBe(404);
  gate.open = true;
  await Promise.all([starting, removing]);
  await settled("CLUB", club.id);
  expectProblem(await club.organiser.get(`/v1/games/${id}`), 404, "not-found");
});

test("a race that the operator removes gives no points, and holds no day up", async () => {
  const { season, table } = await seasonUnderWay(2, { raceDays: [{}, {}] });
  await season.ride(table);
  const [running] = await season.tables(2);
  for (const one of [table, running]) {
    await ok(remove(`games/${one.id}`));
    await season.heard(one);
  }
  const over = await season.view();
  expect([over.status, Object.values(pointsIn(over))]).toEqual(["finished", [0, 0]]);
});
