import type { Card, Role, Trait } from "../../../../schema/flamme-rouge/rider.ts";

export const EXHAUSTION = "e";
export const ATTACK = "a";
export const HAND_SIZE = 4;

const threeOfEach = (cards: Card[]): Card[] => cards.flatMap((card) => [card, card, card]);

export const DECKS: Readonly<Record<Role, readonly Card[]>> = {
  rouleur: threeOfEach(["3", "4", "5", "6", "7"]),
  sprinteur: threeOfEach(["2", "3", "4", "5", "9"]),
};

/** An Attack is worth 2 or 9, depending on the rider's position, so this function gives it a value between the two. */
export function worth(card: Card, trait: Trait | null = null): number {
  if (card === ATTACK) return 5;
  if (card !== EXHAUSTION) return Number(card);
  return trait === "monsieur-chrono" ? 3 : 2;
}

const CARD_ORDER: readonly Card[] = [EXHAUSTION, "2", "3", "4", "5", "6", "7", "9", ATTACK];

/** Sorts cards lowest first, with exhaustion before a plain 2 and an Attack last. Every pile is kept sorted, and thus has no order to leak. */
export function sorted(cards: readonly Card[]): Card[] {
  const pile: Card[] = [];
  for (const kind of CARD_ORDER) for (const card of cards) if (card === kind) pile.push(card);
  return pile;
}

/** Gives the pile without one copy of each card taken. */
export function without(pile: readonly Card[], taken: readonly Card[]): Card[] {
  const rest = [...pile];
  for (const card of taken) {
    if (!rest.includes(card)) throw new Error("Took a card that is not in the pile.");
    rest.splice(rest.indexOf(card), 1);
  }
  return rest;
}
