import type { StageDay } from "../../schema/daily-records.ts";
import { ADMITTED } from "../engine/game-facts.ts";
import { NO_SUCH_GAME } from "../engine/lobby.ts";
import { NO_SUCH_CLUB } from "../objects/club/access.ts";
import type { Club } from "../objects/club/club.ts";
import { NO_SUCH_SEASON } from "../objects/club/season/rows.ts";
import type { Daily } from "../objects/daily/daily.ts";
import type { Game } from "../objects/game/game.ts";
import type { Player } from "../objects/player/player.ts";
import { clubObject, dailyId, dailyObject, gameObject, playerObject } from "../objects/stubs.ts";
import { isId } from "../platform/credentials.ts";
import { TOO_NEW } from "../platform/database.ts";
import { roomForRequest } from "../platform/open-files.ts";
import { type Outcome, type Refusal, refuse } from "../platform/outcome.ts";
import type { Env } from "./env.ts";
import { recheckGame } from "./lost-games.ts";
import { Refused, unwrap } from "./problem.ts";

const ATTEMPTS = 3;

const flagged = (error: unknown, flag: string): boolean =>
  error instanceof Error && Reflect.get(error, flag) === true;

/** For some seconds of a deploy, an object may still be running code that lacks the method. */
const isOutdatedObject = (error: unknown): boolean =>
  error instanceof Error && error.message.includes("RPC receiver does not implement");

/**
 * Calls an object, and again if the platform says that the failure was passing, as during a deploy.
 * `call` must make its own stub, because a stub that has failed stays broken.
 */
export async function callObject<Answer>(call: () => Answer): Promise<Awaited<Answer>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (error instanceof Error && error.message.includes(TOO_NEW))
        throw new Refused(refuse("unavailable", TOO_NEW));
      const overloaded = flagged(error, "overloaded");
      if (!overloaded && !flagged(error, "retryable") && !isOutdatedObject(error)) throw error;
      if (overloaded || attempt === ATTEMPTS)
        throw new Refused({ ...refuse("unavailable", "Try again in a moment."), retryAfter: 2 });
    }
  }
}

export async function callGame<Value>(
  env: Env,
  id: string,
  call: (game: DurableObjectStub<Game>) => Promise<Outcome<Value>>,
): Promise<Value> {
  if (!isId(env, "game", id)) throw new Refused(NO_SUCH_GAME);
  const outcome = await callObject(() => call(gameObject(env, id)));
  if (!outcome.ok && outcome.code === "not-found") recheckGame(id);
  return unwrap(outcome);
}

async function isAdmitted(
  env: Env,
  { unlessInClub, unlessFinished }: Refusal,
  playerId: string,
): Promise<boolean> {
  if (unlessInClub) return clubObject(env, unlessInClub).admits(playerId);
  return unlessFinished ? dailyObject(env, unlessFinished).hasFinished(playerId) : false;
}

/** Reads a game for a player. If she has no part in it, its private club or its daily stage says whether she may watch. */
export function watchGame<Value>(
  env: Env,
  id: string,
  playerId: string | null,
  read: (game: DurableObjectStub<Game>, viewer: string | null) => Promise<Outcome<Value>>,
): Promise<Value> {
  return callGame(env, id, async (game) => {
    const outcome = await read(game, playerId);
    return !outcome.ok && playerId && (await isAdmitted(env, outcome, playerId))
      ? read(game, ADMITTED)
      : outcome;
  });
}

type ClubCall<Value> = (club: DurableObjectStub<Club>) => Promise<Outcome<Value>>;

export async function callClub<Value>(env: Env, id: string, call: ClubCall<Value>): Promise<Value> {
  if (!isId(env, "club", id)) throw new Refused(NO_SUCH_CLUB);
  unwrap(await roomForRequest(env, id, id));
  return unwrap(await callObject(() => call(clubObject(env, id))));
}

/** A season lives in its club's object, and its id is `CLUB-SUFFIX`. */
export function callSeason<Value>(env: Env, id: string, call: ClubCall<Value>): Promise<Value> {
  const [clubId = ""] = id.split("-", 1);
  if (!isId(env, "club", clubId)) throw new Refused(NO_SUCH_SEASON);
  return callClub(env, clubId, call);
}

export async function callDaily<Answer>(
  env: Env,
  day: StageDay,
  playerId: string | null,
  call: (stage: DurableObjectStub<Daily>) => Answer,
): Promise<Awaited<Answer>> {
  unwrap(await roomForRequest(env, dailyId(day), playerId ?? ""));
  return callObject(() => call(dailyObject(env, day)));
}

export async function callPlayer<Answer>(
  env: Env,
  id: string,
  call: (player: DurableObjectStub<Player>) => Answer,
): Promise<Awaited<Answer>> {
  unwrap(await roomForRequest(env, id, id));
  return callObject(() => call(playerObject(env, id)));
}
