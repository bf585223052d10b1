import type { Action } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Orders, Placing } from "../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import { accept, notOffered, type Outcome, refuse } from "../../../platform/outcome.ts";
import { eventsOf, type WithEvent, withoutEvent } from "../../common/actions.ts";
import { slugOf } from "../../common/course-notation.ts";
import { teamOf } from "../../common/riders.ts";
import { describeCard, poolOf, seatToPick } from "./draft.ts";
import { isInRace, isOnRoad } from "./race.ts";
import { RIDERS, surnameOf } from "./riders.ts";
import { isClassic, managerOf, ordersOf, type State, squadSize } from "./state.ts";

type PossibleAction = WithEvent<Action, Event>;

type OrderChange = [verb: string, label: string, sets: Action["data"]["sets"], changes: Partial<Orders>];

const CHANGES_FOR_ANY_RIDER: readonly OrderChange[] = [
  ["sprint", "sprint when in range", "effort", { effort: "sprint", breakAway: false }],
  ["steady", "ride steadily", "effort", { effort: "steady", breakAway: false }],
  ["break", "break away this round", "effort", { breakAway: true }],
  ["break-on", "break away every round", "effort", { effort: "break-on", breakAway: false }],
  ["shelter", "find shelter", "aim", { aim: "shelter", target: null }],
  ["far", "go as far as possible", "aim", { aim: "far", target: null }],
  ["sit", "sit up", "aim", { aim: "sit", target: null }],
  ["barge-0", "never barge", "barges", { barges: 0 }],
  ["barge-1", "risk one barge a move", "barges", { barges: 1 }],
  ["barge-2", "risk two barges a move", "barges", { barges: 2 }],
];

const CONTROL_CHANGES: readonly OrderChange[] = [
  ["manual", "ask me each turn", "control", { inForce: false }],
  ["orders", "ride on his orders", "control", { inForce: true }],
];

const RETIRE: OrderChange = ["retire", "retire from the race", "retire", { retiring: true }];

const GRID_PREFERENCES: readonly [Placing, string][] = [
  ["ask", "Ask me where each rider starts"],
  ["front", "Place my riders as far forward as possible"],
  ["shelter", "Place my riders in a slipstream"],
];

function changesFor(state: State, rider: Rider): OrderChange[] {
  const others = state.riders.filter(
    (other) => other !== rider && (isInRace(other) || other.id === ordersOf(state, rider).target),
  );
  const aimAt = (aim: "lead" | "follow", words: string, other: Rider): OrderChange => [
    `${aim}-${other.id}`,
    `${words} ${surnameOf(other)} (${other.bib})`,
    "aim",
    { aim, target: other.id },
  ];
  return [
    ...(state.format.pace === "turns" ? CONTROL_CHANGES : []),
    ...CHANGES_FOR_ANY_RIDER,
    ...others.filter((other) => other.seat === rider.seat).map((mate) => aimAt("lead", "lead out", mate)),
    ...others.map((other) => aimAt("follow", "follow", other)),
    ...(state.phase === "racing" && isOnRoad(rider) ? [RETIRE] : []),
  ];
}

function orderActions(state: State, rider: Rider): PossibleAction[] {
  const orders = ordersOf(state, rider);
  return changesFor(state, rider).map(([verb, label, sets, changes]) => ({
    id: `${rider.number}-${verb}`,
    label: `${surnameOf(rider)}: ${label}`,
    data: {
      sets,
      rider: rider.id,
      active: Object.entries(changes).every(([key, value]) => Reflect.get(orders, key) === value),
    },
    event: { type: "orders-changed", seat: rider.seat, orders: { ...orders, ...changes } },
  }));
}

function wishActions(state: State, seat: number): PossibleAction[] {
  const { wishes } = managerOf(state, seat);
  const picked = teamOf(state, seat).length;
  if (state.phase !== "draft" || picked === squadSize(state)) return [];
  const atHerPick = seatToPick(state) === seat;
  return poolOf(state)
    .filter((card) => picked === 0 || !card.star)
    .map((card) => {
      const wished = wishes.includes(card.id);
      const sets = wished ? "unwish" : "wish";
      return {
        id: `${sets}-${card.id}`,
        label: wished ? `Take ${card.name} off my wish list` : `Wish for ${describeCard(card)}`,
        data: { sets, rider: card.id, active: false },
        event: {
          type: "wishes-changed",
          seat,
          atHerPick,
          wishes: wished ? wishes.filter((id) => id !== card.id) : [...wishes, card.id],
        },
      };
    });
}

function preferenceActions(state: State, seat: number): PossibleAction[] {
  const manager = managerOf(state, seat);
  const gridActions = GRID_PREFERENCES.map(
    ([placing, label]): PossibleAction => ({
      id: `place-${placing}`,
      label,
      data: { sets: "placing", rider: null, active: manager.placing === placing },
      event: { type: "placing-changed", seat, placing },
    }),
  );
  const wake: PossibleAction = {
    id: "wake",
    label: "Ask me before every round",
    data: { sets: "wake", rider: null, active: !manager.rideOn },
    event: { type: "ride-on-ended", seat },
  };
  const gridToCome = state.phase !== "racing" || state.stage < state.stages.length;
  return [
    ...(state.format.setup === "draft" && gridToCome ? gridActions : []),
    ...(manager.rideOn ? [wake] : []),
  ];
}

const takesOrders = (state: State, rider: Rider): boolean =>
  isInRace(rider) && !state.decided && !(isClassic(state) && rider.finish);

export function actions(state: State, seat: number): Action[] {
  const orders = teamOf(state, seat).flatMap((rider) =>
    takesOrders(state, rider) ? orderActions(state, rider) : [],
  );
  return [...orders, ...wishActions(state, seat), ...preferenceActions(state, seat)].map(withoutEvent);
}

/** People add these words, as in "break away", "sit up" and "lead out", and they change nothing. */
const FILLERS = ["away", "up", "out"];

const FULL_NAMES = new Set(RIDERS.map(({ name }) => slugOf(name)));

/** Splits a typed action into words, without fillers and with a rider's whole name cut to his surname. */
function wordsOf(text: string): string[] {
  const words = slugOf(text).split("-");
  return words.filter(
    (word, index) => !FILLERS.includes(word) && !FULL_NAMES.has(`${word}-${words[index + 1]}`),
  );
}

function giveOrder(state: State, rider: Rider, [verb = "", ...rest]: string[]): Outcome<Event[]> {
  const name = `${surnameOf(rider)} (your rider ${rider.number})`;
  if (verb === "retire" && !isInRace(rider)) return accept([]);
  if (!takesOrders(state, rider))
    return refuse("illegal-choice", `${name} has no more racing to do.`, "action");

  // A target may be given by his bib, or by his number if he is a team-mate.
  const takesTarget = verb === "follow" || verb === "lead";
  const named = rest.join("-");
  const target = state.riders.find(
    ({ bib, seat, number }) => bib.toLowerCase() === named || (seat === rider.seat && `${number}` === named),
  );
  const id = [rider.number, verb, ...(takesTarget && target ? [target.id] : rest)].join("-");
  const possible = orderActions(state, rider);
  const asLabelled = [rider.id, verb, ...rest].join("-");
  const action = possible.find((each) => each.id === id || wordsOf(each.label).join("-") === asLabelled);
  return action
    ? eventsOf(action)
    : notOffered("action", [verb, ...rest].join(" "), possible, `an order that ${name} can take`);
}

/** Answers a wish that is not on offer. A wish that is already as the manager asks changes nothing. */
function answerUnlistedWish(state: State, seat: number, wanted: boolean, id: string): Outcome<Event[]> {
  const refuseWish = (why: string): Outcome<Event[]> => refuse("illegal-choice", why, "action");
  const card = RIDERS.find((each) => each.id === id);
  if (!card) return refuseWish(`There is no rider "${id}" to draft.`);
  if (state.format.setup !== "draft")
    return refuseWish("This race has a quick set-up, so there is no draft.");
  if (!wanted || managerOf(state, seat).wishes.includes(id)) return accept([]);
  if (!poolOf(state).includes(card)) return refuseWish(`${card.name} has been drafted.`);
  return refuseWish(
    teamOf(state, seat).length === squadSize(state)
      ? "Your team is full."
      : `${card.name} is a star, and can only be a number 1.`,
  );
}

/** Takes an action's id, or the same words with any spacing and with a rider's surname or bib for his number. */
export function act(state: State, seat: number, typed: string): Outcome<Event[]> {
  const words = wordsOf(typed);
  const id = words.join("-");
  const [first = "", ...rest] = words;
  const rider = teamOf(state, seat).find(({ id, number, bib }) =>
    [id, `${number}`, bib.toLowerCase()].includes(first),
  );
  if (rider) return giveOrder(state, rider, rest);

  const action = [...wishActions(state, seat), ...preferenceActions(state, seat)].find(
    (each) => each.id === id,
  );
  if (action) return eventsOf(action);
  if (id === "wake") return accept([]);
  if (first === "wish" || first === "unwish")
    return answerUnlistedWish(state, seat, first === "wish", rest.join(" "));

  const team = teamOf(state, seat).map((own) => `${own.number} ${surnameOf(own)}`);
  const cause = `"${first}" is none of your riders (${team.join(", ") || "you have none yet"}), and "${typed}" is no other action.`;
  return {
    ...notOffered("action", typed, actions(state, seat)),
    ...refuse("illegal-choice", cause, "action"),
  };
}
