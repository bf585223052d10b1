import type { Course } from "../../../../schema/tour/course.ts";
import type { Decision } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Ratings, Rider, RiderCard } from "../../../../schema/tour/rider.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { evenPick } from "./even-teams.ts";
import { defaultOrders } from "./orders.ts";
import { RIDERS, totalOf } from "./riders.ts";
import { managerOf, type State, squadSize } from "./state.ts";
import { TEAMS } from "./teams.ts";

/** The order of the second pick, by each team's star. */
export const SECOND_PICK = {
  flat: ["dimassa", "dupre", "vinokovski", "austin", "phillips", "schultz"],
  mountain: ["phillips", "austin", "schultz", "dupre", "vinokovski", "dimassa"],
};

const byTotal = (a: Rider, b: Rider): number => totalOf(a.printed) - totalOf(b.printed);

/** Gives the order in which seats pick their rider of this number. Ties keep the order of the round before. */
function pickOrder(state: State, number: number): number[] {
  if (number === 1) return state.order;
  // Riders are listed as they were drafted, so these stand in the order of the round before.
  const previousPicks = state.riders.filter((rider) => rider.number === number - 1);
  const starOrder = state.stages.some(({ rows }) => rows.includes("M"))
    ? SECOND_PICK.mountain
    : SECOND_PICK.flat;
  const stars = previousPicks
    .filter((rider) => rider.star)
    .sort((a, b) => starOrder.indexOf(a.id) - starOrder.indexOf(b.id));
  return [...previousPicks.filter((rider) => !rider.star).sort(byTotal), ...stars].map((rider) => rider.seat);
}

/** The seat whose pick it is; null when the teams are full. */
export function seatToPick(state: State): number | null {
  const seats = state.order.length;
  const number = Math.floor(state.riders.length / seats) + 1;
  return number > squadSize(state)
    ? null
    : must(pickOrder(state, number)[state.riders.length % seats], "a seat");
}

export function poolOf(state: State): RiderCard[] {
  return RIDERS.filter((card) => !state.riders.some((rider) => rider.id === card.id));
}

/** A rider's rough worth for these stages: a break-away rating counts as far as there is road to spend it on. */
export function worthOf(printed: Ratings, stages: readonly Course[]): number {
  const worthByStage = stages.map(({ rows, terrain }) => {
    const usable = (rating: number, kind: string): number =>
      Math.min(rating, terrain.filter((row) => row === kind).length / 5);
    const breaks = usable(printed.power, "flat") + usable(printed.mountain, "uphill");
    return breaks + printed.sprint * (rows.includes("S") ? 0.8 : 0.2) + printed.resilience * 0.5;
  });
  return worthByStage.reduce((a, b) => a + b) / stages.length;
}

/**
 * The riders that a seat may pick, those on its wish list first and then the best for the course. A star can only be a number 1,
 * unless no other rider is left.
 */
function candidates(state: State, seat: number): RiderCard[] {
  const pool = poolOf(state);
  const mayBeStar = teamOf(state, seat).length === 0 || pool.every(({ star }) => star);
  const free = pool
    .filter((card) => mayBeStar || !card.star)
    .map((card) => ({ card, worth: worthOf(card.printed, state.stages) + (card.star ? 100 : 0) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ card }) => card);
  const wished = managerOf(state, seat).wishes.flatMap((id) => free.find((card) => card.id === id) ?? []);
  return [...new Set([...wished, ...free])];
}

export function draft(state: State, seat: number, card: RiderCard): Event[] {
  const number = teamOf(state, seat).length + 1;
  return [
    { type: "rider-drafted", seat, number, bib: `${TEAMS[seat]?.letter}${number}`, card },
    {
      type: "orders-changed",
      seat,
      orders: defaultOrders(card.id, state.format.pace === "rounds", state.format.plans),
    },
  ];
}

/**
 * Makes a pick without asking, where it can: in a quick set-up one that evens the teams (without plans, the best rider), or else the first free rider on the
 * wish list.
 */
export function automaticPick(state: State, seat: number, chance: Chance): Event[] {
  if (state.format.evenTeams)
    return draft(state, seat, evenPick(state, seat, candidates(state, seat), chance));
  const card = must(candidates(state, seat)[0], "a free rider");
  const { wishes, picking } = managerOf(state, seat);
  return state.format.setup === "quick" || (wishes.includes(card.id) && !picking)
    ? draft(state, seat, card)
    : [];
}

export function describeCard({
  name,
  star,
  age,
  printed: { sprint, mountain, power, resilience },
}: RiderCard): string {
  return `${name}${star ? " ★" : ""}, ${age}: sprint ${sprint}, mountain ${mountain}, power ${power}, resilience ${resilience}`;
}

export function askPick(state: State, seat: number): Question<Decision> | null {
  if (seatToPick(state) !== seat) return null;
  const number = teamOf(state, seat).length + 1;
  return {
    key: `pick-${number}`,
    turn: "draft",
    kind: "pick",
    prompt: number === 1 ? "Pick your team leader." : `Pick your rider number ${number}.`,
    choices: candidates(state, seat).map((card) => ({
      id: card.id,
      label: describeCard(card),
      data: { type: "pick", card },
    })),
  };
}
