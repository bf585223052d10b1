import { isRunning } from "../../schema/api/game.ts";
import type { Offer } from "../../schema/common/held-seats.ts";
import { type GameFacts, loanOf, seatHeldBy } from "./game-facts.ts";

/** Whether a seat is still free, or during the race still without its own player. */
function isVacant(game: GameFacts, seat: number): boolean {
  const state = game.snapshot.seats[seat];
  if (!state || state.kind === "bot") return false;
  return !state.taken || state.missed > 0 || loanOf(game, seat) !== undefined;
}

/** The offers that can still be taken up. Every change to a game drops the others, so no way of filling a seat has to. */
export function standingOffers(game: GameFacts): Offer[] {
  if (!isRunning(game.snapshot)) return [];
  return game.offers.filter(
    ({ seat, player }, index) =>
      isVacant(game, seat) &&
      seatHeldBy(game, player.id) === null &&
      // Two offers come to one player when a guest signs in to an account.
      game.offers.findIndex((offer) => offer.player.id === player.id) === index,
  );
}
