import type { Event } from "../../../../schema/tour/events.ts";
import type { Chance } from "../../../engine/chance.ts";
import { certainWinner } from "./classic.ts";
import { finishRow } from "./course.ts";
import { evolve } from "./evolve.ts";
import { afterRound } from "./hearts.ts";
import { isInRace, isOnRoad, riderRow, spotOf, uprightSpots } from "./race.ts";
import { callReviews, endIdleReviews } from "./review.ts";
import { byRoadOrder } from "./road.ts";
import { pointsLeft } from "./scoring.ts";
import { hasSlipstream, isSheltered } from "./shelter.ts";
import { finishStage } from "./stage-race.ts";
import { isClassic, ordersOf, type State } from "./state.ts";
import { automaticTurn } from "./turn.ts";
import { weatherAt } from "./weather.ts";

export function startRound(state: State): Event[] {
  const order = state.riders.filter(isOnRoad).sort((a, b) => byRoadOrder(spotOf(a), spotOf(b)));
  return [
    { type: "round-started", round: state.round + 1, order: order.map((rider) => rider.id) },
    ...callReviews(state),
  ];
}

/** A rider who is down has no slipstream, and his heart stays as it is. */
function endRound(state: State): Event {
  const upright = uprightSpots(state);
  const riders = state.riders
    .filter((rider) => isOnRoad(rider) && rider.down === 0)
    .map((rider) => {
      const [spot, weather] = [spotOf(rider), weatherAt(state, riderRow(rider))];
      return {
        rider: rider.id,
        slipstream: hasSlipstream(upright, spot, weather),
        ...afterRound(rider.heart, rider.ratings.resilience, isSheltered(upright, spot), weather),
      };
    });
  return { type: "round-ended", riders };
}

function retirements(state: State): Event[] {
  return state.riders
    .filter((rider) => isInRace(rider) && ordersOf(state, rider).retiring)
    .map((rider) => ({ type: "rider-retired", rider: rider.id }));
}

function decideClassic(state: State): Event[] {
  const winner = isClassic(state) && !state.decided ? certainWinner(state) : null;
  return winner === null ? [] : [{ type: "classic-decided", winner }];
}

/** Ends the steering of a stage once no points are left in it that two teams could race for. In a season, none at all. */
function endContest(state: State): Event[] {
  const { plans, season } = state.format;
  if (state.decided || !(plans || season)) return [];
  // Every other line is behind those who have taken the finish's points, so that line alone says if any are left.
  if (pointsLeft(state, finishRow(state.course)).length === 0) return [{ type: "points-exhausted" }];
  if (season) return [];
  // A team that starts alone rides the first round, so that one step never plays all the stages that are left.
  const [seat, ...rivals] = new Set(state.riders.filter(isOnRoad).map((rider) => rider.seat));
  const isAlone = seat !== undefined && rivals.length === 0 && state.round > 1;
  return isAlone ? [{ type: "team-left-alone", seat }] : [];
}

/** The next thing that happens by itself in a stage that is under way. */
export function advanceRace(state: State, chance: Chance): Event[] {
  if (state.rolled) return automaticTurn(state, chance);
  const onRoad = state.riders.some(isOnRoad);
  for (const checkBetweenTurns of onRoad
    ? [retirements, decideClassic, endContest, endIdleReviews]
    : [retirements, endIdleReviews]) {
    const events = checkBetweenTurns(state);
    if (events.length > 0) return events;
  }
  if (!onRoad) return [finishStage(state)];
  if (state.managers.some((manager) => manager.reviewing)) return [];
  if (state.toMove.length > 0) return automaticTurn(state, chance);
  const ended = endRound(state);
  return [ended, ...startRound(evolve(state, ended))];
}
