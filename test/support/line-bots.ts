import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { onTestFinished } from "./concurrent.ts";
import { QUICK_START } from "./npm-start.ts";
import { scratchFolder } from "./server.ts";

export const SHORT_COURSE = { stages: [{ squares: "SSSS..........FFFFF" }] };

const isAlive = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString());

/** The command for line-bot.sh, and the processes that it has noted. The notes' path has spaces in it. */
export function lineBot(fault = "none") {
  const notes = join(scratchFolder(), "notes");
  const started = () => (existsSync(notes) ? readFileSync(notes, "utf8").trim().split("\n") : []);
  return {
    command: `sh '${resolve("test/support/line-bot.sh")}' ${fault} "${notes}"`,
    started,
    alive: () => started().filter(isAlive),
  };
}

/** Starts the built command, with its two outputs kept apart. */
export function startCommand(args, env = {}) {
  const child = spawn(process.execPath, ["dist/cli/main.js", ...args], {
    env: { ...process.env, ...QUICK_START, GRUPPETTO_TOKEN: "", TOKEN: "", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].on("data", (chunk) => {
      output[name] += chunk;
    });
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop());
  return { output, ended, stop };
}
