import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Choice } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import type { RiderView, StateView } from "../../../../schema/flamme-rouge/state.ts";
import { riderOf } from "../../common/riders.ts";
import { ATTACK, without, worth } from "../rules/cards.ts";

/** This mark stands for an Attack among the values of cards, as its worth is not known until it is played. */
export const ATTACK_MARK = 0;

/** What one seat knows of a rider as a rollout begins. Cards are given by their values. */
export interface RiderStart {
  /** The rider's place; null if he is not on the grid yet. */
  place: Place | null;
  /** Nobody knows which of a rival's cards are recycled, so they all count as in his draw pile. */
  drawPile: number[];
  recycled: number[];
  /** This round's card, if it is known; otherwise 0. */
  card: number;
}

const valuesOf = (cards: readonly Card[], { trait }: RiderView): number[] =>
  cards.map((card) => (card === ATTACK ? ATTACK_MARK : worth(card, trait)));

export function startOf(state: StateView, rider: RiderView): RiderStart {
  const own = state.cards.find((cards) => cards.rider === rider.id);
  const card = own?.committed ?? state.shown.find((shown) => shown.rider === rider.id)?.card;
  const recycled = [...(own?.recycled ?? []), ...(own?.hand ?? [])];
  const drawPile = without(rider.cardsLeft, card ? [...recycled, card] : recycled);
  return {
    place: rider.place,
    drawPile: valuesOf(drawPile, rider),
    recycled: valuesOf(recycled, rider),
    card: card ? worth(card, rider.trait) : 0,
  };
}

/** A rider's start once a choice is made for him. His hand counts as recycled already, which is all that a redraw does. */
export function startAfter(state: StateView, start: RiderStart, { data }: Choice): RiderStart {
  if (data.type === "place") return { ...start, place: { square: data.square, lane: data.lane } };
  const own = state.cards.find(({ rider }) => rider === data.rider);
  if (data.type !== "card" || !own) return start;
  return {
    ...start,
    card: data.value,
    recycled: valuesOf(without([...own.recycled, ...own.hand], [data.card]), riderOf(state, data.rider)),
  };
}
