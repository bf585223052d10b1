import type { StageDay } from "../../schema/daily-records.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import type { Bindings, Namespace } from "../platform/bindings.ts";
import { addressId } from "../platform/credentials.ts";
import { noteUse } from "../platform/open-files.ts";

// How each kind of object is found. A stub has whichever methods the caller's `env` knows of.

type With<Binding extends string, Stub> = Bindings & Record<Binding, Namespace<Stub>>;

function stubOf<Stub>(namespace: Namespace<Stub>, id: string): Stub {
  noteUse(id);
  return namespace.getByName(id);
}

export const gameObject = <Stub>(env: With<"GAME", Stub>, id: string): Stub => stubOf(env.GAME, id);

export const playerObject = <Stub>(env: With<"PLAYER", Stub>, id: string): Stub => stubOf(env.PLAYER, id);

export const clubObject = <Stub>(env: With<"CLUB", Stub>, id: string): Stub => stubOf(env.CLUB, id);

export const dailyId = ({ ruleset, date }: StageDay): string => `${date}/${ruleset}`;

export const dailyObject = <Stub>(env: With<"DAILY", Stub>, day: StageDay): Stub =>
  stubOf(env.DAILY, dailyId(day));

export const ratingsObject = <Stub>(env: With<"RATINGS", Stub>, ruleset: RulesetId): Stub =>
  env.RATINGS.getByName(ruleset);

export const addressObject = <Stub>(env: With<"ADDRESS", Stub>, id: string): Stub => stubOf(env.ADDRESS, id);

export const addressObjectOf = <Stub>(env: With<"ADDRESS", Stub>, email: string): Stub =>
  addressObject(env, addressId(env, email));

/** There is one Directory object. */
export const directoryObject = <Stub>(env: With<"DIRECTORY", Stub>): Stub => env.DIRECTORY.getByName("games");

/** The strict limits are spread over sixteen objects, by the first digit of a hashed key. */
export const limiterObject = <Stub>(env: With<"LIMITER", Stub>, key: string): Stub =>
  env.LIMITER.getByName(key.charAt(0));
