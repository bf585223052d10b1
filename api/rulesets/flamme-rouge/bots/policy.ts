import type { Road } from "../rules/road.ts";
import { type Auction, BIDDING_ROLE, pickBid } from "./bid-policy.ts";
import { type CardPolicy, cardPolicy } from "./card-policy.ts";
import type { ImaginedRider } from "./imagined-rider.ts";
import { wantsRedraw } from "./trait-policy.ts";

/** Makes every choice for imagined riders. A card is given by its index in the hand. */
export interface Policy {
  pickCard: CardPolicy;
  /** Whether a rider bids for the break-away, and not his team-mate. */
  isBidder(rider: ImaginedRider): boolean;
  pickBid(rider: ImaginedRider, auction: Auction): number;
  /** Whether The Professor redraws this hand. */
  redraws(rider: ImaginedRider): boolean;
  /** Whether The Tashkent Terror throws out an exhaustion card from this hand. */
  discards(rider: ImaginedRider): boolean;
}

function highestMark({ cards }: ImaginedRider, from: number, count: number): number {
  let highest = 0;
  for (let at = from; at < from + count; at++) highest = Math.max(highest, cards[at] ?? 0);
  return highest;
}

function valuesInHand(rider: ImaginedRider): number[] {
  const values = [];
  for (let at = 0; at < rider.handSize; at++) values.push(rider.worthOf(rider.inHand(at)));
  return values;
}

/** The policy that picks cards by a quick estimate, and bids and uses traits as `steady` does. */
export function ruleOfThumb(road: Road, finishSquare: number): Policy {
  return {
    pickCard: cardPolicy(road, finishSquare),
    isBidder: ({ view }) => view.role === BIDDING_ROLE,
    pickBid: (rider, auction) => pickBid(valuesInHand(rider), auction),
    redraws: (rider) =>
      wantsRedraw(
        finishSquare - rider.square,
        rider.worthOf(highestMark(rider, rider.drawPileSize, rider.handSize)),
        rider.worthOf(highestMark(rider, 0, rider.cardCount)),
      ),
    discards: () => true,
  };
}
