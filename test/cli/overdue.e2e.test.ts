import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { concurrentTests, expect } from "../support/concurrent.ts";
import { apiAt, playerAt, playUntil, raceUntil } from "../support/http.ts";
import { errorsIn, withFileLimit } from "../support/npm-start.ts";
import { countGamesWritten, leaveOverdueGames } from "../support/overdue.ts";
import { npmStart, QUICK_TMPDIR, scratchFolder, startServer } from "../support/server.ts";

const test = concurrentTests();

/** Schedules overdue alarms as workerd does, for games that do not exist, which is quicker than making them. */
function scheduleAlarms(data, count) {
  const db = new DatabaseSync(join(data, "game", "metadata.sqlite"));
  db.exec(`WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
    INSERT INTO _cf_ALARM (actor_id, scheduled_time) SELECT printf('%064d', n), n FROM numbers`);
  db.close();
}

const gameFilesIn = (data) =>
  globSync(join(data, "game", "*"))
    .filter((file) => !file.includes("metadata"))
    .map((file) => [file, createHash("sha256").update(readFileSync(file)).digest("hex")]);

test("after an outage, games that cannot all be open at once are woken in turn", async () => {
  const data = scratchFolder(QUICK_TMPDIR);
  // With their players, they have 1,200 files.
  const games = await leaveOverdueGames(data, { count: 200, players: 1, clockSeconds: 20 });
  const back = Date.now();
  const server = await startServer({ data, command: withFileLimit(1_024) });
  // A few are woken at once, so the rest of these had their alarms put off.
  await expect.poll(() => countGamesWritten(data, back), { interval: 250 }).toBeGreaterThan(20);
  const { id, token } = games.at(-1);
  expect((await apiAt(server.url, token)(`/games/${id}`)).status).toBe("racing");
  const { output } = await server.stop("SIGKILL");
  expect(errorsIn(output)).toEqual([]);
  expect(output).not.toContain("Too many open files");
  expect(output).toContain("Catching up with");
});

test("a limit too low for the data is refused in one line with a limit that works, and no game is opened", async () => {
  const first = await startServer();
  for (let game = 0; game < 12; game++)
    await raceUntil(await playerAt(first.url), { ruleset: "flamme-rouge" }, () => true);
  await first.stop("SIGKILL");
  const { data } = first;
  scheduleAlarms(data, 5_000);
  const before = gameFilesIn(data);
  const { code, output } = await npmStart(
    ["--port", "0", "--data", data],
    {},
    { command: withFileLimit(240) },
  ).ended;
  expect([code, output]).toEqual([1, expect.stringMatching(/^A limit of 240 .* `ulimit -n \d+` .*\n$/)]);
  expect(gameFilesIn(data)).toEqual(before);
  await startServer({ data, command: withFileLimit(/ulimit -n (\d+)/.exec(output)[1]) });
});

test("a game whose alarm was put off gives its player more time as soon as she looks, and plays on", async () => {
  const data = scratchFolder();
  const games = await leaveOverdueGames(data, { count: 16, players: 1, clockSeconds: 10 });
  // They go ahead of the games, whose turn then comes long after this test.
  scheduleAlarms(data, 300);
  const server = await startServer({ data, command: withFileLimit(270) });
  // On a slow machine, an earlier game may have missed its deadline while the others were being made.
  const { id, token } = games.at(-1);
  expect(server.output()).toMatch(/Catching up .* minutes/);
  const ana = apiAt(server.url, token);
  await expect
    .poll(async () => (await ana(`/games/${id}`)).seats[0])
    .toMatchObject({ missed: 0, extended: true });
  expect((await playUntil(ana, id)).status).toBe("finished");
});
