import type { Event } from "../../../../schema/tour/events.ts";
import type { Plan } from "../../../../schema/tour/orders.ts";
import type { Jerseys, StateView } from "../../../../schema/tour/state.ts";
import type { Audience } from "../../../engine/ruleset.ts";
import { riderOf } from "../../common/riders.ts";
import { viewOfStages } from "../../common/stage-race.ts";
import { briefingsFor } from "./briefings/briefings.ts";
import { poolOf } from "./draft.ts";
import { makePicture } from "./picture.ts";
import { isInRace } from "./race.ts";
import { managerOf, type State } from "./state.ts";

function planOf(state: State, seat: number): Plan {
  const { orders, rideOn, alerts, notes, wishes, placing, resting } = managerOf(state, seat);
  return { orders, briefings: briefingsFor(state, seat), rideOn, alerts, notes, wishes, placing, resting };
}

/** A jersey whose holder has left the race is vacant until the stage ends. */
function jerseysWorn(state: State): Jerseys {
  const wearer = (id: string | null): string | null =>
    id !== null && isInRace(riderOf(state, id)) ? id : null;
  const { yellow, lightBlue, green, polkaDot } = state.jerseys;
  return {
    yellow: wearer(yellow),
    lightBlue: wearer(lightBlue),
    green: wearer(green),
    polkaDot: wearer(polkaDot),
  };
}

/** Riders are open information, as on the table. All that is secret is kept under `managers`. */
export function view(state: State, seat: number | null): StateView {
  return {
    phase: state.phase,
    format: state.format,
    ...viewOfStages(state),
    round: state.round,
    course: state.course,
    weather: state.weather,
    order: state.order,
    pool: state.phase === "draft" ? poolOf(state) : [],
    riders: state.riders,
    toMove: state.toMove,
    rolled: state.rolled,
    awards: state.awards,
    stagePoints: state.stagePoints,
    bonuses: state.bonuses,
    raceRankings: state.raceRankings,
    jerseys: jerseysWorn(state),
    decided: state.decided,
    plan: seat === null ? null : planOf(state, seat),
    picture: makePicture(state),
  };
}

export function audience(event: Event): Audience {
  switch (event.type) {
    case "orders-changed":
    case "order-unfollowed":
    case "notes-read":
    case "review-called":
    case "review-done":
    case "ride-on-ended":
    case "wishes-changed":
    case "placing-changed":
    case "rest-chosen":
      return [event.seat];
    case "lot-drawn":
    case "rider-drafted":
    case "stage-started":
    case "weather-drawn":
    case "riders-rested":
    case "rider-placed":
    case "grid-formed":
    case "round-started":
    case "rider-rolled":
    case "rider-moved":
    case "rider-crashed":
    case "rider-waited":
    case "line-crossed":
    case "rider-retired":
    case "round-ended":
    case "classic-decided":
    case "points-exhausted":
    case "team-left-alone":
    case "stage-finished":
      return "everyone";
  }
}
