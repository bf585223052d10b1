import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Trait } from "../../../../schema/flamme-rouge/rider.ts";

// How `steady` picks a trait and uses it. Imagined riders use theirs in the same way.

export type TraitChoice = Extract<Decision, { kind: "trait" }>["choices"][number];

/** The traits in order of preference, the best first. */
const FAVOURITE_TRAITS: readonly Trait[] = [
  "monsieur-chrono",
  "the-cannibal",
  "the-badger",
  "il-pirata",
  "the-professor",
  "the-tashkent-terror",
  "campionissimo",
  "the-sheriff",
];
const REDRAW_WITHIN = 14;

export const favouriteOf = (traits: readonly Trait[]): Trait | null =>
  FAVOURITE_TRAITS.find((trait) => traits.includes(trait)) ?? null;

/** Sorts choices of trait, the favourite first. The Sprinteur has the 9s, and so the most to gain. */
export function byPreference(a: TraitChoice, b: TraitChoice): number {
  const rank = ({ id, data }: TraitChoice): number =>
    FAVOURITE_TRAITS.indexOf(data.trait) + (id.startsWith("s") ? 0 : 0.5);
  return rank(a) - rank(b);
}

/** The Professor redraws near the line, if he has a card elsewhere that is higher by 2 than any in hand. */
export function wantsRedraw(squaresToGo: number, bestInHand: number, bestLeft: number): boolean {
  return squaresToGo <= REDRAW_WITHIN && bestLeft >= bestInHand + 2;
}
