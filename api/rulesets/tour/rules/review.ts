import type { Decision } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { teamOf } from "../../common/riders.ts";
import { alertsFor } from "./alerts.ts";
import { bigMomentsFor } from "./plans/big-moments.ts";
import { isOnRoad } from "./race.ts";
import { managerOf, type State } from "./state.ts";

const hasOrdersToReview = (state: State, seat: number): boolean =>
  !state.decided && teamOf(state, seat).some(isOnRoad);

/** Asks each manager to review before the next round, unless she is riding on and nothing has happened. */
export function callReviews(state: State): Event[] {
  if (state.format.pace !== "rounds") return [];
  return state.managers.flatMap(({ rideOn }, seat): Event[] => {
    if (!hasOrdersToReview(state, seat)) return [];
    const alerts = (state.format.plans ? bigMomentsFor : alertsFor)(state, seat);
    return rideOn && alerts.length === 0 && state.round > 0 ? [] : [{ type: "review-called", seat, alerts }];
  });
}

/** A retirement can leave a manager with nothing to review. */
export function endIdleReviews(state: State): Event[] {
  return state.managers.flatMap(({ reviewing }, seat): Event[] =>
    reviewing && !hasOrdersToReview(state, seat) ? [{ type: "review-done", seat, rideOn: false }] : [],
  );
}

export function askReview(state: State, seat: number): Question<Decision> | null {
  if (!managerOf(state, seat).reviewing) return null;
  const turn = `s${state.stage}-r${state.round}`;
  return {
    key: `${turn}-review`,
    turn,
    kind: "review",
    prompt: `Review your orders for round ${state.round}.`,
    choices: [
      { id: "keep", label: "Ride this round on these orders", data: { type: "review", rideOn: false } },
      { id: "ride", label: "Ride on until something happens", data: { type: "review", rideOn: true } },
    ],
  };
}
