import type { WeatherBand } from "./layout.ts";
import { type Markup, svg } from "./markup.ts";

// How the kinds of weather that several rulesets have are drawn.

export interface WeatherLook extends Pick<WeatherBand, "fill" | "icon"> {
  /** The colour of `streak`, and of whatever the weather tints. */
  ink: string;
  /** Path data for what is scattered over its stretch. */
  streak: string;
}

/** The arrows point the way that each wind blows, on a road that runs to the right. The crosswind comes from the riders' left. */
export const WINDS: Readonly<Record<"headwind" | "tailwind" | "crosswind", WeatherLook>> = {
  headwind: {
    fill: "#d9cdee",
    ink: "#6b4fa8",
    icon: "M9 0H-9l5-5m-5 5l5 5M2-5h6M2 5h6",
    streak: "m17 0q-8-4-16 0t-16 0l6-3m-6 3l4 5",
  },
  tailwind: {
    fill: "#bfe8d2",
    ink: "#1d8a5c",
    icon: "M-9 0H9L4-5m5 5L4 5M-2-5h-6M-2 5h-6",
    streak: "m-17 0q8-4 16 0t16 0l-6-3m6 3l-4 5",
  },
  crosswind: {
    fill: "#f3cfe2",
    ink: "#b0407e",
    icon: "M5-8L-4 8l-1.5-6.5M-4 8l6.5-2M-2-7l-2.5 4.5M8-3L5.5 1.5",
    streak: "m7-12q-7 4-7 12t-7 12l1-6m-1 6l6 0",
  },
};

export const RAIN: WeatherLook = {
  fill: "#bccbdc",
  ink: "#2f5586",
  icon: "M-5 2a3.5 3.5 0 0 1-.5-7a5.5 5.5 0 0 1 10.5 0a3.5 3.5 0 0 1 0 7zM-4 5.5l-1 3M1 5.5l-1 3M6 5.5l-1 3",
  streak: "m-7-9l-3 8m13-11l-3 8m-1 5l-3 8m13-11l-3 8",
};

/** Draws a streak at each of `starts`, which are coordinates such as "4 20". */
export const drawStreaks = (starts: readonly string[], { streak, ink }: WeatherLook): Markup =>
  svg`<path d="${starts.map((start) => `M${start}${streak}`)}" fill="none" stroke="${ink}" stroke-opacity=".55" stroke-width="1.6" stroke-linecap="round"/>`;
