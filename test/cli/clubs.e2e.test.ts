import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import known from "../stored/1/known.json" with { type: "json" };
import { apiAt, playerAt, playUntil } from "../support/http.ts";
import { gruppetto } from "../support/npm-start.ts";
import { scratchFolder, startServer } from "../support/server.ts";

const SEASON = {
  name: "Spring",
  ruleset: "flamme-rouge",
  tableSize: 2,
  options: { stages: [{ squares: "SSSS..FFFFF" }] },
  raceDays: [{}, {}],
};
const PATIENTLY = { timeout: 30_000 };

async function tableOf(api, season, day) {
  const find = async () => (await api(season)).raceDays[day - 1].games[0];
  await expect.poll(find, PATIENTLY).toBeDefined();
  return find();
}

const ride = (players, { id }) => Promise.all(players.map((player) => playUntil(player, id)));

test("a player of 0.1.0 founds a club, whose season plays on from a backup until the operator removes it", async () => {
  const [data, saved, restored] = ["data", "backup", "restored"].map((name) => join(scratchFolder(), name));
  cpSync("test/stored/1/data", data, { recursive: true });
  const first = await startServer({ data });
  const players = [apiAt(first.url, known.token), await playerAt(first.url, "Bo")];
  const { id, invite } = await players[0]("/clubs", { name: "Les Rouleurs" });
  await players[1](`/clubs/${id}/join`, { invite });
  const season = `/seasons/${(await players[0](`/clubs/${id}/seasons`, SEASON)).id}`;
  for (const player of players) await player(`${season}/enter`, {});
  await players[0](`${season}/start`, {});
  await ride(players, await tableOf(players[0], season, 1));
  const running = await tableOf(players[0], season, 2);
  const { standings } = await players[0](season);

  expect((await gruppetto("backup", saved, "--data", data)).code).toBe(0);
  await first.stop("SIGKILL");
  expect((await gruppetto("restore", saved, "--data", restored)).code).toBe(0);
  const { url } = await startServer({ data: restored });
  const [ana, bo] = [known.token, players[1].token].map((token) => apiAt(url, token));
  expect((await ana(season)).standings).toEqual(standings);
  expect((await ana("/me/clubs")).clubs).toMatchObject([{ id, role: "organiser" }]);
  await ride([ana, bo], running);
  await expect.poll(async () => (await ana(season)).status, PATIENTLY).toBe("finished");
  expect((await bo(season)).standings.reduce((sum, { points }) => sum + points, 0)).toBe(10);

  const remove = (named) => gruppetto("remove", "club", named, "--data", restored);
  expect(await remove(running.id)).toMatchObject({ code: 1, output: expect.stringContaining("no club") });
  expect(await remove(`${url}/clubs/${id}#invite=${invite}`)).toEqual({
    code: 0,
    output: "The club is removed.\n",
  });
  await expect(bo(season)).rejects.toThrow("404");
  await expect.poll(async () => (await bo("/me/games")).games, PATIENTLY).toEqual([]);
});
