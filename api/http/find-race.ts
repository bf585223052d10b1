import type { Context } from "hono";
import type { FindRequest } from "../../schema/api/finding.ts";
import { OPENED_SEATS, PACES } from "../../schema/paces.ts";
import { NewGame, type View } from "../../schema/rulesets.ts";
import type { JoiningPlayer } from "../engine/game-facts.ts";
import { checkNewGame, createGame } from "../objects/game/create.ts";
import { directoryObject, gameObject } from "../objects/stubs.ts";
import { newId } from "../platform/credentials.ts";
import { logFault } from "../platform/fault-log.ts";
import { roomForRequest } from "../platform/open-files.ts";
import { refuse } from "../platform/outcome.ts";
import { callObject } from "./call-object.ts";
import type { Env } from "./env.ts";
import { limitNewGames } from "./middleware/rate-limits.ts";
import { Refused, unwrap } from "./problem.ts";
import type { HttpEnv } from "./router.ts";

/** Each game that refuses her leaves the directory, so asking again goes on from where these tries ended. */
const MOST_TRIES = 25;

/** Several players may open the same game at once. The first hosts it, and the others leave it as it is. */
async function open(
  env: Env,
  id: string,
  host: JoiningPlayer,
  { ruleset, pace }: FindRequest,
): Promise<void> {
  const request = NewGame.parse({
    ruleset,
    seats: Array.from({ length: OPENED_SEATS }, () => ({ kind: "open" })),
    visibility: "public",
    clock: { seconds: PACES[pace].clock },
  });
  const plan = unwrap(checkNewGame(request));
  // A seat that is asked for as "me" would be for invited players only, once she had left it.
  unwrap(await callObject(() => createGame(env, { ...plan, hostSeat: 0 }, { id, host })));
}

/** Null if the game is not what the directory took it for, or does not open. */
async function sit(env: Env, id: string, player: JoiningPlayer, wanted: FindRequest): Promise<View | null> {
  unwrap(await roomForRequest(env, id, player.id));
  try {
    const joined = await callObject(() => gameObject(env, id).joinIfAsWanted(player, wanted));
    return joined.ok ? (joined.value as View) : null;
  } catch (error) {
    if (error instanceof Refused) throw error;
    logFault("A listed game does not open.", error, { game: id });
    return null;
  }
}

/** Seats a player in a public race of her game and pace, which is opened for her if there is none. */
export async function findRace(
  c: Context<HttpEnv>,
  player: JoiningPlayer,
  wanted: FindRequest,
): Promise<View> {
  const { env } = c;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const freshId = newId(env, "game");
    const { gameId, isNew } = await callObject(() =>
      directoryObject(env).claimSeat(player.id, wanted, freshId),
    );
    if (isNew) {
      await limitNewGames(c, player.id);
      await open(env, gameId, player, wanted);
    }
    const view = await sit(env, gameId, player, wanted);
    if (view) return view;
    await callObject(() => directoryObject(env).passOver(gameId));
  }
  throw new Refused({
    ...refuse("unavailable", "No seat was found yet. Try again in a moment."),
    retryAfter: 1,
  });
}
