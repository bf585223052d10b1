import type { Action } from "../../../../schema/tour/decisions.ts";
import type { Attack, Orders, RacePlan } from "../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import { aimWords, attackWords, BARGE_WORDS, EFFORT_WORDS, planWords } from "./briefings/order-words.ts";
import { DEFAULT_PLAN } from "./orders.ts";
import { lastClimb, rowsToAttackAt } from "./plans/attack.ts";
import { isInRace, isOnRoad } from "./race.ts";
import { ordersOf, type State } from "./state.ts";

/** One thing that a manager can tell a rider. */
export interface OrderChange {
  /** The action's id, without the rider's number. */
  verb: string;
  words: string;
  sets: Exclude<Action["data"]["sets"], "wish" | "unwish" | "placing" | "wake">;
  changes: Partial<Orders>;
}

const CONTROL: readonly OrderChange[] = [
  { verb: "manual", words: "ask me each turn", sets: "control", changes: { inForce: false } },
  { verb: "orders", words: "ride on his orders", sets: "control", changes: { inForce: true } },
];

const BREAK_AWAY: OrderChange = {
  verb: "break",
  words: "break away this round",
  sets: "effort",
  changes: { breakAway: true },
};

const BARGES = BARGE_WORDS.map(
  (words, barges): OrderChange => ({ verb: `barge-${barges}`, words, sets: "barges", changes: { barges } }),
);

const RETIRE: OrderChange = {
  verb: "retire",
  words: "retire from the race",
  sets: "retire",
  changes: { retiring: true },
};

/** A plan wipes his standing effort and aim, so that no forgotten order comes back when he leaves it. */
const onPlan = (plan: RacePlan): Partial<Orders> => ({
  plan,
  effort: "sprint",
  aim: "shelter",
  target: null,
});

function planChanges(state: State, mates: readonly Rider[]): OrderChange[] {
  const plans: RacePlan[] = [
    ...(["any", "finish", "sprints", "summits"] as const).map((goal) => ({ goal, target: null })),
    ...mates.map(({ id }) => ({ goal: "help" as const, target: id })),
  ];
  return plans.map((plan) => ({
    verb: `plan-${plan.goal}${plan.target ? `-${plan.target}` : ""}`,
    words: planWords(state, plan),
    sets: "plan",
    changes: onPlan(plan),
  }));
}

/** A moment is part of a plan, so naming one puts a rider who has no plan on the default one. */
function attackChange(orders: Orders, verb: string, words: string, attack: Attack): OrderChange {
  return {
    verb: `attack-${verb}`,
    words,
    sets: "attack",
    changes: { ...onPlan(orders.plan ?? DEFAULT_PLAN), attack },
  };
}

export function attackAtRow(orders: Orders, row: number): OrderChange {
  return attackChange(orders, `row-${row}`, `attack at row ${row}`, { moment: "row", row, rival: null });
}

function attackChanges(state: State, rider: Rider, rivals: readonly Rider[]): OrderChange[] {
  const orders = ordersOf(state, rider);
  const named = (verb: string, attack: Attack): OrderChange =>
    attackChange(orders, verb, attackWords(state, attack), attack);
  const rows = new Set([...rowsToAttackAt(state, rider), orders.attack?.row ?? []].flat());
  return [
    // This is also how one round's break-away is called off without ending his plan.
    {
      verb: "attack-none",
      words: "attack when he sees fit",
      sets: "attack",
      changes: { attack: null, ...(orders.plan && { breakAway: false }) },
    },
    ...(lastClimb(state.course) ? [named("climb", { moment: "last-climb", row: null, rival: null })] : []),
    ...[...rows].sort((a, b) => a - b).map((row) => attackAtRow(orders, row)),
    ...rivals.map(({ id }) => named(`with-${id}`, { moment: "rival", row: null, rival: id })),
  ];
}

/** All that a rider can be told now. A standing effort or aim takes him off his plan; a limit on barges holds on a plan too. */
export function changesFor(state: State, rider: Rider): OrderChange[] {
  const { plans, pace } = state.format;
  const { target, plan, attack } = ordersOf(state, rider);
  const offPlan = plans ? { plan: null, attack: null } : {};
  const racingOr = (named: string | null | undefined): Rider[] =>
    state.riders.filter((other) => other !== rider && (isInRace(other) || other.id === named));
  const isMate = (other: Rider): boolean => other.seat === rider.seat;
  const effortChange = (effort: Orders["effort"]): OrderChange => ({
    verb: effort,
    words: EFFORT_WORDS[effort],
    sets: "effort",
    changes: { effort, breakAway: false, ...offPlan },
  });
  const aimChange = (aim: Orders["aim"], at: string | null = null): OrderChange => ({
    verb: at ? `${aim}-${at}` : aim,
    words: aimWords(state, { aim, target: at }),
    sets: "aim",
    changes: { aim, target: at, ...offPlan },
  });
  return [
    ...(pace === "turns" ? CONTROL : []),
    ...(plans ? planChanges(state, racingOr(plan?.target).filter(isMate)) : []),
    ...(plans
      ? attackChanges(
          state,
          rider,
          racingOr(attack?.rival).filter((other) => !isMate(other)),
        )
      : []),
    effortChange("sprint"),
    effortChange("steady"),
    BREAK_AWAY,
    effortChange("break-on"),
    aimChange("shelter"),
    aimChange("far"),
    aimChange("sit"),
    ...BARGES,
    ...racingOr(target)
      .filter(isMate)
      .map(({ id }) => aimChange("lead", id)),
    ...racingOr(target).map(({ id }) => aimChange("follow", id)),
    ...(state.phase === "racing" && isOnRoad(rider) ? [RETIRE] : []),
  ];
}

/** Whether `whole` has every value that `part` has, at any depth. */
function includes(whole: unknown, part: unknown): boolean {
  if (!whole || !part || typeof whole !== "object" || typeof part !== "object") return whole === part;
  for (const key in part) if (!includes(whole[key as keyof object], part[key as keyof object])) return false;
  return true;
}

export const changesNothing = (orders: Orders, { changes }: OrderChange): boolean =>
  includes(orders, changes);

/**
 * One round's break-away leaves the other orders as they were: the moment that he attacks at, and breaking away every
 * round, which is then the order to show.
 */
export function isInEffect(orders: Orders, change: OrderChange): boolean {
  const ignoresBreakAway = orders.effort === "break-on" || change.sets === "attack";
  return changesNothing(ignoresBreakAway ? { ...orders, breakAway: false } : orders, change);
}
