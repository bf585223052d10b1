import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { listOf } from "../../schema/words.ts";

// What the page and the mail say of the bidding for the break-away.

/** What is at stake; null if this stage has no break-away, or it has been decided. */
export function stakesOf({ state: { phase, breakAway, course } }: View): string | null {
  if (!breakAway || !course.breakAway || (phase !== "placing" && phase !== "bidding")) return null;
  const { square, places } = course.breakAway;
  const winners = places > 1 ? `The ${places} highest totals start` : "The highest total starts";
  return `One rider a team bids two cards. ${winners} on square ${square}; a tie goes to the rider further back, then further left. Only a winner pays: he loses both cards and takes two exhaustion.`;
}

const briefStakes = ({ state }: View): string =>
  `${state.course.breakAway?.places === 1 ? "The highest total wins" : "The two highest totals win"}. Only a winner pays.`;

/** His revealed bid, such as "7" or "exhaustion". */
export const bidOf = ({ bids }: RiderView): string =>
  listOf(bids.map((card) => (card === "e" ? "exhaustion" : card)));

/** What she needs to know to bid: the stakes, or before the second bid everyone's first, the highest first, and a reminder. */
export function biddingBrief(view: View): string[] {
  const stakes = view.state.phase === "bidding" ? stakesOf(view) : null;
  if (!stakes) return [];
  const rank = ({ bids }: RiderView): number => Number(bids[0]) || 0;
  const firstBids = view.state.riders
    .filter(({ bids }) => bids.length > 0)
    .toSorted((a, b) => rank(b) - rank(a))
    .map((rider) => `${rider.name}${rider.seat === view.you?.seat ? " (yours)" : ""} ${bidOf(rider)}`);
  return firstBids.length > 0 ? [`First bids: ${listOf(firstBids)}.`, briefStakes(view)] : [stakes];
}

/** What a rider does with the card that he has committed. */
export const cardVerb = ({ state }: View): string => (state.phase === "bidding" ? "bids" : "plays");
