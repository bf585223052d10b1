import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { RiderView, StateView } from "../../../../schema/flamme-rouge/state.ts";
import { MOVES_PER_UNIT_OF_WORK } from "../bots/rollout.ts";
import { SQUARES_A_ROUND } from "../bots/steady.ts";
import { DECKS } from "../rules/cards.ts";
import { FINISH } from "../rules/road.ts";
import { firstHome } from "./imagined-races.ts";

/** The work, in milliseconds, that a decision gets on a boxed stage. A trait takes twice this, as its races are ridden twice. */
const WORK: Readonly<Record<Decision["kind"], number>> = {
  trait: 40,
  place: 50,
  bidder: 20,
  bid: 35,
  rider: 8,
  card: 45,
  boost: 12,
};
const BOXED_SQUARES = 78;
/** Near the line rollouts are short, and more than this many for each unit of work would tell nothing new. */
const MOST_ROLLOUTS_A_UNIT = 45;
/** The pace of a rider who has only exhaustion cards left. */
const SQUARES_A_ROUND_WHEN_SPENT = 2.2;

function roundsToGo({ course }: StateView, { place, played }: RiderView): number {
  const toGo = course.squares.indexOf(FINISH) - (place?.square ?? 0);
  const onEnergy = Math.min(toGo, SQUARES_A_ROUND * Math.max(0, DECKS.rouleur.length - played.length));
  return Math.ceil(onEnergy / SQUARES_A_ROUND + (toGo - onEnergy) / SQUARES_A_ROUND_WHEN_SPENT);
}

/** A longer course has more decisions, so each gets less work, and a whole stage costs about the same. */
export function rolloutsFor(state: StateView, kind: Decision["kind"]): number {
  const { squares } = state.course;
  const rounds = state.riders.filter(({ finish }) => !finish).map((rider) => roundsToGo(state, rider));
  // Once a tour's stage has its winner, a rollout goes on until the last rider is home.
  const moves = rounds.length * (firstHome(state) === null ? Math.min(...rounds) : Math.max(...rounds));
  const work = WORK[kind] * Math.min(1, BOXED_SQUARES / squares.length);
  return Math.ceil(work * Math.min(MOST_ROLLOUTS_A_UNIT, MOVES_PER_UNIT_OF_WORK / moves));
}
