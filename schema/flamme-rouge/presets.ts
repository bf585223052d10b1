import type { Preset } from "../common/presets.ts";

export const PRESETS: Preset[] = [
  {
    id: "first",
    label: "Who draws first? Name a rider, and each turn opens on his hand.",
    actions: [
      { id: "first-ask", label: "Ask me in each round" },
      { id: "first-r", label: "Always the Rouleur" },
      { id: "first-s", label: "Always the Sprinteur" },
    ],
  },
];
