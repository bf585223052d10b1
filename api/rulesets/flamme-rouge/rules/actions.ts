import type { Action } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { Boost } from "../../../../schema/flamme-rouge/rider.ts";
import { notOffered, type Outcome } from "../../../platform/outcome.ts";
import { eventsOf, type WithEvent, withoutEvent } from "../../common/actions.ts";
import { slugOf } from "../../common/course-notation.ts";
import { teamOf } from "../../common/riders.ts";
import { canBoost } from "./boost.ts";
import type { State } from "./state.ts";
import { ROLE_IDS, ROLE_NAMES, TEAMS } from "./teams.ts";

type PossibleAction = WithEvent<Action, Event>;

const BOOST_SETTINGS: readonly [Boost, string][] = [
  ["line", "Add 1 when it gains a place at the line"],
  ["now", "Add 1 this round"],
  ["keep", "Keep the extra 1"],
  ["ask", "Ask me after each reveal"],
];

/** Once a player has said which rider draws first, her turn opens on his hand, so one mail can show that hand. */
function drawFirstActions(state: State, seat: number): PossibleAction[] {
  const team = teamOf(state, seat);
  const firstToDraw = team.find((rider) => rider.drawsFirst) ?? null;
  return [null, ...team].map((rider) => ({
    id: `first-${rider ? ROLE_IDS[rider.role] : "ask"}`,
    label: rider ? `Always draw for the ${ROLE_NAMES[rider.role]} first` : "Ask me who draws first",
    data: { sets: "first", rider: rider?.id ?? null, to: null, active: rider === firstToDraw },
    event: { type: "first-set", seat, rider: rider?.id ?? null },
  }));
}

function boostActions(state: State, seat: number): PossibleAction[] {
  return teamOf(state, seat)
    .filter(canBoost)
    .flatMap(({ id, boost: current, finish }) =>
      // A rider who is home has no round left in this stage.
      BOOST_SETTINGS.filter(([boost]) => boost !== "now" || finish === null).map(([boost, label]) => ({
        id: `boost-${boost}`,
        label,
        data: { sets: "boost", rider: id, to: null, active: boost === current },
        event: { type: "boost-set", seat, rider: id, boost },
      })),
    );
}

function showCardActions(state: State, seat: number): PossibleAction[] {
  if (!state.cooperation) return [];
  return teamOf(state, seat).flatMap(({ id, role, committed: card }) =>
    TEAMS.slice(0, state.points.length).flatMap(({ team }, to): PossibleAction[] => {
      if (card === null || to === seat || state.dummies[to]) return [];
      return [
        {
          id: `show-${ROLE_IDS[role]}-${team.toLowerCase()}`,
          label: `Show my ${ROLE_NAMES[role]}'s card to ${team}`,
          data: {
            sets: "show",
            rider: id,
            to,
            active: state.shown.some((one) => one.rider === id && one.to === to),
          },
          event: { type: "card-shown", seat, to, rider: id, card },
        },
      ];
    }),
  );
}

const possibleActions = (state: State, seat: number): PossibleAction[] => [
  ...boostActions(state, seat),
  ...showCardActions(state, seat),
  ...drawFirstActions(state, seat),
];

export function actions(state: State, seat: number): Action[] {
  return possibleActions(state, seat).map(withoutEvent);
}

export function act(state: State, seat: number, typed: string): Outcome<Event[]> {
  const offered = possibleActions(state, seat);
  const action = offered.find(({ id }) => id === slugOf(typed));
  return action ? eventsOf(action) : notOffered("action", typed, offered);
}
