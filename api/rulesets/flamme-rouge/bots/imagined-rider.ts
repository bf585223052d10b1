import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Dummy, Trait } from "../../../../schema/flamme-rouge/rider.ts";
import type { RiderView } from "../../../../schema/flamme-rouge/state.ts";
import { QuickChance } from "../../../engine/bots/quick-chance.ts";
import { EXHAUSTION, worth } from "../rules/cards.ts";
import { EXHAUSTION_MARK, type RiderStart } from "./rider-start.ts";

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
  /** The marks of his cards: the draw pile, then the hand, and then the recycle pile up to `cardCount`. */
  cards = new Uint8Array(0);
  drawPileSize = 0;
  handSize = 0;
  cardCount = 0;
  isBidder = false;
  /** The marks of the cards that he has bid. */
  bids: readonly number[] = [];
  traitSpent = false;
  boostSettled = false;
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
  }

  reset(start: RiderStart, { square, lane }: Place): void {
    const { drawPile, hand, recycled } = start;
    this.square = square;
    this.lane = lane;
    this.down = start.down;
    this.value = start.value;
    this.isBidder = start.isBidder;
    this.bids = start.bids;
    this.traitSpent = start.traitSpent;
    this.boostSettled = start.boostSettled;
    this.finishRound = 0;
    // He gains no more cards than he plays or bids, and up to two of those may be on the table already.
    const room = drawPile.length + hand.length + recycled.length + 2;
    if (this.cards.length < room) this.cards = new Uint8Array(room);
    this.drawPileSize = drawPile.length;
    this.handSize = hand.length;
    this.cardCount = 0;
    for (const mark of drawPile) this.recycle(mark);
    for (const mark of hand) this.recycle(mark);
    for (const mark of recycled) this.recycle(mark);
  }

  worthOf(mark: number): number {
    return mark === EXHAUSTION_MARK ? this.exhaustionValue : mark;
  }

  /** The mark of a card in his hand, counted from 0. */
  inHand(index: number): number {
    return this.cards[this.drawPileSize + index] ?? 0;
  }

  /** Draws blind until he holds `size` cards, or all that he has. */
  fillHand(size: number): void {
    const { cards, cardCount } = this;
    const wanted = Math.min(size, cardCount);
    if (this.drawPileSize + this.handSize < wanted) {
      // A short draw pile goes into the hand whole, and the recycle pile takes its place.
      this.handSize += this.drawPileSize;
      this.drawPileSize = cardCount - this.handSize;
      for (let at = 0; at < Math.min(this.handSize, this.drawPileSize); at++)
        swap(cards, at, cardCount - 1 - at);
    }
    for (; this.handSize < wanted; this.handSize++)
      swap(cards, this.chance.below(this.drawPileSize), --this.drawPileSize);
  }

  recycleHand(): void {
    this.handSize = 0;
  }

  /** Takes a card out of his hand, recycles the rest, and gives its mark. */
  playCard(index: number): number {
    const mark = this.inHand(index);
    this.cards[this.drawPileSize + index] = this.cards[--this.cardCount] ?? 0;
    this.recycleHand();
    return mark;
  }

  /** Takes a card out of his hand, and keeps the rest. */
  discard(index: number): void {
    const last = this.handSize - 1;
    swap(this.cards, this.drawPileSize + index, this.drawPileSize + last);
    this.playCard(last);
    this.handSize = last;
  }

  recycle(mark: number): void {
    this.cards[this.cardCount++] = mark;
  }

  shuffle(): void {
    this.drawPileSize = this.cardCount;
  }

  /** The number of exhaustion cards that he would take into a tour's next stage. */
  exhaustionKept(): number {
    const held = this.cards.subarray(0, this.cardCount).filter((mark) => mark === EXHAUSTION_MARK).length;
    return Math.max(0, Math.ceil(held / 2) - Number(this.trait === "the-sheriff"));
  }
}
