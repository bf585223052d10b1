import type { Trait } from "./rider.ts";

const BOOST = "Once a stage, after the reveal, he adds 1 to his card.";

export const TRAITS: Readonly<Record<Trait, { name: string; effect: string }>> = {
  "the-professor": { name: "The Professor", effect: "Once a stage, he recycles his hand and draws again." },
  "the-tashkent-terror": {
    name: "The Tashkent Terror",
    effect: "Once a stage, he throws out an exhaustion card from his hand and draws another card.",
  },
  "the-cannibal": { name: "The Cannibal", effect: BOOST },
  "the-badger": { name: "The Badger", effect: BOOST },
  "the-sheriff": { name: "The Sheriff", effect: "He sheds one more exhaustion card between stages." },
  "monsieur-chrono": { name: "Monsieur Chrono", effect: "His exhaustion cards are worth 3." },
  "il-pirata": { name: "Il Pirata", effect: "An ascent holds him to 6, not 5." },
  campionissimo: { name: "Campionissimo", effect: "Other teams get no slipstream from him." },
};
