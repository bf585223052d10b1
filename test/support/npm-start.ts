import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const NPM_START = ["npm", "start", "--silent", "--"];
export const BUILT = [process.execPath, "dist/cli/main.js"];

/** At each start Node would compile the command again, and parse any extra certificates, though it calls no other host. */
export const QUICK_START = {
  NODE_COMPILE_CACHE: join(tmpdir(), "node-compile-cache"),
  NODE_EXTRA_CA_CERTS: undefined,
};

/** The built command, with a hard limit on open files. */
export const withFileLimit = (limit) => ["sh", "-c", `ulimit -n ${limit} && exec "$@"`, "sh", ...BUILT];

/** The process id of a built command's workerd; 0 if it has none. */
export const workerdOf = ({ pid }) => Number(spawnSync("pgrep", ["-P", `${pid}`, "workerd"]).stdout);

/** The lines of a server's output that tell of an error. workerd's own warnings come by chance, and may use the word. */
export const errorsIn = (output) =>
  output.split("\n").filter((line) => line.includes("error") && !/^\S+:\d+: warning: /.test(line));

/** Runs `npm start` as a user would, or with `built` only what it leads to. `ended` gives its output once every process that it started has gone. */
export function spawnServer(
  args,
  env = {},
  { built = false, command = built ? BUILT : NPM_START, cwd } = {},
) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { ...process.env, ...QUICK_START, PUBLIC_URL: "", SMTP_URL: "", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  let output = "";
  let running = true;
  const address = Promise.withResolvers();
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
      const url = /running at (\S+)\n/.exec(output)?.[1];
      if (url) address.resolve(url);
    });
  }
  const ended = once(child, "close").then(([code]) => {
    running = false;
    return { code, output };
  });
  /** Signals the whole group, as a terminal does, unless told to signal npm alone. */
  const stop = (signal = "SIGINT", { npmAlone = false } = {}) => {
    if (running) process.kill(npmAlone ? child.pid : -child.pid, signal);
    return ended;
  };
  return { address: address.promise, ended, stop, pid: child.pid, output: () => output };
}

/** The built server with no rate limits, on a new folder in `parent`. `close` removes both. */
export async function spawnQuickServer(parent, env = {}) {
  const data = mkdtempSync(join(parent, "gruppetto data "));
  const server = spawnServer(
    ["--port", "0", "--data", data],
    { RATE_LIMITS: "off", ...env },
    { built: true },
  );
  const url = await Promise.race([server.address, server.ended.then(({ output }) => new Error(output))]);
  const close = () => server.stop("SIGKILL").then(() => rmSync(data, { recursive: true, force: true }));
  if (url instanceof Error) throw await close().then(() => url);
  return { url, close };
}

/** Runs a command to its end. */
export async function run(command, args, { env, cwd } = {}) {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => {
      output += chunk;
    });
  const [code] = await once(child, "close");
  return { code, output };
}

export const gruppetto = (...args) => run(BUILT[0], [BUILT[1], ...args], { env: QUICK_START });
