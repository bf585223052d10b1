import type { Card, Trait } from "../../../../schema/flamme-rouge/rider.ts";
import type { RiderView, StateView } from "../../../../schema/flamme-rouge/state.ts";
import type { Bot } from "../../../engine/bots/bot.ts";
import type { Chance } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf } from "../../common/riders.ts";
import { without, worth } from "../rules/cards.ts";
import { EMPTY_DECK_CARD } from "../rules/dummies.ts";
import { FINISH, isPastLine, roadOf } from "../rules/road.ts";
import { type Entrant, playRound } from "../rules/round.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";

/** The number of guesses at the other riders' cards that each card in hand is played against. */
const GUESSES = 12;
/** The squares that a rider usually covers in a round, slipstream included. */
const SQUARES_A_ROUND = 5.3;

// Costs and bonuses are in squares of road.
const EXHAUSTION_COST = 1.5;
const CROSSING_BONUS = 20;
/** What each point of a card is worth if it is kept, while there is time to draw and play it again. */
const KEPT_POINT_WORTH = 0.8;
/** A card recycled this close to the finish may never be drawn again, so keeping it counts for less. */
const ROUNDS_TO_REDRAW = 8;

/** The traits in the order that the bot prefers them, the best first. */
const FAVOURITE_TRAITS: readonly Trait[] = [
  "monsieur-chrono",
  "the-cannibal",
  "the-badger",
  "il-pirata",
  "the-professor",
  "the-tashkent-terror",
  "campionissimo",
  "the-sheriff",
];
/** The Professor redraws this near the line, if he has a card elsewhere that is higher by 2 than any in hand. */
const REDRAW_WITHIN = 14;

const squaresToGo = (state: StateView, rider: RiderView): number =>
  state.course.squares.indexOf(FINISH) - must(rider.place, "a rider on the road").square;

/** One guess at the round: the cards that the seat knows, and any card that each other rider has left. */
function guessRound(state: StateView, chance: Chance): (Entrant & { id: string })[] {
  return state.riders.flatMap(({ id, seat, trait, place, cardsLeft }) => {
    if (!place) return [];
    const known =
      state.cards.find((own) => own.rider === id)?.committed ??
      state.shown.find(({ rider }) => rider === id)?.card;
    const card =
      known ??
      (cardsLeft.length > 0 ? must(cardsLeft[chance.below(cardsLeft.length)], "a card") : EMPTY_DECK_CARD);
    return { id, team: seat, trait, value: worth(card, trait), ...place };
  });
}

/** What the cards left after this one are worth: only the best few, one for each round to go, will be played. */
function worthOfCardsKept(state: StateView, rider: RiderView, card: Card): number {
  const rounds = Math.max(1, squaresToGo(state, rider) / SQUARES_A_ROUND - 1);
  const best = without(rider.cardsLeft, [card]).reverse().slice(0, Math.ceil(rounds));
  const points = best.reduce(
    (sum, kept, rank) => sum + worth(kept, rider.trait) * Math.min(1, rounds - rank),
    0,
  );
  return KEPT_POINT_WORTH * Math.min(1, rounds / ROUNDS_TO_REDRAW) * points;
}

/** Plays the round by the real rules for each guess, and weighs ground gained against exhaustion and energy spent. */
function chooseCard(state: StateView, rider: RiderView, hand: readonly Card[], chance: Chance): Card {
  const guesses = Array.from({ length: GUESSES }, () => guessRound(state, chance));
  const scored = hand.map((card) => {
    let total = 0;
    for (const guess of guesses) {
      const entrants = guess.map((other) =>
        other.id === rider.id ? { ...other, value: worth(card, rider.trait) } : other,
      );
      for (const { from, to, exposed } of playRound(roadOf(state.course), entrants)) {
        if (from.id !== rider.id) continue;
        total += to.square - (exposed ? EXHAUSTION_COST : 0);
        if (isPastLine(roadOf(state.course), to.square)) total += CROSSING_BONUS;
      }
    }
    return { card, score: total / GUESSES + worthOfCardsKept(state, rider, card) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).card;
}

function wantsRedraw(state: StateView, rider: RiderView, hand: readonly Card[]): boolean {
  const highest = (cards: readonly Card[]): number => Math.max(...cards.map((card) => worth(card)));
  return squaresToGo(state, rider) <= REDRAW_WITHIN && highest(rider.cardsLeft) >= highest(hand) + 2;
}

/** The steady bot starts as far forward as it can, draws for the Rouleur first, and looks one round ahead. */
export const steady: Bot<FlammeRougeTypes> = {
  choose({ state, question }, chance) {
    if (question.kind === "trait") {
      // The Sprinteur has the 9s, and so the most to gain.
      const rank = ({ id, data }: (typeof question.choices)[number]): number =>
        FAVOURITE_TRAITS.indexOf(data.trait) + (id.startsWith("s") ? 0 : 0.5);
      return question.choices.reduce((best, next) => (rank(next) < rank(best) ? next : best)).id;
    }
    const first = must(question.choices[0], "a choice");
    if (question.kind !== "card") return first.id;

    const rider = riderOf(state, first.data.rider);
    const hand = question.choices.flatMap(({ data }) => (data.type === "card" ? data.card : []));
    const traitChoice = question.choices.find(
      ({ data }) => data.type === "discard" || (data.type === "redraw" && wantsRedraw(state, rider, hand)),
    );
    return traitChoice?.id ?? chooseCard(state, rider, hand, chance);
  },
};
