import { resolve } from "node:path";
import { withServer } from "./control.ts";
import { idSaltIn } from "./data-folder.ts";
import { Failure } from "./failure.ts";

/** A game is named by its id or its address. A player is named by a game and her seat in it, as `GAME/SEAT`. */
function pathOf(kind: string, named: string): string {
  const [, game, seat] = /(\w+)(?:\/(\d+))?\/?$/.exec(named.replace(/[?#].*/, "")) ?? [];
  if (kind === "game" && game && seat === undefined) return `games/${game}`;
  if (kind === "player" && game)
    return seat === undefined ? `players/${game}` : `games/${game}/seats/${seat}`;
  throw new Failure("Say `remove game GAME`, or `remove player GAME/SEAT` with the seat counted from 0.");
}

export async function remove(data: string, kind: string, named: string): Promise<void> {
  const [folder, path] = [resolve(data), pathOf(kind, named)];
  const response = await withServer(folder, "where", idSaltIn(folder), ({ address, operatorSecret }) =>
    fetch(`${address}/v1/operator/${path}`, {
      method: "DELETE",
      headers: { authorization: `Bearer ${operatorSecret}` },
    }),
  );
  if (!response) throw new Failure(`No server is running on ${folder}, or it does not answer.`);
  const hint = path.startsWith("players/") ? " To name her by her seat, say GAME/SEAT." : "";
  if (!response.ok) throw new Failure(Object(await response.json()).detail + hint);
  console.log(`The ${kind} is removed.`);
}
