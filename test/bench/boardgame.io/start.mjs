import { execSync, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";

/** Gives a function for each game, which makes one move and waits for the server's update. */
export async function startRival(folder, state, games) {
  if (!existsSync(join(import.meta.dirname, "node_modules")))
    execSync("npm ci --loglevel=error", { cwd: import.meta.dirname, stdio: "ignore" });
  const { io } = await import("socket.io-client");
  const server = fork(join(import.meta.dirname, "server.cjs"), {
    env: { ...process.env, NODE_ENV: "production" },
  });
  server.send({ folder, state });
  const [port] = await once(server, "message");
  const sockets = [];
  const movers = [];
  for (let game = 0; game < games; game++) {
    const socket = io(`http://127.0.0.1:${port}/race`, { transports: ["websocket"], forceNew: true });
    const next = (event) => new Promise((resolve) => socket.once(event, resolve));
    socket.emit("sync", `game-${game}`, "0", undefined, 2);
    await next("sync");
    let stateId = 0;
    sockets.push(socket);
    movers.push(() => {
      socket.emit(
        "update",
        { type: "MAKE_MOVE", payload: { type: "ride", args: [], playerID: "0" } },
        stateId++,
        `game-${game}`,
        "0",
      );
      return next("update");
    });
  }
  const stop = () => {
    for (const socket of sockets) socket.close();
    server.kill("SIGKILL");
  };
  return { movers, stop };
}
