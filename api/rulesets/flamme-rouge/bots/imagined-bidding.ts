import type { BreakAwaySquare } from "../../../../schema/flamme-rouge/course.ts";
import { BIDS, WINNERS_EXHAUSTION } from "../rules/break-away.ts";
import { HAND_SIZE } from "../rules/cards.ts";
import { byRoadOrder, liftOff, type Occupancy, putDown } from "../rules/road.ts";
import type { ImaginedRider } from "./imagined-rider.ts";
import type { Policy } from "./policy.ts";
import { EXHAUSTION_MARK } from "./rider-start.ts";

const totalOf = (rider: ImaginedRider): number =>
  rider.bids.reduce((sum, mark) => sum + rider.worthOf(mark), 0);

const firstBidOf = (rider: ImaginedRider): number => rider.worthOf(rider.bids[0] ?? 0);

/** Makes the bids that are still to come, and sends the winners up the road. */
export function bidForBreakAway(
  { square, places }: BreakAwaySquare,
  occupancy: Occupancy,
  riders: readonly ImaginedRider[],
  policy: Policy,
): void {
  const bidders = riders.filter(
    (rider) => !rider.dummy && (rider.isBidder || (!rider.mate.isBidder && policy.isBidder(rider))),
  );
  for (let made = 0; made < BIDS; made++) {
    for (const rider of bidders) {
      if (rider.bids.length > made) continue;
      rider.fillHand(HAND_SIZE);
      const index = policy.pickBid(rider, {
        role: rider.view.role,
        headStart: square - rider.square,
        places,
        firstBid: made > 0 ? firstBidOf(rider) : null,
        rivalsFirstBids: made > 0 ? bidders.filter((other) => other !== rider).map(firstBidOf) : [],
      });
      rider.bids = [...rider.bids, rider.playCard(index)];
    }
  }
  bidders.sort((a, b) => totalOf(b) - totalOf(a) || byRoadOrder(b, a));
  for (const [rank, rider] of bidders.entries()) {
    if (rank < places) {
      liftOff(occupancy, rider);
      rider.square = square;
      rider.lane = rank;
      putDown(occupancy, rider);
      for (let taken = 0; taken < WINNERS_EXHAUSTION; taken++) rider.recycle(EXHAUSTION_MARK);
    } else {
      for (const mark of rider.bids) rider.recycle(mark);
    }
    rider.shuffle();
  }
}
