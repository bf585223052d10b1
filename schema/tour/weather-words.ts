import type { Weather, WeatherKind } from "./weather.ts";

// This file imports only types, so the page can use it without bundling zod.

/** Each kind's name, and what it does to a rider. */
export const WEATHER_WORDS: Readonly<Record<WeatherKind, { name: string; effect: string }>> = {
  fair: { name: "Fair", effect: "no effect" },
  headwind: { name: "Headwind", effect: "a rider with no slipstream goes 1 step less" },
  tailwind: { name: "Tailwind", effect: "riding with no shelter does not strain the heart" },
  crosswind: {
    name: "Crosswind",
    effect: "the slipstream comes from the rider ahead on the left, so lane a has none",
  },
  rain: { name: "Rain", effect: "a barge crashes one time in three, twice as often as usual" },
  heat: { name: "Heat", effect: "a heart does not recover in shelter" },
};

export function describeStretch({ kind, from, to }: Weather[number]): string {
  const { name, effect } = WEATHER_WORDS[kind];
  return `${name} on rows ${from} to ${to}${kind === "fair" ? "" : `: ${effect}`}.`;
}
