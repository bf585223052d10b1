import type { Decision, Destination } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Orders } from "../../../../schema/tour/orders.ts";
import { Effort, type Rider } from "../../../../schema/tour/rider.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { riderOf } from "../../common/riders.ts";
import { destinationUnder } from "./aims.ts";
import { allowanceFor, declare, dieFor, mayDeclare, ratingSpent } from "./efforts.ts";
import { destinations, ride } from "./movement.ts";
import { defaultOrders, effortUnder, type OrderOutcome } from "./orders.ts";
import { intentOf, isOnPlan } from "./plans/intent.ts";
import { plannedDestination } from "./plans/space.ts";
import { isInRace } from "./race.ts";
import { surnameOf } from "./riders.ts";
import { managerOf, ordersOf, type State } from "./state.ts";

const EFFORT_NAMES: Readonly<Record<Effort, string>> = {
  steady: "Ride steadily",
  break: "Break away",
  sprint: "Sprint",
};

/** Once nothing is left to win, everyone rides in on the default orders. */
function standingOrders(state: State, rider: Rider): Orders {
  return state.decided ? defaultOrders(rider.id, true, state.format.plans) : ordersOf(state, rider);
}

function noteDeviation(state: State, rider: Rider, deviation: OrderOutcome<unknown>["deviation"]): Event[] {
  if (!deviation || state.decided) return [];
  const note = {
    rider: rider.id,
    round: state.round,
    cause: deviation.cause,
    text: `${surnameOf(rider)} ${deviation.text}.`,
  };
  return [{ type: "order-unfollowed", seat: rider.seat, note }];
}

/** A break-away order lasts for one turn, whoever plays it. An aim at a rider who is out of the race ends after a move. */
export function expireOrders(state: State, rider: Rider): Event[] {
  const orders = ordersOf(state, rider);
  const changed = (changes: Partial<Orders>): Event[] => [
    { type: "orders-changed", seat: rider.seat, orders: { ...orders, ...changes } },
  ];
  if (!state.rolled) return orders.breakAway ? changed({ breakAway: false }) : [];
  return orders.target !== null && !isInRace(riderOf(state, orders.target))
    ? changed({ aim: "shelter", target: null })
    : [];
}

/**
 * Plays the next rider's turn without asking: he lies where he fell, or follows his orders. A rider with no orders in
 * force gives no events.
 */
export function automaticTurn(state: State, chance: Chance): Event[] {
  const rider = riderOf(state, state.toMove[0]);
  const orders = standingOrders(state, rider);
  const breaking = orders.inForce && orders.breakAway;
  if (rider.down > 0) {
    const deviation = breaking
      ? ({ cause: "down", text: "could not break away while he was down" } as const)
      : undefined;
    return [
      { type: "rider-waited", rider: rider.id, down: rider.down - 1 },
      ...noteDeviation(state, rider, deviation),
      ...expireOrders(state, rider),
    ];
  }
  if (!orders.inForce) return [];
  const team = managerOf(state, rider.seat).orders;
  if (!state.rolled) {
    const { chosen, deviation }: OrderOutcome<Effort> =
      isOnPlan(orders) && !orders.breakAway
        ? { chosen: intentOf(state, rider, orders, team).effort }
        : effortUnder(state, rider, orders);
    return [
      declare(state, rider, chosen, chance),
      ...noteDeviation(state, rider, deviation),
      ...expireOrders(state, rider),
    ];
  }
  const { effort, allowance } = state.rolled;
  const offered = destinations(state, rider, allowance);
  const { chosen, deviation }: OrderOutcome<Destination> = isOnPlan(orders)
    ? { chosen: plannedDestination(state, rider, orders, team, effort, offered) }
    : destinationUnder(state, rider, orders, effort, offered);
  return [
    ...ride(state, rider, chosen, chance),
    ...noteDeviation(state, rider, deviation),
    ...expireOrders(state, rider),
  ];
}

function describeDestination({
  space,
  steps,
  barges,
  crashChance,
  slipstream,
  sheltered,
  points,
  finishes,
}: Destination): string {
  const consequences = [
    finishes ? "finishes" : slipstream ? "slipstream" : sheltered ? "shelter" : "in the wind",
    ...(points > 0 ? [`${points} ${points === 1 ? "point" : "points"}`] : []),
    ...(barges > 0 ? [`barges past ${barges}, ${Math.round(100 * crashChance)}% to crash`] : []),
  ];
  return `${steps === 0 ? "Stay on " : ""}${space}: ${consequences.join(", ")}`;
}

/** Asks for a turn as the rulebook has it: the manager declares an effort, sees the roll, and picks a space. */
export function askTurn(state: State, seat: number): Question<Decision> | null {
  const rider = state.riders.find(({ id }) => id === state.toMove[0]);
  if (rider?.seat !== seat || standingOrders(state, rider).inForce) return null;
  const turn = `s${state.stage}-r${state.round}`;
  const who = `${surnameOf(rider)} (${rider.bib}) on ${rider.space}`;
  if (state.rolled) {
    const { roll, allowance } = state.rolled;
    return {
      key: `${turn}-move-${rider.number}`,
      turn,
      kind: "move",
      prompt: `${who} rolled ${roll} and may take up to ${allowance} ${allowance === 1 ? "step" : "steps"}. Where to?`,
      choices: destinations(state, rider, allowance).map((data) => ({
        id: data.space,
        label: describeDestination(data),
        data,
      })),
    };
  }
  return {
    key: `${turn}-effort-${rider.number}`,
    turn,
    kind: "effort",
    prompt: `Choose an effort for ${who}.`,
    choices: Effort.options
      .filter((effort) => mayDeclare(state, rider, effort))
      .map((effort) => {
        const allowances = dieFor(effort).map((face) => allowanceFor(state, rider, effort, face));
        const [least, most] = [Math.min(...allowances), Math.max(...allowances)];
        const spends = ratingSpent(state, rider, effort);
        return {
          id: effort,
          label: `${EFFORT_NAMES[effort]}: ${least} to ${most} steps${spends ? `, spends 1 ${spends}` : ""}`,
          data: { type: "effort", rider: rider.id, effort, spends, least, most },
        };
      }),
  };
}
