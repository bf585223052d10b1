import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "../../cli/control.ts";
import { idSaltIn } from "../../cli/data-folder.ts";
import { concurrentTests, expect, onTestFinished } from "../support/concurrent.ts";
import { playerAt, playUntil, raceUntil } from "../support/http.ts";
import { gruppetto, withFileLimit, workerdOf } from "../support/npm-start.ts";
import { npmStart, scratchFolder, startServer } from "../support/server.ts";

const test = concurrentTests();

const onLinux = test.runIf(process.platform === "linux");

const isServing = ({ url }) =>
  fetch(`${url}/v1/health`).then(
    ({ ok }) => ok,
    () => false,
  );

async function killWorkerd(server) {
  const workerd = workerdOf(server);
  expect(workerd).toBeGreaterThan(0);
  process.kill(workerd, "SIGKILL");
  await expect.poll(() => workerdOf(server)).not.toBe(workerd);
}

async function restartWorkerd(server) {
  await killWorkerd(server);
  await expect.poll(() => isServing(server)).toBe(true);
}

/** A variable in workerd's environment that its configuration binds for the Worker. */
function bindingOf(server, name) {
  expect(readFileSync("dist/worker/workerd.capnp", "utf8")).toContain(`fromEnvironment = "${name}"`);
  const variables = readFileSync(`/proc/${workerdOf(server)}/environ`, "utf8").split("\0");
  const variable = variables.find((entry) => entry.startsWith(`${name}=`));
  return variable ? Number(variable.slice(name.length + 1)) : null;
}

test("a workerd that dies is started again on the same port, and the other commands still reach it", async () => {
  const server = await startServer();
  const ana = await playerAt(server.url);
  const { id } = await raceUntil(ana, { ruleset: "flamme-rouge" }, ({ state }) => state.round === 2);
  await restartWorkerd(server);
  await restartWorkerd(server);
  // workerd writes warnings of its own between the command's lines.
  const restarts = [...server.output().matchAll(/starts again in ([\d.]+) s.*"cause":"(\w+)"/g)];
  expect(restarts.map(([, wait, cause]) => [wait, cause])).toEqual([
    ["0.25", "SIGKILL"],
    ["0.5", "SIGKILL"],
  ]);
  expect((await playUntil(ana, id)).status).toBe("finished");

  const { data } = server;
  await withServer(data, "freeze", idSaltIn(data), () =>
    expect(fetch(server.url, { signal: AbortSignal.timeout(500) })).rejects.toThrow("timeout"),
  );
  expect((await gruppetto("backup", join(scratchFolder(), "backup"), "--data", data)).code).toBe(0);
  expect((await gruppetto("remove", "game", id, "--data", data)).code).toBe(0);
  await expect(ana(`/games/${id}`)).rejects.toThrow("404");
  expect((await server.stop("SIGTERM", { npmAlone: true })).code).toBe(0);
});

test("a workerd that dies during a backup is started only when the backup is done", async () => {
  const server = await startServer();
  await withServer(server.data, "freeze", idSaltIn(server.data), async () => {
    await killWorkerd(server);
    await sleep(1_500);
    expect(workerdOf(server)).toBe(0);
  });
  await expect.poll(() => isServing(server)).toBe(true);
});

test("a workerd that cannot start ends the command with an error", async () => {
  const args = ["--port", "0", "--data", scratchFolder()];
  const { code, output } = await npmStart(args, { WORKERD_SHUTDOWN_DELAY_MS: "soon" }, { built: true }).ended;
  expect([code, output]).toEqual([1, expect.stringContaining("workerd cannot start")]);
  expect(output).not.toContain("starts again");
});

test("a workerd that cannot start again is given up", async () => {
  const server = await startServer();
  // The command is held still until its port has been taken.
  process.kill(server.pid, "SIGSTOP");
  process.kill(workerdOf(server), "SIGKILL");
  const squatter = createServer();
  onTestFinished(() => squatter.close());
  await expect.poll(() => once(squatter.listen(server.port, "127.0.0.1"), "listening")).toEqual([]);
  process.kill(server.pid, "SIGCONT");
  const { code, output } = await server.ended;
  expect([code, output.match(/starts again/g)?.length]).toEqual([1, 5]);
  expect(output).toContain("workerd cannot start");
});

onLinux("the Worker is told its file limit, when it came back, and since when it was away", async () => {
  const beforeStart = Date.now();
  const first = await startServer({ command: withFileLimit(900), env: { AWAY_SINCE: "1" } });
  expect([bindingOf(first, "OPEN_FILES"), bindingOf(first, "AWAY_SINCE")]).toEqual([900, null]);
  expect(bindingOf(first, "BACK_AT")).toBeGreaterThan(beforeStart);

  const beforeCrash = Date.now();
  await restartWorkerd(first);
  expect(bindingOf(first, "AWAY_SINCE")).toBeGreaterThanOrEqual(beforeCrash);
  expect(bindingOf(first, "BACK_AT")).toBeGreaterThan(bindingOf(first, "AWAY_SINCE"));

  const beforeStop = Date.now();
  await first.stop("SIGTERM", { npmAlone: true });
  const afterStop = Date.now();
  const second = await startServer(first);
  expect(bindingOf(second, "AWAY_SINCE")).toSatisfy((at) => beforeStop <= at && at <= afterStop);

  const lastBeat = () => Number(readFileSync(join(second.data, "heartbeat"), "utf8"));
  const serving = Date.now();
  await expect.poll(lastBeat).toBeGreaterThan(serving);
  await second.stop("SIGKILL");
  const atKill = lastBeat();
  expect(bindingOf(await startServer(second), "AWAY_SINCE")).toBe(atKill);
});

test("a heartbeat that cannot be read or written stops nothing", async () => {
  const data = scratchFolder();
  mkdirSync(join(data, "heartbeat"));
  const server = await startServer({ data });
  await restartWorkerd(server);
  expect((await server.stop("SIGTERM", { npmAlone: true })).code).toBe(0);
});
