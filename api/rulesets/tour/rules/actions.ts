import type { Action } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Placing } from "../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import { accept, notOffered, type Outcome, refuse } from "../../../platform/outcome.ts";
import { eventsOf, type WithEvent, withoutEvent } from "../../common/actions.ts";
import { slugOf } from "../../common/course-notation.ts";
import { teamOf } from "../../common/riders.ts";
import { effectOf } from "./briefings/effects.ts";
import { warningFor } from "./briefings/warnings.ts";
import { finishRow } from "./course.ts";
import { describeCard, poolOf, seatToPick } from "./draft.ts";
import { attackAtRow, changesFor, changesNothing, isInEffect, type OrderChange } from "./order-changes.ts";
import { isInRace } from "./race.ts";
import { RIDERS, surnameOf } from "./riders.ts";
import { isClassic, managerOf, ordersOf, type State, squadSize } from "./state.ts";

type PossibleAction = WithEvent<Action, Event>;

const GRID_PREFERENCES: readonly [placing: Placing, label: string, effect: string][] = [
  ["ask", "Ask me where each rider starts", "You pick every space, and the table waits for you."],
  ["front", "Place my riders as far forward as possible", "They gain ground, but may start in the wind."],
  [
    "shelter",
    "Place my riders in a slipstream",
    "They get 1 more step in the first round, but start further back.",
  ],
];

function orderActions(state: State, rider: Rider): Action[] {
  const orders = ordersOf(state, rider);
  return changesFor(state, rider).map((change) => ({
    id: `${rider.number}-${change.verb}`,
    label: labelOf(state, rider, change),
    data: {
      sets: change.sets,
      rider: rider.id,
      active: isInEffect(orders, change),
      effect: effectOf(state, rider, change),
      warning: warningFor(state, rider, change),
    },
  }));
}

/** "This round" alone would mislead about a rider who goes on breaking away. */
function labelOf(state: State, rider: Rider, { verb, words }: OrderChange): string {
  const then =
    verb === "break" && ordersOf(state, rider).effort === "break-on" ? ", then every round after" : "";
  return `${surnameOf(rider)}: ${words}${then}`;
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
        data: {
          sets,
          rider: card.id,
          active: false,
          effect: wished
            ? "He will not be drafted for you."
            : "He is drafted for you unasked, if he is free at your pick.",
          warning: null,
        },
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
    ([placing, label, effect]): PossibleAction => ({
      id: `place-${placing}`,
      label,
      data: { sets: "placing", rider: null, active: manager.placing === placing, effect, warning: null },
      event: { type: "placing-changed", seat, placing },
    }),
  );
  const wake: PossibleAction = {
    id: "wake",
    label: "Ask me before every round",
    data: {
      sets: "wake",
      rider: null,
      active: !manager.rideOn,
      effect: "You can steer every round, and the table waits for you.",
      warning: null,
    },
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
  return [...orders, ...[...wishActions(state, seat), ...preferenceActions(state, seat)].map(withoutEvent)];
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

  const typed = [verb, ...rest].join("-");
  const asLabelled = `${rider.id}-${typed}`;
  const [, row] = /^attack-(?:at-)?row-(\d{1,3})$/.exec(typed) ?? [];
  const possible = changesFor(state, rider);
  const named = withTargetsId(state, rider, typed);
  const change =
    possible.find((each) => each.verb === named) ??
    possible.find((each) =>
      [`${rider.id} ${each.words}`, labelOf(state, rider, each)].some(
        (label) => wordsOf(label).join("-") === asLabelled,
      ),
    );
  if (change) return changeOrders(state, rider, change);
  if (/^(?:plan|attack)-/.test(typed) && !state.format.plans)
    return refuse("illegal-choice", "This race is ridden without race plans.", "action");
  if (row === undefined)
    return notOffered(
      "action",
      [verb, ...rest].join(" "),
      orderActions(state, rider),
      `an order that ${name} can take`,
    );
  const finish = finishRow(state.course);
  return Number(row) < finish
    ? changeOrders(state, rider, attackAtRow(ordersOf(state, rider), Number(row)))
    : refuse(
        "illegal-choice",
        `An attack must start before the finish, which is at row ${finish}.`,
        "action",
      );
}

/** A target may be given by his bib, or by his number if he is a team-mate. */
function withTargetsId(state: State, rider: Rider, order: string): string {
  const [, verb, named] = /^(follow|lead|plan-help|attack-with)-(.+)$/.exec(order) ?? [];
  const target = state.riders.find(
    ({ bib, seat, number }) => bib.toLowerCase() === named || (seat === rider.seat && `${number}` === named),
  );
  return target ? `${verb}-${target.id}` : order;
}

/** An order that changes nothing gives no event, which makes a repeat harmless. */
function changeOrders(state: State, rider: Rider, change: OrderChange): Outcome<Event[]> {
  const orders = ordersOf(state, rider);
  if (changesNothing(orders, change)) return accept([]);
  return accept([{ type: "orders-changed", seat: rider.seat, orders: { ...orders, ...change.changes } }]);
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
