import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import { MOVES_PER_UNIT_OF_WORK } from "../bots/rollout.ts";
import { SQUARES_A_ROUND } from "../bots/steady.ts";
import { FINISH } from "../rules/road.ts";
import { firstHome } from "./imagined-races.ts";

/** The work, in milliseconds, that a decision gets on a boxed stage. A trait takes twice this, as its races are ridden twice. */
const WORK: Readonly<Record<Decision["kind"], number>> = {
  trait: 50,
  place: 60,
  bidder: 30,
  bid: 50,
  rider: 12,
  card: 55,
  boost: 20,
};
const BOXED_SQUARES = 78;
/** Near the line rollouts are short, and more than this many for each unit of work would tell nothing new. */
const MOST_ROLLOUTS_A_UNIT = 45;

/** A longer course has more decisions, so each gets less work, and a whole stage costs about the same. */
export function rolloutsFor(state: StateView, kind: Decision["kind"]): number {
  const { squares } = state.course;
  const racing = state.riders.filter(({ finish }) => !finish).map(({ place }) => place?.square ?? 0);
  // Once a tour's stage has its winner, a rollout goes on until the last rider is home.
  const from = firstHome(state) === null ? Math.max(...racing) : Math.min(...racing);
  const moves = racing.length * Math.ceil((squares.indexOf(FINISH) - from) / SQUARES_A_ROUND);
  const work = WORK[kind] * Math.min(1, BOXED_SQUARES / squares.length);
  return Math.ceil(work * Math.min(MOST_ROLLOUTS_A_UNIT, MOVES_PER_UNIT_OF_WORK / moves));
}
