import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { answerCommands, shareOf } from "./control.ts";
import { claimDataFolder } from "./data-folder.ts";
import { Failure, messageOf } from "./failure.ts";
import { checkSettings, describeSettings } from "./settings.ts";
import { supervise } from "./supervise.ts";

const HOST = "127.0.0.1";
/** workerd writes its port to this file descriptor once it is listening. */
const CONTROL_FD = 3;
/** This runs as dist/cli/main.js. */
const PACKAGE = join(fileURLToPath(import.meta.url), "..", "..", "..");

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

function addressOf(server: ChildProcess): Promise<string> {
  const control = server.stdio[CONTROL_FD];
  return new Promise((found) => {
    if (control instanceof Readable)
      createInterface(control).once("line", (line) => found(`http://${HOST}:${JSON.parse(line).port}`));
  });
}

/** Serves the product on workerd, with its state on disk, until it is told to stop. */
export async function serve(port: string, data: string): Promise<void> {
  const folder = resolve(data);
  checkSettings(process.env);
  await checkPort(port);
  const { idSalt, lock } = await claimDataFolder(folder);

  const binary: string = createRequire(import.meta.url)("workerd").default;
  const flags = [
    `--socket-addr=http=${HOST}:${port}`,
    `--directory-path=disk=${folder}`,
    `--control-fd=${CONTROL_FD}`,
  ];
  const operatorSecret = process.env.OPERATOR_SECRET || crypto.randomUUID();
  const server = spawn(
    binary,
    ["serve", "--experimental", join(PACKAGE, "dist", "worker", "workerd.capnp"), ...flags],
    {
      cwd: PACKAGE,
      env: { ...process.env, ID_SALT: idSalt, SELF_HOSTED: "yes", OPERATOR_SECRET: operatorSecret },
      stdio: ["ignore", "inherit", "inherit", "pipe", shareOf(lock)],
    },
  );
  const listening = addressOf(server);
  void listening.then((address) =>
    console.log(
      [
        `Gruppetto is running at ${address}`,
        ...describeSettings(process.env, address),
        `Games are kept in ${folder}. Ctrl-C stops the server.`,
      ].join("\n"),
    ),
  );
  answerCommands(lock, idSalt, server, async () => ({ address: await listening, operatorSecret }));
  const code = await supervise(server);
  lock.close();
  if (code !== 0 && code !== "stopped") throw new Failure("The server stopped unexpectedly.");
}
