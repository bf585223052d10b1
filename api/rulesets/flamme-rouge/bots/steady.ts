import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import type { RiderView, StateView } from "../../../../schema/flamme-rouge/state.ts";
import type { Bot } from "../../../engine/bots/bot.ts";
import type { Chance } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf } from "../../common/riders.ts";
import type { CardChoice } from "../rules/card-choices.ts";
import { without, worth } from "../rules/cards.ts";
import { EMPTY_DECK_CARD } from "../rules/dummies.ts";
import { isExposed } from "../rules/exhaustion.ts";
import {
  FINISH,
  isPastLine,
  type Occupancy,
  occupancyOf,
  putDown,
  type Racer,
  type Road,
  roadOf,
} from "../rules/road.ts";
import { moveAll } from "../rules/round.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";
import { slipstream } from "../rules/slipstream.ts";
import { BIDDING_ROLE, pickBid } from "./bid-policy.ts";
import { worthOfStoppingOn } from "./square-worth.ts";
import { byPreference, wantsRedraw } from "./trait-policy.ts";

type BidChoice = Extract<Decision, { kind: "bid" }>["choices"][number];

/** A rider on the road, and what his card is guessed to be worth. */
interface Guess {
  rider: RiderView;
  place: Place;
  value: number;
}

/** The number of guesses at the other riders' cards that each card in hand is played against. */
const GUESSES = 12;
/** The squares that a rider usually covers in a round, slipstream included. */
export const SQUARES_A_ROUND = 5.3;

// Costs and bonuses are in squares of road.
const EXHAUSTION_COST = 1.5;
/** A fallen rider's next card is worth 2 less. */
const CRASH_COST = 2;
const CROSSING_BONUS = 20;
/** What each point of a card is worth if it is kept, while there is time to draw and play it again. */
const KEPT_POINT_WORTH = 0.8;
/** A card recycled this close to the finish may never be drawn again, so keeping it counts for less. */
const ROUNDS_TO_REDRAW = 8;

const squaresToGo = (state: StateView, rider: RiderView): number =>
  state.course.squares.indexOf(FINISH) - must(rider.place, "a rider on the road").square;

/** One guess at the round: the cards that the seat knows, and any card that each other rider has left. */
function guessRound(state: StateView, chance: Chance): Guess[] {
  const guesses: Guess[] = [];
  for (const rider of state.riders) {
    const { id, place, cardsLeft } = rider;
    if (!place) continue;
    const known =
      state.cards.find((own) => own.rider === id)?.committed ??
      state.shown.find((shown) => shown.rider === id)?.card;
    const card =
      known ??
      (cardsLeft.length > 0 ? must(cardsLeft[chance.below(cardsLeft.length)], "a card") : EMPTY_DECK_CARD);
    guesses.push({ rider, place, value: worth(card, rider.trait) });
  }
  return guesses;
}

/** Plays a guessed round in which `own` plays `value`, and gives where that leaves him. `occupancy` is then that of its end. */
function playGuess(
  road: Road,
  occupancy: Occupancy,
  guess: readonly Guess[],
  own: RiderView,
  value: number,
): Racer {
  const racers = guess.map(({ rider, place, value: guessed }) => ({
    rider,
    square: place.square,
    lane: place.lane,
    team: rider.seat,
    trait: rider.trait,
    down: rider.down,
    value: rider === own ? value : guessed,
  }));
  occupancy.fill(0);
  for (const racer of racers) putDown(occupancy, racer);
  moveAll(road, occupancy, racers);
  slipstream(road, occupancy, racers);
  return must(
    racers.find(({ rider }) => rider === own),
    "a rider on the road",
  );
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

/** Plays the round by the real rules for each guess, and weighs ground gained against exhaustion, crashes and energy spent. */
function chooseCard(state: StateView, rider: RiderView, hand: readonly Card[], chance: Chance): Card {
  const road = roadOf(state.course);
  const guesses = Array.from({ length: GUESSES }, () => guessRound(state, chance));
  const occupancy = occupancyOf(road, []);
  const scored = hand.map((card) => {
    let total = 0;
    for (const guess of guesses) {
      const after = playGuess(road, occupancy, guess, rider, worth(card, rider.trait));
      total += after.square - (isExposed(road, occupancy, after) ? EXHAUSTION_COST : 0);
      if (isPastLine(road, after.square)) total += CROSSING_BONUS;
      else total += worthOfStoppingOn(must(road[after.square], "a square")) - (after.down ? CRASH_COST : 0);
    }
    return { card, score: total / GUESSES + worthOfCardsKept(state, rider, card) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).card;
}

function playHand(state: StateView, choices: readonly CardChoice[], chance: Chance): string {
  const rider = riderOf(state, must(choices[0], "a choice").data.rider);
  const hand = choices.flatMap(({ data }) => (data.type === "card" ? data.card : []));
  const highest = (cards: readonly Card[]): number => Math.max(...cards.map((card) => worth(card)));
  const redraws = wantsRedraw(squaresToGo(state, rider), highest(hand), highest(rider.cardsLeft));
  const traitChoice = choices.find(
    ({ data }) => data.type === "discard" || (data.type === "redraw" && redraws),
  );
  return traitChoice?.id ?? chooseCard(state, rider, hand, chance);
}

function chooseBid(state: StateView, choices: readonly BidChoice[]): string {
  const bidder = riderOf(state, must(choices[0], "a choice").data.rider);
  const { square, places } = must(state.course.breakAway, "a break-away square");
  const bidsOf = ({ bids, trait }: RiderView): number[] => bids.map((card) => worth(card, trait));
  const index = pickBid(
    choices.map(({ data }) => data.value),
    {
      role: bidder.role,
      headStart: square - must(bidder.place, "a rider on the grid").square,
      places,
      firstBid: bidsOf(bidder)[0] ?? null,
      rivalsFirstBids: state.riders.filter((other) => other !== bidder).flatMap(bidsOf),
    },
  );
  return must(choices[index], "a bid").id;
}

/** The steady bot starts as far forward as it can, draws for the Rouleur first, and looks one round ahead. */
export const steady: Bot<FlammeRougeTypes> = {
  choose({ state, question }, chance) {
    const first = must(question.choices[0], "a choice").id;
    switch (question.kind) {
      case "trait":
        return question.choices.toSorted(byPreference)[0]?.id ?? first;
      case "bidder":
        return (
          question.choices.find(({ data }) => riderOf(state, data.rider).role === BIDDING_ROLE)?.id ?? first
        );
      case "bid":
        return chooseBid(state, question.choices);
      case "card":
        return playHand(state, question.choices, chance);
      case "boost": {
        // A player who has asked to be asked may run out of time. The extra 1 is then used if it gains a place at the line.
        const [kept = Infinity, used = Infinity] = question.choices.map(({ data }) => data.place ?? Infinity);
        return used < kept ? "use" : "keep";
      }
      case "place":
      case "rider":
        return first;
    }
  },
};
