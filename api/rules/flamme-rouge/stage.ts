import type { Event } from "../../../schema/flamme-rouge/events.ts";
import type { Card } from "../../../schema/flamme-rouge/rider.ts";
import { type Chance, drawFrom } from "../chance.ts";
import { must } from "../outcome.ts";
import { DECKS, EXHAUSTION, worth } from "./cards.ts";
import { effectsOf } from "./movement.ts";
import { byRoadOrder, isPastLine, placeOf } from "./road.ts";
import { playRound } from "./round.ts";
import { cardsLeft, evolve, type State } from "./state.ts";

function startStage(state: State, chance: Chance): Event[] {
  const seats = [...new Set(state.riders.map((rider) => rider.seat))];
  const decks = state.riders.map((rider) => ({
    rider: rider.id,
    cards: [...Array<Card>(state.handicap[rider.seat] ?? 0).fill(EXHAUSTION), ...DECKS[rider.role]],
  }));
  return [{ type: "stage-started", stage: state.stage, order: drawFrom(seats, seats.length, chance), decks }];
}

/** A rider with no cards left is handed an exhaustion card, which he then has to play. */
function startRound(state: State): Event[] {
  return [
    { type: "round-started", round: state.round + 1 },
    ...state.riders
      .filter((rider) => cardsLeft(rider).length === 0)
      .map((rider): Event => ({ type: "exhaustion-taken", rider: rider.id, cause: "no-cards" })),
  ];
}

function rideRound(state: State): Event[] {
  const entrants = state.riders.map((rider) => {
    const card = must(rider.committed, "a committed card");
    return { rider: rider.id, card, value: worth(card), ...must(rider.place, "a rider on the road") };
  });
  const round = playRound(state.course, entrants);
  return [
    { type: "cards-revealed", cards: entrants.map(({ rider, card }) => ({ rider, card })) },
    ...round.map(({ from, moved }): Event => {
      const effects = effectsOf(state.course, from, from.value, moved.square);
      return {
        type: "rider-moved",
        rider: from.rider,
        card: from.card,
        from: placeOf(from),
        to: moved,
        effects,
      };
    }),
    ...round
      .filter(({ moved, to }) => to.square > moved.square)
      .map(
        ({ from, moved, to }): Event => ({ type: "rider-slipstreamed", rider: from.rider, from: moved, to }),
      ),
    ...round
      .filter(({ exposed }) => exposed)
      .map(({ from }): Event => ({ type: "exhaustion-taken", rider: from.rider, cause: "exposed" })),
  ];
}

/** A race ends with the round in which someone crosses the line. */
function endRound(state: State): Event[] {
  const ranking = state.riders
    .map((rider) => ({ rider: rider.id, seat: rider.seat, ...must(rider.place, "a rider on the road") }))
    .sort(byRoadOrder);
  const over = ranking.some(({ square }) => isPastLine(state.course, square));
  return over ? [{ type: "stage-finished", stage: state.stage, ranking }] : startRound(state);
}

export function advance(state: State, chance: Chance): Event[] {
  switch (state.phase) {
    case "waiting":
      return startStage(state, chance);
    case "placing":
      return state.riders.every((rider) => rider.place !== null) ? startRound(state) : [];
    case "racing": {
      if (state.riders.some((rider) => rider.committed === null)) return [];
      const ridden = rideRound(state);
      return [...ridden, ...endRound(ridden.reduce(evolve, state))];
    }
    case "finished":
      return [];
  }
}
