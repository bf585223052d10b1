import { reach } from "../rules/movement.ts";
import { byRoadOrder, isPastLine, type Road } from "../rules/road.ts";
import { playRound } from "../rules/round.ts";
import type { ImaginedRider } from "./imagined-rider.ts";
import type { Policy } from "./policy.ts";
import { EXHAUSTION_MARK } from "./rider-start.ts";

// The traits that work once a stage, as a rollout plays them.

/** A round by the rules' own `playRound` costs about this many of a rollout's. */
const FORECAST_COST = 3;

function exhaustionInHand(rider: ImaginedRider): number | null {
  for (let at = 0; at < rider.handSize; at++) if (rider.inHand(at) === EXHAUSTION_MARK) return at;
  return null;
}

/** Lets The Professor or The Tashkent Terror change the hand that he has drawn, if the rules would offer it. */
export function useTraitOnHand(rider: ImaginedRider, handSize: number, policy: Policy): void {
  if (rider.trait === "the-professor") {
    if (rider.cardCount === rider.handSize || !policy.redraws(rider)) return;
    rider.recycleHand();
  } else if (rider.trait === "the-tashkent-terror") {
    const at = exhaustionInHand(rider);
    if (at === null || rider.cardCount === 1 || !policy.discards(rider)) return;
    rider.discard(at);
  } else {
    return;
  }
  rider.traitSpent = true;
  rider.fillHand(handSize);
}

export const canBoost = ({ trait, traitSpent, boostSettled }: ImaginedRider): boolean =>
  (trait === "the-cannibal" || trait === "the-badger") && !traitSpent && !boostSettled;

/** How many riders would end the round ahead of this one; infinitely many if he would not cross the line. */
function rivalsAheadAtLine(road: Road, racing: readonly ImaginedRider[], rider: ImaginedRider): number {
  const round = playRound(road, racing);
  const to = round.find(({ from }) => from === rider)?.to;
  if (!to || !isPastLine(road, to.square)) return Infinity;
  return round.filter((other) => byRoadOrder(other.to, to) < 0).length;
}

/** From the front, The Cannibal and The Badger add 1 if that gains a place at the line. Gives the work done, in moves. */
export function boostAtLine(road: Road, racing: readonly ImaginedRider[]): number {
  const mayGain = (rider: ImaginedRider): boolean =>
    canBoost(rider) && isPastLine(road, reach(road, rider, rider.value + 1));
  if (!racing.some(mayGain)) return 0;
  const boosters = racing.filter(mayGain).sort(byRoadOrder);
  for (const rider of boosters) {
    const plain = rivalsAheadAtLine(road, racing, rider);
    rider.value++;
    rider.traitSpent = rivalsAheadAtLine(road, racing, rider) < plain;
    if (!rider.traitSpent) rider.value--;
  }
  return 2 * FORECAST_COST * racing.length * boosters.length;
}
