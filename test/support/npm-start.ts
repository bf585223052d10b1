import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs `npm start` as a user would. `ended` gives its output once every process that it started has gone. */
export function spawnServer(args, env = {}) {
  const child = spawn("npm", ["start", "--silent", "--", ...args], {
    env: { ...process.env, PUBLIC_URL: "", SMTP_URL: "", ...env },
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
  return { address: address.promise, ended, stop };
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

export const gruppetto = (...args) => run(process.execPath, ["dist/cli/main.js", ...args]);
