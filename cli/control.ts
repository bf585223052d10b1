import type { ChildProcess } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpathSync, rmSync } from "node:fs";
import { connect, createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

// A local socket named after the data folder. Holding it is the lock on the folder, which ends with the process however
// that ends. Other commands reach the running server through it, and prove themselves by what is in the folder.

export interface Whereabouts {
  address: string;
  operatorSecret: string;
}

function socketOf(folder: string): string {
  const name = `gruppetto-${createHash("sha256").update(realpathSync(folder)).digest("hex").slice(0, 24)}`;
  if (process.platform === "linux") return `\0${name}`;
  return process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
}

async function call(folder: string): Promise<Socket | null> {
  const socket = connect(socketOf(folder));
  return once(socket, "connect").then(
    () => socket,
    () => null,
  );
}

/** Null if another process has it. */
export async function lockFolder(folder: string): Promise<Server | null> {
  const name = socketOf(folder);
  // On macOS the socket is a file, which a crash leaves behind.
  if (name.startsWith(tmpdir())) {
    const holder = await call(folder);
    if (holder) holder.destroy();
    else rmSync(name, { force: true });
  }
  const lock = createServer((socket) => socket.on("error", () => {})).listen(name);
  return once(lock, "listening").then(
    () => lock,
    () => null,
  );
}

/** For workerd to inherit, so that the folder stays locked if it outlives us. Node has no public way to a server's descriptor, and Windows has none. */
export function shareOf(lock: Server): number | "ignore" {
  const descriptor: number = Object(lock)._handle?.fd ?? -1;
  return descriptor < 0 ? "ignore" : descriptor;
}

/** `freeze` stops workerd until the caller hangs up, so a caller that dies cannot leave it stopped. */
export function answerCommands(
  lock: Server,
  password: string,
  workerd: ChildProcess,
  whereabouts: () => Promise<Whereabouts>,
): void {
  let freezers = 0;
  lock.on("connection", (socket) => {
    createInterface(socket)
      .on("error", () => {})
      .once("line", async (line) => {
        const answer = await whereabouts();
        if (line === `freeze ${password}` && !socket.destroyed) {
          if (freezers++ === 0) workerd.kill("SIGSTOP");
          socket.once("close", () => --freezers === 0 && workerd.kill("SIGCONT"));
        } else if (line !== `where ${password}`) return void socket.destroy();
        socket.write(`${JSON.stringify(answer)}\n`);
      });
  });
}

/** Does some work with the server that is using a folder. It gives null if none answers. */
export async function withServer<Value>(
  folder: string,
  command: "freeze" | "where",
  password: string,
  work: (server: Whereabouts) => Promise<Value>,
): Promise<Value | null> {
  const socket = await call(folder);
  if (!socket) return null;
  try {
    socket
      .setTimeout(10_000, () => socket.destroy())
      .on("error", () => {})
      .write(`${command} ${password}\n`);
    const [answer] = await Promise.race([once(socket, "data"), once(socket, "close").then(() => [null])]);
    socket.setTimeout(0);
    return answer && (await work(JSON.parse(String(answer))));
  } finally {
    socket.destroy();
  }
}
