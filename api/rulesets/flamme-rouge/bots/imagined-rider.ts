import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Dummy, Trait } from "../../../../schema/flamme-rouge/rider.ts";
import type { RiderView } from "../../../../schema/flamme-rouge/state.ts";
import { QuickChance } from "../../../engine/bots/quick-chance.ts";
import { EXHAUSTION, HAND_SIZE, worth } from "../rules/cards.ts";
import type { RiderStart } from "./rider-start.ts";

function swap(cards: Uint8Array, one: number, other: number): void {
  const card = cards[one] ?? 0;
  cards[one] = cards[other] ?? 0;
  cards[other] = card;
}

/** A rider and his cards in a rollout. He is changed in place and used again, so that a rollout allocates little. */
export class ImaginedRider {
  square = 0;
  lane = 0;
  down = false;
  /** The value of this round's card; 0 until one is played. */
  value = 0;
  /** The values of his cards: the draw pile up to `drawPileSize`, and then the recycle pile up to `cardCount`. */
  readonly cards: Uint8Array;
  drawPileSize = 0;
  cardCount = 0;
  /** The round of the rollout in which he left the road past the line; 0 until then. */
  finishRound = 0;
  /** His team-mate, or himself if he rides alone. */
  mate: ImaginedRider = this;
  /** Each rider has his own chance, so that a change in one rider's cards leaves the others' draws alone. */
  readonly chance = new QuickChance();
  readonly view: RiderView;
  readonly team: number;
  readonly trait: Trait | null;
  readonly dummy: Dummy | null;
  /** Whether he rides for the seat that is searching. */
  readonly isOwn: boolean;
  readonly exhaustionValue: number;

  constructor(view: RiderView, dummy: Dummy | null, isOwn: boolean) {
    this.view = view;
    this.team = view.seat;
    this.trait = view.trait;
    this.dummy = dummy;
    this.isOwn = isOwn;
    this.exhaustionValue = worth(EXHAUSTION, view.trait);
    // A round takes one card and gives at most one.
    this.cards = new Uint8Array(view.cardsLeft.length + 2);
  }

  reset({ drawPile, recycled, card }: RiderStart, { square, lane }: Place): void {
    this.square = square;
    this.lane = lane;
    this.down = false;
    this.value = card;
    this.finishRound = 0;
    this.cardCount = 0;
    for (const value of drawPile) this.cards[this.cardCount++] = value;
    this.drawPileSize = this.cardCount;
    for (const value of recycled) this.cards[this.cardCount++] = value;
  }

  /** Draws a card blind, and leaves it just past the draw pile. */
  drawCard(): void {
    swap(this.cards, this.chance.below(this.drawPileSize), --this.drawPileSize);
  }

  /** Draws a hand, and gives its size. The hand lies just past the draw pile, so what is not played is recycled. */
  drawHand(): number {
    const size = Math.min(HAND_SIZE, this.cardCount);
    let drawn = 0;
    if (this.drawPileSize < size) {
      // A short draw pile goes into the hand whole, and the recycle pile takes its place.
      drawn = this.drawPileSize;
      for (let at = 0; at < Math.min(drawn, this.cardCount - drawn); at++)
        swap(this.cards, at, this.cardCount - 1 - at);
      this.drawPileSize = this.cardCount - drawn;
    }
    for (; drawn < size; drawn++) this.drawCard();
    return size;
  }

  /** Takes the drawn card at an index of `cards` out of the game, and gives its value. */
  playCard(at: number): number {
    const card = this.cards[at] ?? 0;
    this.cards[at] = this.cards[--this.cardCount] ?? 0;
    return card;
  }

  takeExhaustion(): void {
    this.cards[this.cardCount++] = this.exhaustionValue;
  }
}
