import type { View } from "../../schema/rulesets.ts";
import type { JoiningPlayer } from "../engine/game-facts.ts";
import { createGame } from "../objects/game/create.ts";
import { newId, newSeed } from "../platform/credentials.ts";
import { callGame, callObject } from "./call-object.ts";
import type { Env } from "./env.ts";
import { unwrap } from "./problem.ts";

/** Creates a game's rematch unless someone has, and gives the player her seat in it. It is safe to repeat. */
export async function enterRematch(env: Env, gameId: string, player: JoiningPlayer): Promise<View> {
  const { id, plan } = await callGame(env, gameId, (game) =>
    game.rematch(player.id, newId(env, "game"), newSeed()),
  );
  unwrap(await callObject(() => createGame(env, plan, { id, host: player })));
  return callGame(env, id, (game) => game.rejoin(player, plan.hostSeat));
}
