import { HAND_SIZE } from "../rules/cards.ts";
import type { RoadSquare } from "../rules/road.ts";

// All are in squares of road.

/** From a supply zone, a low card goes further than its value. */
const SUPPLY_WORTH = 0.7;
const WORTH_OF_CARD_IN_HAND = 0.25;

/** What a rider gains in the next round by ending this one on a square, through a supply zone or the wind. */
export function worthOfStoppingOn({ terrain, handSize }: RoadSquare): number {
  return (terrain === "Z" ? SUPPLY_WORTH : 0) + WORTH_OF_CARD_IN_HAND * (handSize - HAND_SIZE);
}
