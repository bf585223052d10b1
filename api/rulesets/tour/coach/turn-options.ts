import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Effort } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { riderOf } from "../../common/riders.ts";
import { aimFor } from "../bots/steady.ts";
import { effortWorth, spaceWorth } from "./expected-gain.ts";
import type { Option } from "./option.ts";
import { ordersFor } from "./team-orders.ts";

export function effortOption(start: StateView, effort: Effort): Option {
  const rider = riderOf(start, start.toMove[0]);
  const orders = ordersFor(rider, { effort, aim: aimFor(start, rider), target: null, barges: 0 });
  return {
    id: effort,
    actions: [],
    rider: rider.number,
    tactics: { start, orders: [orders] },
    expectedGain: effortWorth(start, rider, effort),
  };
}

export function moveOption(start: StateView, to: Destination): Option {
  const rider = riderOf(start, to.rider);
  return {
    id: to.space,
    actions: [],
    rider: rider.number,
    tactics: { start, to },
    expectedGain: spaceWorth(start, rider, to),
  };
}
