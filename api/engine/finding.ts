import type { FindRequest, Wait } from "../../schema/api/finding.ts";
import { botsAllowedAt, PACE_IDS, PACES, type Pace } from "../../schema/paces.ts";
import type { GameEvent, View } from "../../schema/rulesets.ts";
import { timeLeft } from "../../schema/words.ts";
import { accept, type Outcome, type Refusal, refuse } from "../platform/outcome.ts";
import { timestamp, timestampOrNull } from "../platform/time.ts";
import { type GameFacts, seatOf, visibilityOf } from "./game-facts.ts";
import { botsForFreeSeats } from "./lobby.ts";
import { expiresAt } from "./seating.ts";

// Which games a player who asks for any race may be seated in, and what she may do while she waits there.

/** A stranger is offered only a single unrated stage, and one that waits for nobody in particular. */
function isForAnyone(game: GameFacts): boolean {
  const { rules, snapshot, offers, removed } = game;
  if (removed || snapshot.rated || snapshot.status !== "lobby" || visibilityOf(game) !== "public")
    return false;
  if (offers.length > 0 || snapshot.seats.some(({ kind, taken }) => !taken && kind !== "open")) return false;
  return (rules.view(snapshot.state, null) as View["state"]).stages.length === 1;
}

/** The pace at which a game can be found; null if it cannot be. */
export function paceOf(game: GameFacts): Pace | null {
  const seconds = game.snapshot.clock?.seconds;
  if (seconds === undefined || !isForAnyone(game)) return null;
  return PACE_IDS.find((id) => PACES[id].clocks[0] <= seconds && seconds <= PACES[id].clocks[1]) ?? null;
}

/** The directory hears of changes late, so the game itself has the last word. */
export function unlessAsWanted(game: GameFacts, { ruleset, pace }: FindRequest, now: number): Refusal | null {
  return game.rules.info.id === ruleset && paceOf(game) === pace && now < expiresAt(game)
    ? null
    : refuse("wrong-status", "This is no longer an open race of that game and pace.");
}

export function waitIn(game: GameFacts): Wait {
  const pace = paceOf(game);
  return { pace, botsAt: timestampOrNull(pace && botsAllowedAt(pace, game.createdAt)) };
}

/**
 * Strangers cannot ask a host who has gone, so once they have waited long enough any of them may start the race.
 * Null for the host, and wherever only she may start it.
 */
export function startAfterWaiting(
  game: GameFacts,
  playerId: string,
  now: number,
): Outcome<GameEvent[]> | null {
  const pace = paceOf(game);
  if (pace === null || playerId === game.hostId || seatOf(game, playerId) === null) return null;
  const allowedAt = botsAllowedAt(pace, game.createdAt);
  return now < allowedAt
    ? refuse(
        "not-host",
        `For another ${timeLeft(timestamp(allowedAt), now)}, only the host can start this race.`,
      )
    : accept(botsForFreeSeats(game.snapshot));
}
