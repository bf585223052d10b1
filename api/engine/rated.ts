import type { Terms } from "../../schema/api/rematch.ts";
import type { SeatPlan } from "../../schema/api/seat.ts";
import { invalid, type Refusal, refuse } from "../platform/outcome.ts";
import type { GameFacts, JoiningPlayer } from "./game-facts.ts";
import type { SetupRules } from "./ruleset.ts";

// What a game must be to be rated, and who may sit in one.

const FEWEST_RATED_PLAYERS = 2;

const ADDRESS_NEEDED = refuse(
  "address-needed",
  "A rated race is for players with a confirmed email address. Give one in your settings, and open the link that is sent to it.",
);

export const hasSeatsToRate = (seats: readonly Pick<SeatPlan, "kind">[]): boolean =>
  seats.filter(({ kind }) => kind !== "bot").length >= FEWEST_RATED_PLAYERS;

/** Refuses terms that are rated and cannot be. */
export function unlessRatable(
  rules: SetupRules,
  { rated, clock, setup }: Terms,
  seats: readonly Pick<SeatPlan, "kind">[],
): Refusal | null {
  if (!rated) return null;
  if (clock === null)
    return invalid("clock", "A rated race needs a clock, so that nobody can put a loss off for ever.");
  if (!hasSeatsToRate(seats))
    return invalid("seats", "A rated race needs at least two seats for players. Built-in bots do not count.");
  const handicap = rules.handicapIn?.(setup);
  return handicap ? invalid(`options.${handicap}`, "A rated race has no handicaps.") : null;
}

/** Refuses a player a seat at the start of a rated race. A substitute is not rated, so she needs no address. */
export const unlessConfirmed = ({ rated }: Pick<Terms, "rated">, player: JoiningPlayer): Refusal | null =>
  rated && !player.confirmed ? ADDRESS_NEEDED : null;

export const unlessEnoughToRate = ({ snapshot, members }: GameFacts): Refusal | null =>
  snapshot.rated && members.length < FEWEST_RATED_PLAYERS
    ? refuse(
        "wrong-status",
        "A rated race needs two players. Wait for another, or change it to an unrated one.",
      )
    : null;
