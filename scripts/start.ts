import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { parseArgs } from "node:util";
import { build, WORKERD_CONFIG } from "./build.ts";
import { claimDataFolder } from "./data-folder.ts";
import { Failure, messageOf, ROOT, supervise } from "./run.ts";
import { checkSettings, describeMail } from "./settings.ts";

const HOST = "127.0.0.1";
const USAGE = "Usage: npm start -- [--port 8787] [--data DIR]";
/** workerd writes its port to this file descriptor once it is listening. */
const CONTROL_FD = 3;

function readFlags(args: string[]): { port?: string; data?: string; help?: boolean } {
  try {
    const options = {
      port: { type: "string" },
      data: { type: "string" },
      help: { type: "boolean" },
    } as const;
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new Failure(`${messageOf(error)}\n${USAGE}`);
  }
}

async function checkPort(port: string): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Failure(`--port takes a number from 0 (any free port) to 65535, not "${port}".`);
  }
  const probe = createServer().listen(Number(port), HOST);
  try {
    await once(probe, "listening");
  } catch (error) {
    throw new Failure(`Port ${port} cannot be used, so choose another with --port (${messageOf(error)}).`);
  }
  await once(probe.close(), "close");
}

/** Serves the product on workerd, with its state on disk, until it is told to stop. */
export async function start(args: string[]): Promise<void> {
  const { port = "8787", data, help } = readFlags(args);
  if (help) return console.log(USAGE);
  // npm moves to the project's folder first, and says in INIT_CWD where the user was.
  const folder = data === undefined ? join(ROOT, "data") : resolve(process.env.INIT_CWD ?? ".", data);
  checkSettings(process.env);
  await checkPort(port);
  const { idSalt, release } = claimDataFolder(folder);
  await build();

  const binary: string = createRequire(import.meta.url)("workerd").default;
  const flags = [
    `--socket-addr=http=${HOST}:${port}`,
    `--directory-path=disk=${folder}`,
    `--control-fd=${CONTROL_FD}`,
  ];
  const server = spawn(binary, ["serve", "--experimental", WORKERD_CONFIG, ...flags], {
    cwd: ROOT,
    env: { ...process.env, ID_SALT: idSalt, SELF_HOSTED: "yes" },
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  const control = server.stdio[CONTROL_FD];
  if (control instanceof Readable) {
    createInterface(control).once("line", (line) => {
      const address = `http://${HOST}:${JSON.parse(line).port}`;
      console.log(`Gruppetto is running at ${address}`);
      console.log(describeMail(process.env, address));
      console.log(`Games are kept in ${folder}. Ctrl-C stops the server.`);
    });
  }
  const code = await supervise(server);
  release();
  if (code !== 0 && !server.killed) throw new Failure("The server stopped unexpectedly.");
}
