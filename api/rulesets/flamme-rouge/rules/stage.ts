import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import { isTour, rankTeams } from "../../common/stage-race.ts";
import { automaticBoost, nextBooster } from "./boost.ts";
import { advanceBidding, startBidding } from "./break-away.ts";
import { DECKS, EXHAUSTION, worth } from "./cards.ts";
import { dummiesFirst, dummyDeck, placeDummy, revealDummyCards } from "./dummies.ts";
import { evolve } from "./evolve.ts";
import { exhaustionKept, finishTourStage, timeRound } from "./grand-tour.ts";
import { rideRound } from "./ride.ts";
import { byRoadOrder, isPastLine, roadOf } from "./road.ts";
import { cardsLeft, isOnRoad, type State } from "./state.ts";
import { offerTraits, revealTraits } from "./traits.ts";
import { setWeather, windsFelt } from "./weather.ts";

/**
 * In the first stage, decks get the handicaps and teams place by lot. In later stages, decks get the exhaustion that
 * was kept, and the last team places first.
 */
function startStage(state: State, chance: Chance): Event[] {
  const isFirstStage = state.results.length === 0;
  const seats = [...state.points.keys()];
  const decks = state.riders.map((rider) => {
    const dummy = state.dummies[rider.seat];
    if (dummy) return { rider: rider.id, cards: dummyDeck(dummy, rider.role) };
    const exhaustion = isFirstStage ? (state.handicap[rider.seat] ?? 0) : exhaustionKept(rider);
    return { rider: rider.id, cards: [...Array<Card>(exhaustion).fill(EXHAUSTION), ...DECKS[rider.role]] };
  });
  const order = isFirstStage ? drawFrom(seats, seats.length, chance) : rankTeams(state, seats).reverse();
  const course = must(state.stages[state.results.length], "a course");
  return [
    { type: "stage-started", stage: state.results.length + 1, order: dummiesFirst(state, order), decks },
    ...setWeather(course, state.weather ?? false, chance),
  ];
}

/** A rider with no cards left is handed an exhaustion card, which he then has to play. */
function startRound(state: State): Event[] {
  return [
    { type: "round-started", round: state.round + 1 },
    ...state.riders
      .filter((rider) => isOnRoad(rider) && !state.dummies[rider.seat] && cardsLeft(rider).length === 0)
      .map((rider): Event => ({ type: "exhaustion-taken", rider: rider.id, cause: "no-cards" })),
    ...windsFelt(state),
  ];
}

function leaveGrid(state: State): Event[] {
  const bidding = startBidding(state);
  return bidding.length > 0 ? bidding : startRound(state);
}

function bidOrStart(state: State): Event[] {
  const events = advanceBidding(state);
  const isDecided = events.some(({ type }) => type === "break-away-decided");
  return isDecided ? [...events, ...startRound(events.reduce(evolve, state))] : events;
}

/** Reveals the cards once every one is committed. Traits that were used in choosing them come out too. */
function reveal(state: State, chance: Chance): Event[] {
  const riders = state.riders.filter((rider) => isOnRoad(rider) && !state.dummies[rider.seat]);
  const cards = riders.flatMap(({ id, committed: card, trait }) =>
    card ? { rider: id, card, value: worth(card, trait) } : [],
  );
  if (cards.length < riders.length) return [];
  const traitsSpent = riders.flatMap(({ id, trait, spent }): Event[] =>
    trait && spent === "secretly" ? [{ type: "trait-spent", rider: id, trait, adds: 0 }] : [],
  );
  return [{ type: "cards-revealed", cards: [...cards, ...revealDummyCards(state, chance)] }, ...traitsSpent];
}

/** A single race ends with the round in which someone crosses the line. */
function endRaceRound(state: State): Event[] {
  const ranking = state.riders
    .map((rider) => ({ rider: rider.id, seat: rider.seat, ...must(rider.place, "a rider on the road") }))
    .sort(byRoadOrder);
  if (!ranking.some(({ square }) => isPastLine(roadOf(state.course), square))) return startRound(state);
  return [
    { type: "stage-finished", stage: 1, last: true, ranking, results: [], classification: [], points: [] },
  ];
}

/** A tour's stage goes on until every rider is home. */
function endTourRound(state: State): Event[] {
  const timingEvents = timeRound(state);
  const after = timingEvents.reduce(evolve, state);
  return [...timingEvents, ...(after.riders.some(isOnRoad) ? startRound(after) : [finishTourStage(after)])];
}

function advanceRound(state: State, chance: Chance): Event[] {
  if (state.revealed.length === 0) return reveal(state, chance);
  const booster = nextBooster(state);
  if (booster) return automaticBoost(state, booster);
  const rideEvents = rideRound(state);
  return [...rideEvents, ...(isTour(state) ? endTourRound : endRaceRound)(rideEvents.reduce(evolve, state))];
}

export function advance(state: State, chance: Chance): Event[] {
  switch (state.phase) {
    case "waiting":
      return state.traits && state.offers.length === 0
        ? offerTraits(state, chance)
        : startStage(state, chance);
    case "traits":
      return revealTraits(state);
    case "placing":
      return state.riders.every(isOnRoad) ? leaveGrid(state) : placeDummy(state);
    case "bidding":
      return bidOrStart(state);
    case "racing":
      return advanceRound(state, chance);
    case "finished":
      return [];
  }
}
