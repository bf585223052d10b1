import type { Role } from "../../../../schema/flamme-rouge/rider.ts";

// How `steady` bids for the break-away. Imagined riders bid in the same way.

export const BIDDING_ROLE: Role = "rouleur";

/** Two cards are worth giving up while they add up to no more than the head start and this. A Sprinteur fades sooner. */
const ALLOWANCE: Readonly<Record<Role, number>> = { rouleur: 6, sprinteur: 3 };
const USUAL_SECOND_BID = 5;

/** What a bidder knows as he picks a card. Cards are given by their values. */
export interface Auction {
  role: Role;
  /** The squares from his place on the grid to the break-away. */
  headStart: number;
  places: number;
  /** His own first bid; null while he is choosing it. */
  firstBid: number | null;
  rivalsFirstBids: readonly number[];
}

/**
 * Gives the index of the card to bid. The first is the highest within half of what the break-away is worth. The second is
 * the lowest that should win a place, if that is within its worth. Failing those, he bids his lowest.
 */
export function pickBid(
  hand: readonly number[],
  { role, headStart, places, firstBid, rivalsFirstBids }: Auction,
): number {
  const limit = headStart + ALLOWANCE[role];
  const lowest = Math.min(...hand);
  if (firstBid === null) return hand.indexOf(Math.max(lowest, ...hand.filter((value) => value <= limit / 2)));
  const rival = rivalsFirstBids.toSorted((a, b) => b - a)[places - 1];
  const toBeat = rival === undefined ? 0 : rival + USUAL_SECOND_BID;
  const winning = hand.filter((value) => toBeat < firstBid + value && firstBid + value <= limit);
  return hand.indexOf(winning.length > 0 ? Math.min(...winning) : lowest);
}
