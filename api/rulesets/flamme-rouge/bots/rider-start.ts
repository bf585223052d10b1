import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Choice } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import type { RiderView, StateView } from "../../../../schema/flamme-rouge/state.ts";
import { riderOf } from "../../common/riders.ts";
import { ATTACK, EXHAUSTION, without, worth } from "../rules/cards.ts";
import { byRoadOrder } from "../rules/road.ts";

// A rollout holds a card as a number, its mark. That is its value, but for the two cards whose worth varies.

export const ATTACK_MARK = 0;
export const EXHAUSTION_MARK = 1;

export function markOf(card: Card): number {
  if (card === ATTACK) return ATTACK_MARK;
  return card === EXHAUSTION ? EXHAUSTION_MARK : worth(card);
}

/** What one seat knows of a rider as a rollout begins. Cards are given by their marks. */
export interface RiderStart {
  /** The rider's place; null if he is not on the grid yet. */
  place: Place | null;
  down: boolean;
  /** Nobody knows which of a rival's cards are recycled or in hand, so they all count as in his draw pile. */
  drawPile: number[];
  hand: number[];
  recycled: number[];
  /** The value of this round's card, if it is known; otherwise 0. */
  value: number;
  /** Whether he is known to be the one of his team who bids for the break-away. */
  isBidder: boolean;
  bids: number[];
  traitSpent: boolean;
  /** Whether his moment to add 1 to this round's card is over. */
  boostSettled: boolean;
}

/** The Tashkent Terror's discard stays among his `cardsLeft` until the reveal, so his own seat finds it by counting. */
function hasUnrevealedDiscard(rider: RiderView): boolean {
  if (rider.trait !== "the-tashkent-terror" || !rider.traitSpent) return false;
  const counted = [...rider.cardsLeft, ...rider.played].filter((card) => card === EXHAUSTION).length;
  return counted === rider.exhaustionCarried + rider.exhaustionTaken;
}

/** After the reveal, riders add 1 or pass from the front. So a seat that is asked knows that those ahead have done so. */
function isAheadOfOwnBooster(state: StateView, { place }: RiderView): boolean {
  const booster = state.cards.find(({ boost }) => boost !== null);
  const asked = booster && riderOf(state, booster.rider).place;
  return Boolean(place && asked && byRoadOrder(place, asked) < 0);
}

export function startOf(state: StateView, rider: RiderView): RiderStart {
  const own = state.cards.find((cards) => cards.rider === rider.id);
  const [hand, recycled] = [own?.hand ?? [], own?.recycled ?? []];
  const known = own?.committed ?? state.shown.find((shown) => shown.rider === rider.id)?.card;
  const committed = known ? [known] : [];
  const discarded: Card[] = hasUnrevealedDiscard(rider) ? [EXHAUSTION] : [];
  const revealed = state.revealed.find((one) => one.rider === rider.id);
  const isBidding = state.phase === "bidding";
  const bids = isBidding ? [...rider.bids, ...committed] : [];
  return {
    place: rider.place,
    down: rider.down,
    drawPile: without(rider.cardsLeft, [...hand, ...recycled, ...committed, ...discarded]).map(markOf),
    hand: hand.map(markOf),
    recycled: recycled.map(markOf),
    value: revealed?.value ?? (known && !isBidding ? worth(known, rider.trait) : 0),
    isBidder: isBidding && bids.length + hand.length > 0,
    bids: bids.map(markOf),
    traitSpent: rider.traitSpent,
    boostSettled: revealed !== undefined && isAheadOfOwnBooster(state, rider),
  };
}

const withoutCard = (marks: number[], card: Card): number[] =>
  marks.toSpliced(marks.indexOf(markOf(card)), 1);

/** A rider's start once a choice is made for him. Any cards that it has him draw are drawn in the rollout. */
export function startAfter(start: RiderStart, { data }: Choice): RiderStart {
  const recycled = [...start.recycled, ...start.hand];
  switch (data.type) {
    case "place":
      return { ...start, place: { square: data.square, lane: data.lane } };
    case "bidder":
      return { ...start, isBidder: true };
    case "bid":
      return {
        ...start,
        hand: [],
        recycled: withoutCard(recycled, data.card),
        bids: [...start.bids, markOf(data.card)],
      };
    case "card":
      return { ...start, hand: [], recycled: withoutCard(recycled, data.card), value: data.value };
    case "redraw":
      return { ...start, hand: [], recycled, traitSpent: true };
    case "discard":
      return { ...start, hand: withoutCard(start.hand, EXHAUSTION), traitSpent: true };
    case "boost":
      return { ...start, value: start.value + Number(data.use), traitSpent: data.use, boostSettled: true };
    case "rider":
    case "trait":
      return start;
  }
}
