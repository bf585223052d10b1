import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { Revealed } from "../../../../schema/flamme-rouge/state.ts";
import { riderOf } from "../../common/riders.ts";
import { entrantsOf } from "./boost.ts";
import { isPastLine, placeOf, type Road, roadOf } from "./road.ts";
import { type Entrant, playRound, type RoundOutcome } from "./round.ts";
import type { State } from "./state.ts";

// The events of a round, from the reveal to exhaustion.

type Outcome = RoundOutcome<Entrant & Revealed>;
type MissedFor = Extract<Event, { type: "slipstream-missed" }>["cause"];

function eventsOfMove({ from, moved, effects, down }: Outcome): Event[] {
  const { rider, card, value } = from;
  const move: Event = { type: "rider-moved", rider, card, value, from: placeOf(from), to: moved, effects };
  return down ? [move, { type: "rider-crashed", rider, place: moved }] : [move];
}

/** Why the riders on a square end the round one empty square behind others; null if they do not, or if the base rules say why. */
function whyNoSlipstream(road: Road, round: readonly Outcome[], square: number): MissedFor | null {
  const on = (at: number): Outcome[] => round.filter(({ to }) => to.square === at);
  const ends = [square, square + 2];
  if (on(square + 1).length > 0 || on(square + 2).length === 0) return null;
  if (ends.some((at) => road[at]?.isClimb || isPastLine(road, at))) return null;
  if (ends.some((at) => road[at]?.terrain === "C")) return "cobbles";
  if (ends.some((at) => road[at]?.weather === "crosswind")) return "crosswind";
  return ends.flatMap(on).some(({ down }) => down) ? "fallen-rider" : null;
}

function eventsOfSlipstream(road: Road, round: readonly Outcome[]): Event[] {
  const towed = round.filter(({ moved, to }) => to.square > moved.square);
  const leftBehind = round.filter(({ moved, to }) => to.square === moved.square && to.lane !== moved.lane);
  const byCause = Map.groupBy(round, ({ to }) => whyNoSlipstream(road, round, to.square));
  return [
    ...towed.map(
      ({ from, moved, to }): Event => ({ type: "rider-slipstreamed", rider: from.rider, from: moved, to }),
    ),
    ...leftBehind.map(({ from, to }): Event => ({ type: "rider-left-behind", rider: from.rider, to })),
    ...[...byCause].flatMap(([cause, missed]): Event[] =>
      cause ? [{ type: "slipstream-missed", riders: missed.map(({ from }) => from.rider), cause }] : [],
    ),
  ];
}

export function rideRound(state: State): Event[] {
  const road = roadOf(state.course);
  const round = playRound(road, entrantsOf(state));
  return [
    ...round.flatMap(eventsOfMove),
    ...eventsOfSlipstream(road, round),
    ...round
      .filter(({ exposed, from }) => exposed && !state.dummies[riderOf(state, from.rider).seat])
      .map(({ from }): Event => ({ type: "exhaustion-taken", rider: from.rider, cause: "exposed" })),
  ];
}
