import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Problem } from "../schema/api/problem.ts";
import { withServer } from "./control.ts";
import { idSaltIn } from "./data-folder.ts";
import { Failure } from "./failure.ts";

/** A game or a club is named by its id or its address. A player is named by a game and her seat in it, as `GAME/SEAT`. */
function pathOf(kind: string, named: string): string {
  const [, id, seat] = /(\w+)(?:\/(\d+))?\/?$/.exec(named.replace(/[?#].*/, "")) ?? [];
  if (["game", "club", "player"].includes(kind) && id && seat === undefined) return `${kind}s/${id}`;
  if (kind === "player" && id) return `games/${id}/seats/${seat}`;
  throw new Failure(
    "Say `remove game GAME`, `remove club CLUB`, or `remove player GAME/SEAT` with the seat counted from 0.",
  );
}

/** Null if it is removed. */
async function askToRemove(folder: string, path: string): Promise<Problem | null> {
  const response = await withServer(folder, "where", idSaltIn(folder), ({ address, operatorSecret }) =>
    fetch(`${address}/v1/operator/${path}`, {
      method: "DELETE",
      headers: { authorization: `Bearer ${operatorSecret}` },
    }),
  );
  if (!response) throw new Failure(`No server is running on ${folder}, or it does not answer.`);
  return response.ok ? null : ((await response.json()) as Problem);
}

export async function remove(data: string, kind: string, named: string): Promise<void> {
  const [folder, path] = [resolve(data), pathOf(kind, named)];
  let problem = await askToRemove(folder, path);
  const damaged = problem?.type.endsWith("/game-damaged") && problem.errors?.[0]?.message;
  if (damaged) {
    for (const part of ["", "-wal", "-shm"]) rmSync(join(folder, damaged + part), { force: true });
    console.log(`The game's file was damaged, so ${damaged} has been deleted.`);
    problem = await askToRemove(folder, path);
  }
  const hint = path.startsWith("players/") ? " To name her by her seat, say GAME/SEAT." : "";
  if (problem) throw new Failure(problem.detail + hint);
  console.log(`The ${kind} is removed.`);
}
