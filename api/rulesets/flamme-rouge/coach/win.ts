import type { ImaginedRider } from "../bots/imagined-rider.ts";
import { byRoadOrder } from "../rules/road.ts";

// A rollout's result counts as part of a win, by its margin. That steadies the search, and allows for real riders
// being unlike the imagined ones. The figures are fitted to the results of `steady` bots, and are in squares.

/** How unsure a margin is when the stage ends in this round, and how much more for each round after it. */
const DOUBT_AT_LINE = 0.1;
const DOUBT_A_ROUND = 0.1;
/** The seat's imagined riders gain this much in a round on what `steady` would do. */
const FLATTERY_A_ROUND = 0.1;
/** This share of a win goes by the margin on a wide scale, so that a race that is all but over still has a best choice. */
const WIDE_SHARE = 0.01;
const WIDE_DOUBT = 3;
/** Once the stage has its winner, choices differ by too little to show in a chance, but enough to be ranked. */
const TIE_BREAK = 1e-6;

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/** The squares between the seat's best rider and the best rival. Being first on the same square counts as half. */
export function marginOf(order: readonly ImaginedRider[], seat: number): number {
  const [own, rival] = [order.find(({ team }) => team === seat), order.find(({ team }) => team !== seat)];
  if (!own || !rival) return 0;
  return own.square - rival.square - Math.sign(byRoadOrder(own, rival)) / 2;
}

export function shareOfWin(margin: number, rounds: number): number {
  const later = rounds - 1;
  const narrow = logistic((margin - FLATTERY_A_ROUND * later) / (DOUBT_AT_LINE + DOUBT_A_ROUND * later));
  return (1 - WIDE_SHARE) * narrow + WIDE_SHARE * logistic(margin / WIDE_DOUBT);
}

/** For a tour's stage that is already won or lost. `score` is what the riders still on the road make of it. */
export const settledWin = (hasWon: boolean, score: number): number =>
  (hasWon ? 1 - TIE_BREAK : 0) + TIE_BREAK * logistic(score / WIDE_DOUBT);
