import type { StateView } from "../../../../../schema/flamme-rouge/state.ts";
import { counted, listOf } from "../../../../../schema/words.ts";
import type { BeatDraft } from "../../../../engine/beats.ts";
import { riderOf } from "../../../common/riders.ts";
import { WINNERS_EXHAUSTION } from "../break-away.ts";
import { EXHAUSTION } from "../cards.ts";
import { type EventOf, nameOf, spotOf } from "./names.ts";

const rule = "break-away";

export function tellBidding({ square, places }: EventOf<"bidding-started">): BeatDraft {
  return { text: `The teams bid for the break-away: ${counted(places, "place")} on square ${square}.`, rule };
}

export function tellBids(view: StateView, { bid, bids }: EventOf<"bids-revealed">): BeatDraft {
  const clauses = bids.map(
    ({ rider, card, value }) =>
      `${nameOf(view, rider)} ${card === EXHAUSTION ? `exhaustion (${value})` : value}`,
  );
  return { text: `${bid === 1 ? "First" : "Second"} bids: ${listOf(clauses)}.`, rule };
}

export function tellBreakAway(
  view: StateView,
  { totals, winners }: EventOf<"break-away-decided">,
): BeatDraft[] {
  const bestLoser = totals[winners.length];
  const wins = winners.map(({ rider, to }, index): BeatDraft => {
    const total = totals[index]?.total;
    const tieBreak =
      total === bestLoser?.total ? ", and takes the tie from further back or left on the grid" : "";
    return {
      text: `${nameOf(view, rider)} breaks away to square ${to.square} with ${total}${tieBreak}. He loses both cards, and takes ${WINNERS_EXHAUSTION} exhaustion.`,
      seat: riderOf(view, rider).seat,
      rule,
      moves: [{ rider, to: spotOf(to) }],
    };
  });
  return bestLoser ? [...wins, { text: "The other bidders get their cards back.", rule }] : wins;
}
