import type { NewGame, View } from "../../../schema/rulesets.ts";
import type { JoiningPlayer } from "../../engine/game-facts.ts";
import { type GamePlan, planGame } from "../../engine/lobby.ts";
import { hashOf, newId, newSeed } from "../../platform/credentials.ts";
import { roomForRequest } from "../../platform/open-files.ts";
import { accept, invalid, type Outcome } from "../../platform/outcome.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import type { ObjectEnv } from "../calls.ts";
import { gameObject } from "../stubs.ts";

interface Creation {
  /** Give the same id again to retry: a game that exists already is left as it is. */
  id?: string;
  /** Left out for a game that no player hosts. */
  host?: JoiningPlayer;
  /** An invitation's code, which the game will honour. */
  invite?: string;
}

/** Checks a request for a game and draws its seed, for a caller that must know of a refusal before it creates the game. */
export const checkNewGame = (request: NewGame): Outcome<GamePlan> =>
  planGame(rulesetOf(request.ruleset).rules, request, newSeed());

/** The one way to create a game, for a route, a rematch or another object. It gives the host's view, or a spectator's. */
export async function createGame(
  env: ObjectEnv,
  wanted: NewGame | GamePlan,
  { id = newId(env, "game"), host, invite }: Creation = {},
): Promise<Outcome<View>> {
  const plan = "created" in wanted ? accept(wanted) : checkNewGame(wanted);
  if (!plan.ok) return plan;
  const { hostSeat } = plan.value;
  if (!host && hostSeat !== null)
    return invalid(`seats.${hostSeat}.kind`, 'A game with no host has no "me".');
  const room = await roomForRequest(env, id, host?.id ?? "");
  if (!room.ok) return room;
  return gameObject(env, id).create(id, plan.value, host ?? null, invite ? hashOf(invite) : null);
}
