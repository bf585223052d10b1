import { reach } from "../rules/movement.ts";
import type { Road } from "../rules/road.ts";
import type { ImaginedRider } from "./imagined-rider.ts";

/** Picks a card from the hand that an imagined rider has just drawn, and gives its index in his `cards`. */
export type CardPolicy = (rider: ImaginedRider, handSize: number, leaderSquare: number) => number;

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
export function ruleOfThumb(road: Road, finishSquare: number): CardPolicy {
  return (rider, handSize, leaderSquare) => {
    const weights = rider.isOwn ? OWN_WEIGHTS : RIVAL_WEIGHTS;
    const isSprint = finishSquare - rider.square <= weights.sprintFrom;
    const end = rider.drawPileSize + handSize;
    let best = 0;
    let bestScore = -Infinity;
    for (let at = rider.drawPileSize; at < end; at++) {
      const value = rider.cards[at] ?? 0;
      const to = reach(road, rider, value);
      const score = isSprint
        ? to - weights.pointCostInSprint * value
        : to -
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
