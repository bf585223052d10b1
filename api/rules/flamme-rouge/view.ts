import type { Event } from "../../../schema/flamme-rouge/events.ts";
import type { RiderView, StateView } from "../../../schema/flamme-rouge/state.ts";
import { must } from "../outcome.ts";
import type { Audience } from "../ruleset.ts";
import { makePicture } from "./picture.ts";
import { cardsLeft, type Rider, type State, teamOf } from "./state.ts";
import { ROLE_NAMES, TEAMS } from "./teams.ts";

/** Rivals see what has been played and how much exhaustion was taken, and nothing of hands or recycle piles. */
function publicRider(rider: Rider): RiderView {
  const { team, letter } = must(TEAMS[rider.seat], "a team");
  return {
    id: rider.id,
    seat: rider.seat,
    role: rider.role,
    name: `${team} ${ROLE_NAMES[rider.role]}`,
    letter: rider.role === "rouleur" ? letter : letter.toLowerCase(),
    place: rider.place,
    cardsLeft: cardsLeft(rider),
    played: rider.played,
    exhaustionTaken: rider.exhaustionTaken,
    lastRide: rider.lastRide,
  };
}

export function view(state: State, seat: number | null): StateView {
  const riders = state.riders.map(publicRider);
  const placed = riders.flatMap(({ letter, place }) => (place ? { letter, ...place } : []));
  return {
    phase: state.phase,
    stage: state.stage,
    round: state.round,
    course: state.course,
    handicap: state.handicap,
    order: state.order,
    riders,
    cards: teamOf(state, seat).map(({ id, hand, committed, recycled }) => ({
      rider: id,
      hand,
      committed,
      recycled,
    })),
    picture: makePicture({ road: state.course, riders: placed }),
  };
}

export function audience(event: Event): Audience {
  switch (event.type) {
    case "cards-drawn":
    case "pile-reshuffled":
    case "card-committed":
      return [event.seat];
    case "stage-started":
    case "rider-placed":
    case "round-started":
    case "cards-revealed":
    case "rider-moved":
    case "rider-slipstreamed":
    case "exhaustion-taken":
    case "stage-finished":
      return "everyone";
  }
}
