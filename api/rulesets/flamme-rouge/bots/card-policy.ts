import { reach } from "../rules/movement.ts";
import type { Road } from "../rules/road.ts";
import type { ImaginedRider } from "./imagined-rider.ts";
import { worthOfStoppingOn } from "./square-worth.ts";

/** Picks a card from an imagined rider's hand, and gives its index there. */
export type CardPolicy = (rider: ImaginedRider, leaderSquare: number) => number;

/** How an imagined rider weighs a card. All are in squares. */
interface Weights {
  /** The cost of spending each point of a card. */
  pointCost: number;
  /** The distance from the line at which he starts to sprint. */
  sprintFrom: number;
  pointCostInSprint: number;
  /** How far he expects the front of the race to move in a round. */
  leaderMove: number;
  /** The cost of each square by which he would end ahead of that front. */
  windCost: number;
  /** The most that is added to a card's score at random. */
  noise: number;
}

/** The searching seat's riders ride to win. */
const OWN_WEIGHTS: Weights = {
  pointCost: 0.6,
  sprintFrom: 17,
  pointCostInSprint: 0.25,
  leaderMove: 7.3,
  windCost: 0.6,
  noise: 0.15,
};
/** Rivals' weights are fitted to the choices of `steady`. */
const RIVAL_WEIGHTS: Weights = {
  pointCost: 0.85,
  sprintFrom: 30,
  pointCostInSprint: 0.3,
  leaderMove: 3.4,
  windCost: 0.33,
  noise: 0.4,
};

/** The policy that weighs ground gained against energy spent and the wind, without playing the round. */
export function cardPolicy(road: Road, finishSquare: number): CardPolicy {
  const worthOfSquare = Float64Array.from(road, worthOfStoppingOn);
  return (rider, leaderSquare) => {
    const weights = rider.isOwn ? OWN_WEIGHTS : RIVAL_WEIGHTS;
    const isSprint = finishSquare - rider.square <= weights.sprintFrom;
    let best = 0;
    let bestScore = -Infinity;
    for (let at = 0; at < rider.handSize; at++) {
      const value = rider.worthOf(rider.inHand(at));
      const to = reach(road, rider, value);
      const score = isSprint
        ? to - weights.pointCostInSprint * value
        : to +
          (worthOfSquare[to] ?? 0) -
          weights.pointCost * value -
          weights.windCost * Math.max(0, to - leaderSquare - weights.leaderMove) +
          (weights.noise * rider.chance.below(16)) / 16;
      if (score <= bestScore) continue;
      best = at;
      bestScore = score;
    }
    return best;
  };
}
