import type { Orders, RacePlan } from "../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { teamOf } from "../../common/riders.ts";
import { plansFor } from "../bots/candidates.ts";
import { aimFor, effortFor } from "../bots/steady.ts";
import { defaultOrders } from "../rules/orders.ts";
import { linesAhead } from "../rules/plans/lines.ts";
import { isOnRoad } from "../rules/race.ts";
import { LASTING_SPREAD, ordersWorth } from "./expected-gain.ts";
import type { Option } from "./option.ts";
import { actionsFor, describeTeam, ordersFor, ordersOnPlan } from "./team-orders.ts";

/** Of the ways to change one rider's orders, this many of the most promising are tried. */
const CHANGES_TRIED = 4;

const ridersOf = (state: StateView, seat: number): Rider[] => teamOf(state, seat).filter(isOnRoad);

const labelOf = (state: StateView, id: string, orders: readonly Orders[]): string =>
  `${id === "ride" ? "Ride on" : "Ride this round"}, with ${describeTeam(state, orders)}`;

function optionOf(
  start: StateView,
  id: string,
  orders: readonly Orders[],
  later?: readonly Orders[],
): Option {
  return {
    id,
    label: labelOf(start, id, orders),
    actions: orders.flatMap((each) => actionsFor(start, each)),
    tactics: { start, orders, ...(later && { later }) },
    expectedGain: ordersWorth(start, orders, later),
    ...(later && { spread: LASTING_SPREAD }),
  };
}

/** The kind of line that suits a rider, of those that are left. */
function suitedGoal(state: StateView, rider: Rider): RacePlan["goal"] {
  const has = (kind: string): boolean => linesAhead(state, rider).some((line) => line.kind === kind);
  const { sprint, mountain, power } = rider.ratings;
  if (has("summit") && (!has("sprint") || mountain > Math.max(sprint, power))) return "summits";
  return has("sprint") ? "sprints" : "any";
}

/** The sets of orders that can be ridden on. */
function lastingOrders(state: StateView, riders: readonly Rider[]): Orders[][] {
  if (!state.format.plans) return [riders.map(({ id }) => ({ ...defaultOrders(id, true), aim: "far" }))];
  return [
    riders.map((rider) => ordersOnPlan(rider, "any")),
    riders.map((rider) => ordersOnPlan(rider, suitedGoal(state, rider))),
  ];
}

/** Orders for one round: those of `steady`, the most promising for each rider, and a few changes to one rider's. */
function roundOrders(state: StateView, riders: readonly Rider[]): Orders[][] {
  const byWorth = (a: Orders[], b: Orders[]): number => ordersWorth(state, b) - ordersWorth(state, a);
  const usual = riders.map((rider) =>
    ordersFor(rider, { effort: effortFor(state, rider), aim: aimFor(state, rider), target: null, barges: 0 }),
  );
  const candidates = riders.map((rider, index) =>
    [usual.slice(index, index + 1), ...plansFor(state, rider).map((plan) => [ordersFor(rider, plan)])]
      .sort(byWorth)
      .flat(),
  );
  const promising = candidates.flatMap((own) => own.slice(0, 1));
  const changes = candidates.flatMap((own, index) => own.map((orders) => promising.with(index, orders)));
  const different = distinct(state, [usual, promising, ...changes.sort(byWorth)]);
  return different.slice(0, 2 + CHANGES_TRIED);
}

function distinct(state: StateView, sets: readonly Orders[][]): Orders[][] {
  return [...Map.groupBy(sets, (set) => describeTeam(state, set)).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

/**
 * Whatever can be ridden on can also be kept round after round, so each `ride` follows a `keep` with the same tactics.
 * The best advice is then always to be asked again.
 */
export function reviewOptions(state: StateView, seat: number): Option[] {
  const riders = ridersOf(state, seat);
  return [
    ...roundOrders(state, riders).map((orders) => optionOf(state, "keep", orders)),
    ...distinct(state, lastingOrders(state, riders)).flatMap((orders) => {
      const keep = optionOf(state, "keep", orders, orders);
      return [keep, { ...keep, id: "ride", label: labelOf(state, "ride", orders) }];
    }),
  ];
}

/** The option for the orders that stood as a review was settled: one of `options`, if it is among them. */
export function reviewMade(state: StateView, seat: number, id: string, options: readonly Option[]): Option {
  const orders = ridersOf(state, seat).flatMap(
    (rider) => state.plan?.orders.find((each) => each.rider === rider.id) ?? [],
  );
  const label = labelOf(state, id, orders);
  const same = options.find((option) => option.label === label);
  if (same && (id === "keep" || orders.every(({ breakAway }) => !breakAway))) return same;
  const lasts = id === "ride" || orders.some(({ plan }) => plan);
  const later = lasts ? orders.map((each) => ({ ...each, breakAway: false })) : undefined;
  return { ...optionOf(state, id, orders, later), actions: [] };
}
