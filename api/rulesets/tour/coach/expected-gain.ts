import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Orders } from "../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { riderOf, teamOf } from "../../common/riders.ts";
import { eagerEffort } from "../bots/rollout.ts";
import { worthOf } from "../rules/draft.ts";
import { isOnRoad } from "../rules/race.ts";
import { distanceOf, parseSpace } from "../rules/road.ts";
import { effortOn } from "./rollout.ts";

export const SPREAD = 0.03;
export const LASTING_SPREAD = 0.06;

export const effortWorth = (state: StateView, rider: Rider, effort: Effort): number =>
  effort === eagerEffort(state, rider) ? 0.03 : 0;

export function ordersWorth(state: StateView, team: readonly Orders[], _later?: readonly Orders[]): number {
  return team.reduce((sum, orders) => {
    const rider = riderOf(state, orders.rider);
    return sum + effortWorth(state, rider, effortOn(state, rider, orders, team)) - 0.01 * orders.barges;
  }, 0);
}

export const spaceWorth = (_state: StateView, _rider: Rider, to: Destination): number =>
  0.02 * (distanceOf(parseSpace(to.space)) + 0.8 * Number(to.slipstream) + to.points - 9 * to.crashChance);

export const startWorth = (start: StateView, seat: number): number =>
  teamOf(start, seat)
    .filter(isOnRoad)
    .reduce((sum, { ratings }) => sum + 0.05 * worthOf(ratings, [start.course]), 0);
