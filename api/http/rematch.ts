import type { RematchRequest } from "../../schema/api/rematch.ts";
import type { View } from "../../schema/rulesets.ts";
import type { JoiningPlayer } from "../engine/game-facts.ts";
import { createGame } from "../objects/game/create.ts";
import { gameObject } from "../objects/stubs.ts";
import { newId, newSeed } from "../platform/credentials.ts";
import { callGame, callObject } from "./call-object.ts";
import type { Env } from "./env.ts";
import { checkNamedOptions } from "./named-options.ts";
import { unwrap } from "./problem.ts";

/** A cancelled rematch tells the old game itself, but that may be under way, and one that an older release created never does. */
async function dropIfCancelled(env: Env, gameId: string, rematchId: string): Promise<void> {
  const cancelled = await callObject(async () => gameObject(env, rematchId).cancellation());
  if (!cancelled) return;
  await callObject(() => gameObject(env, gameId).noteCancelledRematch(cancelled));
  if (cancelled.next) await dropIfCancelled(env, gameId, cancelled.next.id);
}

/** Creates a game's rematch unless someone has, and gives the player her seat in it. It is safe to repeat. */
export async function enterRematch(
  env: Env,
  gameId: string,
  player: JoiningPlayer,
  request: RematchRequest = {},
): Promise<View> {
  const old = await callGame<View>(env, gameId, (game) => game.view(player.id));
  const wanted = checkNamedOptions(old.ruleset, request);
  if (old.rematch) await dropIfCancelled(env, gameId, old.rematch);
  const { id, plan } = await callGame(env, gameId, (game) =>
    game.rematch(player, wanted, { id: newId(env, "game"), seed: newSeed() }),
  );
  unwrap(await callObject(() => createGame(env, plan, { id, host: player })));
  return callGame(env, id, (game) => game.rejoin(player, plan.hostSeat));
}
