import { z } from "zod";
import type { RematchRequest } from "../../schema/api/rematch.ts";
import { CONTRACTS, type RulesetId, type View } from "../../schema/rulesets.ts";
import type { JoiningPlayer } from "../engine/game-facts.ts";
import { createGame } from "../objects/game/create.ts";
import { gameObject } from "../objects/stubs.ts";
import { newId, newSeed } from "../platform/credentials.ts";
import { callGame, callObject } from "./call-object.ts";
import type { Env } from "./env.ts";
import { parsed, unwrap } from "./problem.ts";

/** Checks the options that a request names by the ruleset's schema. The schema's defaults are left out, as the old game's stand. */
function checked(ruleset: RulesetId, request: RematchRequest): RematchRequest {
  const { options } = request;
  if (!options) return request;
  const all = parsed(z.object({ options: CONTRACTS[ruleset].newGame.shape.options }), { options });
  const named = Object.entries(all.options).filter(([name]) => Object.hasOwn(options, name));
  return { ...request, options: Object.fromEntries(named) };
}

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
  const wanted = checked(old.ruleset, request);
  if (old.rematch) await dropIfCancelled(env, gameId, old.rematch);
  const { id, plan } = await callGame(env, gameId, (game) =>
    game.rematch(player.id, wanted, { id: newId(env, "game"), seed: newSeed() }),
  );
  unwrap(await callObject(() => createGame(env, plan, { id, host: player })));
  return callGame(env, id, (game) => game.rejoin(player, plan.hostSeat));
}
