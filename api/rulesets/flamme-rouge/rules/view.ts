import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { RiderView, StateView } from "../../../../schema/flamme-rouge/state.ts";
import type { Audience } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { viewOfStages } from "../../common/stage-race.ts";
import { canBoost } from "./boost.ts";
import { makePicture } from "./picture.ts";
import { cardsLeft, type Rider, type State } from "./state.ts";
import { ROLE_NAMES, TEAMS } from "./teams.ts";

/** Rivals see what has been played and how much exhaustion was taken, and nothing of hands or recycle piles. */
function riderView(rider: Rider, viewer: number | null): RiderView {
  const { team, letter } = must(TEAMS[rider.seat], "a team");
  return {
    id: rider.id,
    seat: rider.seat,
    role: rider.role,
    name: `${team} ${ROLE_NAMES[rider.role]}`,
    letter: rider.role === "rouleur" ? letter : letter.toLowerCase(),
    place: rider.place,
    down: rider.down,
    bids: rider.bids,
    cardsLeft: cardsLeft(rider),
    played: rider.played,
    exhaustionCarried: rider.exhaustionCarried,
    exhaustionTaken: rider.exhaustionTaken,
    trait: rider.trait,
    traitSpent: rider.spent === "yes" || (rider.spent === "secretly" && rider.seat === viewer),
    finish: rider.finish,
    tracker: rider.seconds,
    lastRide: rider.lastRide,
  };
}

export function view(state: State, seat: number | null): StateView {
  const riders = state.riders.map((rider) => riderView(rider, seat));
  const placed = riders.flatMap(({ letter, place, down }) => (place ? { letter, down, ...place } : []));
  return {
    phase: state.phase,
    ...viewOfStages(state),
    round: state.round,
    course: state.course,
    dummies: state.dummies,
    handicap: state.handicap,
    traits: state.traits,
    cooperation: state.cooperation,
    cutOff: state.cutOff,
    dealsWeather: state.weather ?? false,
    breakAway: state.breakAway ?? false,
    order: state.order,
    riders,
    cards: teamOf(state, seat).map((own) => ({
      rider: own.id,
      hand: own.hand,
      committed: own.committed,
      recycled: own.recycled,
      boost: canBoost(own) ? own.boost : null,
    })),
    revealed: state.revealed,
    shown: state.shown.filter((shown) => shown.seat === seat || shown.to === seat),
    picture: makePicture({ course: state.course, riders: placed }),
  };
}

export function audience(event: Event): Audience {
  switch (event.type) {
    case "card-shown":
      return [event.seat, event.to];
    case "traits-offered":
    case "trait-picked":
    case "hand-recycled":
    case "exhaustion-discarded":
    case "first-set":
    case "boost-set":
    case "boost-passed":
    case "cards-drawn":
    case "pile-reshuffled":
    case "card-committed":
      return [event.seat];
    case "traits-dealt":
    case "traits-revealed":
    case "trait-spent":
    case "rider-finished":
    case "times-taken":
    case "stage-started":
    case "weather-set":
    case "rider-placed":
    case "bidding-started":
    case "bids-revealed":
    case "break-away-decided":
    case "bidders-shuffled":
    case "rider-crashed":
    case "slipstream-missed":
    case "wind-felt":
    case "rider-left-behind":
    case "round-started":
    case "cards-revealed":
    case "rider-moved":
    case "rider-slipstreamed":
    case "exhaustion-taken":
    case "stage-finished":
      return "everyone";
  }
}
