import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { Revealed } from "../../../../schema/flamme-rouge/state.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf } from "../../common/riders.ts";
import { byRoadOrder, isPastLine, roadOf } from "./road.ts";
import { type Entrant, playRound, type RoundOutcome } from "./round.ts";
import type { Rider, State } from "./state.ts";
import { ROLE_NAMES } from "./teams.ts";

// The Cannibal and The Badger may add 1 to a card after the reveal, which is called a boost. Their owner says
// beforehand when to use it, so that the other players need not wait.

export const canBoost = ({ trait, spent }: Rider): boolean =>
  (trait === "the-cannibal" || trait === "the-badger") && spent === "no";

/** The riders with their revealed cards, ready to move. */
export function entrantsOf(state: State): (Entrant & Revealed)[] {
  return state.revealed.map((revealed) => {
    const { place, seat, trait, down } = riderOf(state, revealed.rider);
    return { ...revealed, ...must(place, "a rider on the road"), team: seat, trait, down };
  });
}

/** Finds the rider who has yet to use or pass up his boost in this round. Of two, the one further ahead goes first. */
export function nextBooster(state: State): Rider | undefined {
  return entrantsOf(state)
    .sort(byRoadOrder)
    .map(({ rider }) => riderOf(state, rider))
    .find((rider) => canBoost(rider) && !state.passed.includes(rider.id));
}

/**
 * Plays the round as if this rider added `adds` and nobody behind him boosted. The riders come back in their new road
 * order.
 */
function roundWithBoost(state: State, rider: Rider, adds: number): RoundOutcome<Entrant & Revealed>[] {
  const entrants = entrantsOf(state).map((one) =>
    one.rider === rider.id ? { ...one, value: one.value + adds } : one,
  );
  return playRound(roadOf(state.course), entrants).sort((a, b) => byRoadOrder(a.to, b.to));
}

/** Where a rider's card and then the round would leave him, and his place among those who cross the line in it. */
function forecast(
  state: State,
  rider: Rider,
  adds: number,
): { moved: Place; square: number; place: number | null } {
  const round = roundWithBoost(state, rider, adds);
  const index = round.findIndex(({ from }) => from.rider === rider.id);
  const { moved, to } = must(round[index], "the rider's move");
  const alreadyFinished = state.riders.length - round.length;
  return {
    moved,
    square: to.square,
    place: isPastLine(roadOf(state.course), to.square) ? alreadyFinished + index + 1 : null,
  };
}

export function settleBoost({ id, seat, trait, boost }: Rider, use: boolean): Event[] {
  if (!use) return [{ type: "boost-passed", seat, rider: id }];
  const spent: Event = { type: "trait-spent", rider: id, trait: must(trait, "a trait"), adds: 1 };
  return boost === "now" ? [spent, { type: "boost-set", seat, rider: id, boost: "line" }] : [spent];
}

/**
 * Settles a rider's boost by its setting, or gives no events if the player is to be asked. Crossing the line at all
 * counts as gaining a place there.
 */
export function automaticBoost(state: State, rider: Rider): Event[] {
  const [plain, boosted] = [forecast(state, rider, 0), forecast(state, rider, 1)];
  switch (rider.boost) {
    case "ask":
      // On a climb or behind a full square the extra 1 can change nothing, and then there is nothing to ask.
      return byRoadOrder(plain.moved, boosted.moved) === 0 ? settleBoost(rider, false) : [];
    case "now":
    case "keep":
      return settleBoost(rider, rider.boost === "now");
    case "line":
      return settleBoost(rider, (boosted.place ?? Infinity) < (plain.place ?? Infinity));
  }
}

export function askBoost(state: State, seat: number): Question<Decision> | null {
  const rider = nextBooster(state);
  if (rider?.seat !== seat) return null;
  const turn = `s${state.stage}-r${state.round}-boost`;
  return {
    key: turn,
    turn,
    kind: "boost",
    prompt: `The cards are revealed. Add 1 to your ${ROLE_NAMES[rider.role]}'s?`,
    choices: [false, true].map((use) => {
      const { moved, square, place } = forecast(state, rider, Number(use));
      const notes = [
        `to square ${moved.square}`,
        ...(square > moved.square ? [`then by slipstream to ${square}`] : []),
        ...(place ? [`in place ${place}`] : []),
      ];
      return {
        id: use ? "use" : "keep",
        label: `${use ? "Add 1" : "Keep it"}: ${notes.join(", ")}`,
        data: { type: "boost", rider: rider.id, use, moved: moved.square, square, place },
      };
    }),
  };
}
