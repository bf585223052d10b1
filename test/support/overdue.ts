import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { playerAt, playUntil } from "./http.ts";
import { drive } from "./load.ts";
import { spawnServer } from "./npm-start.ts";

/** Fills a folder with games, each of new players, and stops the server until every deadline has passed. */
export async function leaveOverdueGames(data, { count, players, clockSeconds }) {
  const server = spawnServer(["--port", "0", "--data", data], { RATE_LIMITS: "off" }, { built: true });
  const games = [];
  try {
    const url = await server.address;
    const others =
      players > 1 ? Array(players - 1).fill({ kind: "open" }) : [{ kind: "bot", level: "novice" }];
    const startGame = async () => {
      const host = await playerAt(url);
      const { id, invite } = await host("/games", {
        ruleset: "flamme-rouge",
        clock: { seconds: clockSeconds },
        seats: [{ kind: "me" }, ...others],
      });
      for (let seat = 1; seat < players; seat++) await (await playerAt(url))(`/games/${id}/join`, { invite });
      // The bot may start first, and no deadline is set until it has.
      if (players === 1) await playUntil(host, id, () => true);
      games.push({ id, token: host.token });
    };
    await drive(Array(4).fill(startGame), count);
  } finally {
    await server.stop("SIGKILL");
  }
  await sleep(clockSeconds * 1000);
  return games;
}

/** How many games have been written to since a time. It goes by their files, as asking the server would open them. */
export function countGamesWritten(data, since) {
  const written = readdirSync(join(data, "game")).filter((name) => {
    const stats = statSync(join(data, "game", name), { throwIfNoEntry: false });
    return /^\w{64}\.sqlite(-wal)?$/.test(name) && stats?.size > 0 && stats.mtimeMs > since;
  });
  return new Set(written.map((name) => name.slice(0, 64))).size;
}
