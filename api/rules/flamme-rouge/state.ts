import type { Course, Place } from "../../../schema/flamme-rouge/course.ts";
import type { Event } from "../../../schema/flamme-rouge/events.ts";
import type { Setup } from "../../../schema/flamme-rouge/options.ts";
import type { Card, Role } from "../../../schema/flamme-rouge/rider.ts";
import type { Phase, Ride, Standing } from "../../../schema/flamme-rouge/state.ts";
import { must } from "../outcome.ts";
import { EXHAUSTION, sorted, without } from "./cards.ts";
import { ROLES, TEAMS } from "./teams.ts";

export interface Rider {
  id: string;
  seat: number;
  role: Role;
  place: Place | null;
  /** Unordered: each card is drawn blind when it is needed. */
  drawPile: Card[];
  recycled: Card[];
  hand: Card[];
  committed: Card | null;
  played: Card[];
  exhaustionTaken: number;
  lastRide: Ride | null;
}

export interface State {
  phase: Phase;
  stage: number;
  round: number;
  course: Course;
  handicap: number[];
  order: number[];
  riders: Rider[];
  /** Empty until the stage is over. */
  ranking: Standing[];
}

export function initial(setup: Setup, seats: number): State {
  const riders = TEAMS.slice(0, seats).flatMap(({ team }, seat) =>
    ROLES.map(
      (role): Rider => ({
        id: `${team.toLowerCase()}-${role}`,
        seat,
        role,
        place: null,
        drawPile: [],
        recycled: [],
        hand: [],
        committed: null,
        played: [],
        exhaustionTaken: 0,
        lastRide: null,
      }),
    ),
  );
  const course = must(setup.stages[0], "a course");
  return {
    phase: "waiting",
    stage: 1,
    round: 0,
    course,
    handicap: setup.handicap,
    order: [],
    riders,
    ranking: [],
  };
}

export function riderOf(state: State, id: string): Rider {
  return must(
    state.riders.find((rider) => rider.id === id),
    `rider ${id}`,
  );
}

export function teamOf(state: State, seat: number | null): Rider[] {
  return state.riders.filter((rider) => rider.seat === seat);
}

/** Every card that a rider has not revealed. Anyone can work this out, and moving cards between piles leaves it alone. */
export function cardsLeft(rider: Rider): Card[] {
  return sorted([
    ...rider.drawPile,
    ...rider.recycled,
    ...rider.hand,
    ...(rider.committed ? [rider.committed] : []),
  ]);
}

function change(state: State, id: string, changes: (rider: Rider) => Partial<Rider>): State {
  const riders = state.riders.map((rider) => (rider.id === id ? { ...rider, ...changes(rider) } : rider));
  return { ...state, riders };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "stage-started":
      return event.decks.reduce<State>(
        (dealt, deck) => change(dealt, deck.rider, () => ({ drawPile: deck.cards })),
        { ...state, phase: "placing", stage: event.stage, order: event.order },
      );
    case "rider-placed":
    case "rider-slipstreamed":
      return change(state, event.rider, () => ({ place: event.to }));
    case "round-started":
      return { ...state, phase: "racing", round: event.round };
    case "cards-drawn":
      return change(state, event.rider, (rider) => ({
        drawPile: without(rider.drawPile, event.cards),
        hand: sorted([...rider.hand, ...event.cards]),
      }));
    case "pile-reshuffled":
      return change(state, event.rider, (rider) => ({ drawPile: rider.recycled, recycled: [] }));
    case "card-committed":
      return change(state, event.rider, (rider) => ({
        committed: event.card,
        hand: [],
        recycled: sorted([...rider.recycled, ...without(rider.hand, [event.card])]),
      }));
    case "cards-revealed":
      return event.cards.reduce(
        (shown, { rider: id, card }) =>
          change(shown, id, (rider) => ({ committed: null, played: [...rider.played, card] })),
        state,
      );
    case "rider-moved": {
      const { card, from, to, effects } = event;
      return change(state, event.rider, () => ({
        place: to,
        lastRide: { card, from, moved: to, effects, exhausted: false },
      }));
    }
    case "exhaustion-taken":
      return change(state, event.rider, ({ recycled, exhaustionTaken, lastRide }) => ({
        recycled: sorted([...recycled, EXHAUSTION]),
        exhaustionTaken: exhaustionTaken + 1,
        lastRide: lastRide && event.cause === "exposed" ? { ...lastRide, exhausted: true } : lastRide,
      }));
    case "stage-finished":
      return { ...state, phase: "finished", ranking: event.ranking };
  }
}
