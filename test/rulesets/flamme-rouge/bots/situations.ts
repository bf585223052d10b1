import { flammeRougeGame } from "../../../support/games.ts";
import { cards, gameAt } from "../../../support/road.ts";

/** What a bot in Red's seat is told. */
export function situationIn(game) {
  const { state, you } = game.view(0);
  return { seat: 0, state, question: you.decision };
}

/** A game in which the teams are about to pick their bidders. */
export function gameInBidding({ seats = 2, stages = [{ id: "stage-7" }] } = {}) {
  const game = flammeRougeGame({ seats, options: { stages, breakAway: true } });
  while (game.state.phase === "placing") game.choose(game.waiting[0]);
  return game;
}

/** Each team's bidder, by default its Rouleur, makes the first bid given for its seat. Red then holds `hand` for its second. */
export function bidFirst(game, bids, hand, bidder = "r") {
  const bidderOf = (seat) => game.state.riders[2 * seat + "rs".indexOf(bidder)];
  for (const [seat, card] of [...bids].entries()) {
    game.choose(seat, bidder);
    bidderOf(seat).hand[0] = card;
    game.choose(seat, card);
  }
  bidderOf(0).hand = cards(hand);
  return game;
}

/** All four riders have revealed a 3, and Red is asked whether its Rouleur, The Cannibal, adds 1. */
export function gameWithBoostAsked(picture) {
  const piles = { drawPile: cards("3333"), recycled: cards("33334444") };
  const cannibal = { ...piles, trait: "the-cannibal", boost: "ask" };
  const game = gameAt(picture, { R: cannibal, r: piles, B: piles, b: piles });
  while (game.state.revealed.length === 0) game.choose(game.waiting[0]);
  return game;
}
