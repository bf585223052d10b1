import { isRunning } from "../../../schema/api/game.ts";
import { type Refusal, refuse } from "../../platform/outcome.ts";
import type { GameFacts } from "../game-facts.ts";

const closed = (why: string): Refusal => refuse("wrong-status", `${why}, so advice opens at the finish.`);

/** A hint during the race must take nothing from anyone else. */
export function unlessHintAllowed(game: GameFacts, seat: number): Refusal | null {
  const { snapshot, members, formerMembers, season, daily } = game;
  if (snapshot.status === "lobby") return refuse("wrong-status", "This race has not started.");
  if (season) return closed("This race counts in a club's season");
  if (daily) return closed("This is a daily stage");
  if ([...members, ...formerMembers].some((player) => player.seat !== seat))
    return closed("Another player is or was in this race");
  return null;
}

export const unlessAdviceOpen = (game: GameFacts, seat: number): Refusal | null =>
  isRunning(game.snapshot) ? unlessHintAllowed(game, seat) : null;
