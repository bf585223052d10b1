import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, inject } from "vitest";
import { onTestFinished } from "./concurrent.ts";
import { spawnQuickServer, spawnServer } from "./npm-start.ts";

/** In memory, where there is room. It is for whatever is not a test of what reaches the disk. */
export const QUICK_TMPDIR = process.env.QUICK_TMPDIR ?? tmpdir();

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "gruppetto data "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** `npm start`, stopped when the test ends. */
export function npmStart(args, env, how) {
  const server = spawnServer(args, env, how);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

export async function startServer({ data = scratchFolder(), port = 0, env, built = true, command } = {}) {
  const { address, ended, stop, pid, output } = npmStart(["--port", String(port), "--data", data], env, {
    built,
    command,
  });
  const url = await Promise.race([address, ended.then(({ output }) => new Error(output))]);
  if (url instanceof Error) throw url;
  return { url, stop, ended, output, pid, data, port: new URL(url).port };
}

/** One server for all of a file's tests. Its `url` is set by the time that they run. */
export function sharedServer(env = {}) {
  const shared = { url: "" };
  beforeAll(async () => {
    const { url, close } = await spawnQuickServer(QUICK_TMPDIR, env);
    shared.url = url;
    return close;
  });
  return shared;
}

/** One server for the whole run. It has other files' players and games, so it suits tests that look only at their own. */
export const commonServer = () => ({ url: inject("commonServer") });
