import type { Rating } from "../../schema/api/ratings.ts";
import { LIMITS } from "../../schema/limits.ts";
import { RulesetId } from "../../schema/rulesets.ts";
import type { Visitor } from "../objects/player/strangers.ts";
import { ratingsObject } from "../objects/stubs.ts";
import { callObject, callPlayer } from "./call-object.ts";
import type { Env } from "./env.ts";

// What a Player object must be told by others before it can show her profile.

export async function asVisitor(env: Env, id: string): Promise<Visitor> {
  const { clubs } = await callPlayer(env, id, (player) => player.listClubs({ limit: LIMITS.clubs }));
  return { id, clubIds: clubs.map((club) => club.id) };
}

/** A player's ratings. Their histories name every game, so only she may see them as they are. */
export async function ratingsOf(env: Env, id: string): Promise<Rating[]> {
  const ratings = RulesetId.options.map(async (ruleset): Promise<Rating[]> => {
    const rating = await callObject(async () => ratingsObject(env, ruleset).ratingOf(id));
    return rating ? [{ ruleset, ...rating }] : [];
  });
  return (await Promise.all(ratings)).flat();
}
