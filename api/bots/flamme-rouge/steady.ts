import type { Card } from "../../../schema/flamme-rouge/rider.ts";
import type { RiderView, StateView } from "../../../schema/flamme-rouge/state.ts";
import type { Chance } from "../../rules/chance.ts";
import { without, worth } from "../../rules/flamme-rouge/cards.ts";
import { FINISH, isPastLine } from "../../rules/flamme-rouge/road.ts";
import { type Entrant, playRound } from "../../rules/flamme-rouge/round.ts";
import type { FlammeRougeTypes } from "../../rules/flamme-rouge/ruleset.ts";
import { must } from "../../rules/outcome.ts";
import type { Bot } from "../bot.ts";

/** How many ways the others' cards are guessed for each choice. */
const GUESSES = 12;
/** Squares a round that a rider makes, slipstream included. */
const PACE = 5.3;

// All in squares of road.
const EXHAUSTION_COST = 1.5;
const CROSSING_BONUS = 20;
/** What each point of a card is worth if it is kept, while there is time to draw and play it again. */
const KEPT_POINT = 0.8;
/** A card recycled this close to the finish may never be drawn again, so keeping it counts for less. */
const ROUNDS_TO_REDRAW = 8;

/** One guess at the round: our committed card if there is one, and any card that each other rider has left. */
function guessRound(state: StateView, chance: Chance): (Entrant & { id: string })[] {
  return state.riders.map(({ id, place, cardsLeft }) => {
    const committed = state.cards.find((own) => own.rider === id)?.committed;
    const card = committed ?? must(cardsLeft[chance.below(cardsLeft.length)], "a card");
    return { id, value: worth(card), ...must(place, "a rider on the road") };
  });
}

/** What the cards left after this one are worth: only the best few, one for each round to go, will be played. */
function reserve(state: StateView, rider: RiderView, card: Card): number {
  const toGo = state.course.squares.indexOf(FINISH) - must(rider.place, "a rider on the road").square;
  const rounds = Math.max(1, toGo / PACE - 1);
  const best = without(rider.cardsLeft, [card]).reverse().slice(0, Math.ceil(rounds));
  const points = best.reduce((sum, kept, rank) => sum + worth(kept) * Math.min(1, rounds - rank), 0);
  return KEPT_POINT * Math.min(1, rounds / ROUNDS_TO_REDRAW) * points;
}

/** Plays the round by the real rules for each guess, and weighs ground gained against exhaustion and energy spent. */
function chooseCard(state: StateView, riderId: string, hand: readonly Card[], chance: Chance): Card {
  const rider = must(
    state.riders.find(({ id }) => id === riderId),
    "the rider to play for",
  );
  const guesses = Array.from({ length: GUESSES }, () => guessRound(state, chance));
  const scored = hand.map((card) => {
    let total = 0;
    for (const guess of guesses) {
      const entrants = guess.map((other) =>
        other.id === riderId ? { ...other, value: worth(card) } : other,
      );
      for (const { from, to, exposed } of playRound(state.course, entrants)) {
        if (from.id !== riderId) continue;
        total += to.square - (exposed ? EXHAUSTION_COST : 0);
        if (isPastLine(state.course, to.square)) total += CROSSING_BONUS;
      }
    }
    return { card, score: total / GUESSES + reserve(state, rider, card) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).card;
}

/** Starts as far forward as it can, draws for the Rouleur first, and looks one round ahead. */
export const steady: Bot<FlammeRougeTypes> = {
  choose({ state, question }, chance) {
    if (question.kind !== "card") return must(question.choices[0], "a choice").id;
    const { rider } = must(question.choices[0], "a choice").data;
    const hand = question.choices.map(({ data }) => data.card);
    return chooseCard(state, rider, hand, chance);
  },
};
