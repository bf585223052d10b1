import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { EXHAUSTION, worth } from "./cards.ts";
import { byRoadOrder } from "./road.ts";
import type { Rider, State } from "./state.ts";
import { ROLE_IDS, ROLE_NAMES } from "./teams.ts";

// The break-away: one rider of each team bids two cards, one after the other, for a head start.

export const BIDS = 2;
export const WINNERS_EXHAUSTION = 2;

type BidChoice = Extract<Decision, { kind: "bid" }>["choices"][number];

/** Dummy teams do not bid. */
const biddingTeams = ({ dummies }: State): number => dummies.filter((dummy) => !dummy).length;

const bidsRevealed = ({ riders }: State): number => Math.max(...riders.map(({ bids }) => bids.length));

const totalOf = ({ bids, trait }: Rider): number => bids.reduce((sum, card) => sum + worth(card, trait), 0);

/** Gives no event if this stage has no break-away. */
export function startBidding(state: State): Event[] {
  const { breakAway } = state.course;
  return state.breakAway && breakAway && biddingTeams(state) > 0
    ? [{ type: "bidding-started", ...breakAway }]
    : [];
}

function bidChoice(rider: Rider, card: Card): BidChoice {
  const value = worth(card, rider.trait);
  const total = totalOf(rider) + value;
  const bid = card === EXHAUSTION ? `Bid exhaustion (${value})` : `Bid ${value}`;
  return {
    id: card,
    label: rider.bids.length > 0 ? `${bid}: ${total} in all` : bid,
    data: { type: "bid", rider: rider.id, card, value, total },
  };
}

/** A team picks its rider and his first card in one turn. For the second, there is only he to pick, so his hand is drawn unasked. */
export function askBid(state: State, seat: number): Question<Decision> | null {
  const team = teamOf(state, seat);
  if (team.some(({ committed }) => committed !== null)) return null;
  const isFirst = bidsRevealed(state) === 0;
  const turn = `s${state.stage}-bid${isFirst ? 1 : 2}`;
  const holder = team.find(({ hand }) => hand.length > 0);
  if (holder) {
    return {
      key: `${turn}-card`,
      turn,
      kind: "bid",
      prompt: `Choose your ${ROLE_NAMES[holder.role]}'s ${isFirst ? "first" : "second"} bid for the break-away.`,
      choices: Array.from(new Set(holder.hand), (card) => bidChoice(holder, card)),
    };
  }
  return {
    key: `${turn}-rider`,
    turn,
    kind: "bidder",
    prompt: "Which rider bids for the break-away?",
    choices: team
      .filter(({ bids }) => isFirst || bids.length > 0)
      .map(({ id, role }) => ({
        id: ROLE_IDS[role],
        label: `Bid with the ${ROLE_NAMES[role]}`,
        data: { type: "bidder", rider: id },
      })),
  };
}

/** A tie goes to the rider further back on the grid, and then further left. */
function byBid(a: Rider, b: Rider): number {
  return totalOf(b) - totalOf(a) || byRoadOrder(must(b.place, "a place"), must(a.place, "a place"));
}

function decideBreakAway(state: State): Event[] {
  const { square, places } = must(state.course.breakAway, "a break-away square");
  const bidders = state.riders.filter(({ bids }) => bids.length > 0).sort(byBid);
  const winners = bidders.slice(0, places).map(({ id }, lane) => ({ rider: id, to: { square, lane } }));
  return [
    {
      type: "break-away-decided",
      totals: bidders.map((one) => ({ rider: one.id, total: totalOf(one) })),
      winners,
    },
    ...winners.flatMap(({ rider }) =>
      Array<Event>(WINNERS_EXHAUSTION).fill({ type: "exhaustion-taken", rider, cause: "break-away" }),
    ),
    { type: "bidders-shuffled", riders: bidders.map(({ id }) => id) },
  ];
}

/** Reveals the bids together once every team has committed one, and after the second decides the break-away. */
export function advanceBidding(state: State): Event[] {
  const revealed = bidsRevealed(state);
  if (revealed === BIDS) return decideBreakAway(state);
  const bids = state.riders.flatMap(({ id, committed: card, trait }) =>
    card ? { rider: id, card, value: worth(card, trait) } : [],
  );
  return bids.length === biddingTeams(state) ? [{ type: "bids-revealed", bid: revealed + 1, bids }] : [];
}
