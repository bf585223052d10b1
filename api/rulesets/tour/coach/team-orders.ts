import type { Orders, RacePlan } from "../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { listOf } from "../../../../schema/words.ts";
import { riderOf } from "../../common/riders.ts";
import type { RoundPlan } from "../bots/imagined-stage.ts";
import { defaultOrders } from "../rules/orders.ts";
import { surnameOf } from "../rules/riders.ts";
import { effortOn } from "./rollout.ts";

// A team's orders: making them, giving them as actions, and putting them in words.

export function ordersFor(rider: Rider, { effort, aim, target, barges }: RoundPlan): Orders {
  return {
    ...defaultOrders(rider.id, true),
    effort: effort === "steady" ? "steady" : "sprint",
    breakAway: effort === "break",
    aim,
    target,
    barges,
  };
}

export const ordersOnPlan = (rider: Rider, goal: RacePlan["goal"]): Orders => ({
  ...defaultOrders(rider.id, true, true),
  plan: { goal, target: null },
});

/** These set every part of a rider's orders, so nothing is left of what he was told before. */
export function actionsFor(state: StateView, orders: Orders): string[] {
  const { plan, effort, breakAway, aim, target, barges } = orders;
  const verbs = plan
    ? [`plan-${plan.goal}`, "attack-none"]
    : [effort, ...(breakAway ? ["break"] : []), target ? `${aim}-${target}` : aim];
  return [...verbs, `barge-${barges}`].map((verb) => `${riderOf(state, orders.rider).number}-${verb}`);
}

const GOALS: Readonly<Record<RacePlan["goal"], string>> = {
  any: "taking whatever pays",
  finish: "going for the finish",
  sprints: "hunting sprints",
  summits: "hunting summits",
  help: "working for",
};

const AIMS: Readonly<Record<Orders["aim"], string>> = {
  shelter: "finding shelter",
  far: "pressing on",
  sit: "sitting up",
  lead: "leading out",
  follow: "following",
};

/** What a rider does in the present round. Orders with the same words ride it in the same way. */
function doing(state: StateView, orders: Orders, team: readonly Orders[]): string {
  const { plan, attack, aim, barges } = orders;
  const rider = riderOf(state, orders.rider);
  const effort = effortOn(state, rider, orders, team);
  const target = plan ? plan.target : orders.target;
  const aiming = `${plan ? GOALS[plan.goal] : AIMS[aim]}${target ? ` ${surnameOf(riderOf(state, target))}` : ""}`;
  const risk = barges > 0 ? ` at the risk of ${barges === 1 ? "a barge" : "two barges"}` : "";
  if (plan) {
    const moment = orders.breakAway ? " after a break-away" : attack ? " from his moment to attack" : "";
    return `${aiming}${moment}${risk}`;
  }
  if (rider.down > 0) return "still down";
  if (effort === "steady") return `${aiming}${risk}`;
  // A break-away or a sprint goes as far as it can, whether or not he was told to find shelter.
  const aimed = aim === "far" || aim === "shelter" ? "" : ` while ${aiming}`;
  return `${effort === "break" ? "breaking away" : "sprinting"}${aimed}${risk}`;
}

/** Such as "Leclerc and Dupre breaking away, and Austin finding shelter". `told` are the orders to put in words. */
export function describeTeam(state: StateView, team: readonly Orders[], told = team): string {
  const groups = [...Map.groupBy(told, (orders) => doing(state, orders, team))];
  const parts = groups.map(([words, same]) => {
    const names = same.map(({ rider }) => surnameOf(riderOf(state, rider)));
    return `${names.length === team.length && names.length > 2 ? "everyone" : listOf(names)} ${words}`;
  });
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`;
}

/** The same, of only the riders who would do something else under the `other` orders. */
export function describeChanges(state: StateView, team: readonly Orders[], other: readonly Orders[]): string {
  const isChanged = (orders: Orders): boolean =>
    !other.some(
      (each) => each.rider === orders.rider && doing(state, each, other) === doing(state, orders, team),
    );
  return describeTeam(state, team, team.filter(isChanged));
}
