import type { Briefing, Orders } from "../../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../../schema/tour/rider.ts";
import { counted } from "../../../../../schema/words.ts";
import { teamOf } from "../../../common/riders.ts";
import { effortUnder } from "../orders.ts";
import { intentOf, isOnPlan } from "../plans/intent.ts";
import { managerOf, ordersOf, type State } from "../state.ts";
import { aimWords, describeOrders } from "./order-words.ts";
import { doneSince } from "./since-review.ts";

const OFF_THE_ROAD: Readonly<Record<Exclude<Rider["status"], "riding">, string>> = {
  waiting: "He is waiting for the start.",
  finished: "He has finished.",
  "crashed-out": "He has crashed out.",
  retired: "He has retired.",
  resting: "He sits this race out.",
};

const EFFORTS: Readonly<Record<Effort, string>> = {
  steady: "ride steadily",
  break: "break away",
  sprint: "sprint",
};

function nextUnderOrders(state: State, rider: Rider, orders: Orders): string {
  const { chosen, deviation } = effortUnder(state, rider, orders);
  // An effort is not wasted on shelter.
  const aim = orders.aim === "shelter" && chosen !== "steady" ? "far" : orders.aim;
  const why = deviation
    ? `: he ${deviation.text.replace("could not", "cannot").split(", so")[0]}`
    : ", as ordered";
  return `He will ${EFFORTS[chosen]} and ${aimWords(state, { ...orders, aim })}${why}.`;
}

function nextMove(state: State, rider: Rider, orders: Orders): string {
  if (rider.status !== "riding") return OFF_THE_ROAD[rider.status];
  if (orders.retiring) return "He will retire.";
  if (rider.down > 0) return `He is down, and will miss ${counted(rider.down, "turn")}.`;
  if (!orders.inForce) return "He will wait for your word on his turn.";
  if (!isOnPlan(orders)) return nextUnderOrders(state, rider, orders);
  if (orders.breakAway) return nextUnderOrders(state, rider, { ...orders, aim: "far" });
  const { effort, why } = intentOf(state, rider, orders, managerOf(state, rider.seat).orders);
  return `He will ${EFFORTS[effort]} ${why}.`;
}

/** For each of a manager's riders: his order, what he has done since she last looked, and what he will do next. */
export function briefingsFor(state: State, seat: number): Briefing[] {
  const { lastSeen } = managerOf(state, seat);
  return teamOf(state, seat).map((rider) => {
    const orders = ordersOf(state, rider);
    return {
      rider: rider.id,
      order: describeOrders(state, orders),
      did: doneSince(
        state,
        rider,
        lastSeen.find(({ id }) => id === rider.id),
      ),
      next: nextMove(state, rider, orders),
    };
  });
}
