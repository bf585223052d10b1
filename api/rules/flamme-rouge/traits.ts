import type { Trait } from "../../../schema/flamme-rouge/rider.ts";

export const TRAITS: readonly { id: Trait; name: string }[] = [
  { id: "the-professor", name: "The Professor" },
  { id: "the-tashkent-terror", name: "The Tashkent Terror" },
  { id: "the-cannibal", name: "The Cannibal" },
  { id: "the-badger", name: "The Badger" },
  { id: "the-sheriff", name: "The Sheriff" },
  { id: "monsieur-chrono", name: "Monsieur Chrono" },
  { id: "il-pirata", name: "Il Pirata" },
  { id: "campionissimo", name: "Campionissimo" },
];
