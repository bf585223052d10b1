import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Orders } from "../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { riderOf, teamOf } from "../../common/riders.ts";
import { eagerEffort, isTired } from "../bots/rollout.ts";
import { aimFor, effortFor } from "../bots/steady.ts";
import { worthOf } from "../rules/draft.ts";
import { breakRating } from "../rules/efforts.ts";
import { isOnRoad, spotOf } from "../rules/race.ts";
import { distanceOf, parseSpace } from "../rules/road.ts";
import { headOf } from "./riding-on.ts";
import { effortOn } from "./rollout.ts";

// What each kind of choice adds to the chance of winning an even race, before any rollout. The figures are rounded
// means over many imagined stages against `steady`.

export interface Expectation {
  /** Only the difference between two choices means anything. */
  worth: number;
  /** By how much the truth typically differs from that. */
  spread: number;
}

/** Both are for a rider at the head of the race. The cost is of passing up an effort that `steady` would make. */
const EFFORT_MISSED = -0.15;
/** By the power that he has left: a strong rider who goes before `steady` would is seldom caught. */
const EARLY_BREAK = [0, 0.03, 0.06, 0.07, 0.12, 0.3];
const EARLY_SPRINT = 0.03;
const OTHER_EFFORT = -0.01;
const OTHER_AIM = -0.006;
/** A plan picks its spaces a little better than `steady` does, round after round. */
const ON_A_PLAN = 0.006;
const SPACE = {
  row: 0.02,
  slipstream: 0.015,
  shelter: 0.002,
  shelterIfTired: 0.01,
  point: 0.02,
  crash: -0.3,
};
const START = { rating: 0.07, row: 0.004 };
const SPREAD = { effort: 0.12, aim: 0.012, lasting: 0.06, space: 0.02, start: 0.03, team: 0.08 };

export const USUAL_SPREAD = SPREAD.aim;

/** How much a rider's choices matter, next to those of one at the head of the race. */
function weightOf(state: StateView, { furthestRow }: Rider): number {
  const behind = headOf(state.riders) - furthestRow;
  return behind < 3 ? 1 : behind < 7 ? 0.4 : 0.2;
}

function effortWorth(state: StateView, rider: Rider, effort: Effort): number {
  if (effort === "steady") return EFFORT_MISSED;
  if (effort !== eagerEffort(state, rider)) return OTHER_EFFORT;
  if (effort === "sprint") return EARLY_SPRINT;
  return breakRating(state, rider) === "power" ? (EARLY_BREAK[rider.ratings.power] ?? 0) : 0;
}

export function expectOfEffort(state: StateView, rider: Rider, effort: Effort): Expectation {
  if (rider.down > 0 || effort === effortFor(state, rider)) return { worth: 0, spread: 0 };
  const weight = weightOf(state, rider);
  return { worth: weight * effortWorth(state, rider, effort), spread: Math.sqrt(weight) * SPREAD.effort };
}

/** `lasts` says that orders follow in later rounds too. */
export function expectOfOrders(state: StateView, team: readonly Orders[], lasts = false): Expectation {
  const parts = team.flatMap((orders): Expectation[] => {
    const rider = riderOf(state, orders.rider);
    const effort = effortOn(state, rider, orders, team);
    const aimsElsewhere = !orders.plan && effort === "steady" && orders.aim !== aimFor(state, rider);
    const holdsBack = orders.aim === "sit" || orders.aim === "lead" || orders.plan?.goal === "help";
    return [
      expectOfEffort(state, rider, effort),
      { worth: aimsElsewhere ? OTHER_AIM : 0, spread: holdsBack ? SPREAD.effort : SPREAD.aim },
      { worth: lasts && state.format.plans ? ON_A_PLAN : 0, spread: 0 },
    ];
  });
  return {
    worth: parts.reduce((sum, { worth }) => sum + worth, 0),
    spread: Math.hypot(lasts ? SPREAD.lasting : 0, ...parts.map(({ spread }) => spread)),
  };
}

export function expectOfSpace(state: StateView, rider: Rider, to: Destination): Expectation {
  const shelter = isTired(state, rider) ? SPACE.shelterIfTired : SPACE.shelter;
  const position = SPACE.row * (distanceOf(parseSpace(to.space)) - distanceOf(spotOf(rider)));
  const help = to.finishes
    ? SPACE.row
    : SPACE.slipstream * Number(to.slipstream) + shelter * Number(to.sheltered);
  const weight = weightOf(state, rider);
  return {
    worth:
      (1 - to.crashChance) * (weight * (position + help) + SPACE.point * to.points) +
      weight * SPACE.crash * to.crashChance,
    spread: Math.sqrt(weight) * SPREAD.space,
  };
}

/** The team as it stands on the start line. */
export function expectOfStart(start: StateView, seat: number, isAboutWhoRides: boolean): Expectation {
  const worth = teamOf(start, seat)
    .filter(isOnRoad)
    .reduce((sum, rider) => {
      const rows = distanceOf(spotOf(rider)) + Number(rider.slipstream);
      return sum + worthOf(rider.ratings, [start.course]) * (START.rating + START.row * rows);
    }, 0);
  return { worth, spread: isAboutWhoRides ? SPREAD.team : SPREAD.start };
}
