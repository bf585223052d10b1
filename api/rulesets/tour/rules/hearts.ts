import type { Heart } from "../../../../schema/tour/rider.ts";
import type { WeatherKind } from "../../../../schema/tour/weather.ts";

const RECOVERED: Readonly<Record<Heart, Heart>> = { red: "yellow", yellow: "green", green: "green" };
const WORSENED: Readonly<Record<Heart, Heart>> = { green: "yellow", yellow: "red", red: "green" };

/** Resilience stops at 0, where a rider has cracked. */
export const loseResilience = (resilience: number): number => Math.max(0, resilience - 1);

/**
 * A round in shelter eases the heart a step. A round in the wind strains it, and a step past red costs resilience.
 * Heat stops the one, and a tailwind the other.
 */
export function afterRound(
  heart: Heart,
  resilience: number,
  sheltered: boolean,
  weather: WeatherKind,
): { heart: Heart; resilience: number } {
  if (weather === (sheltered ? "heat" : "tailwind")) return { heart, resilience };
  if (sheltered) return { heart: RECOVERED[heart], resilience };
  return { heart: WORSENED[heart], resilience: heart === "red" ? loseResilience(resilience) : resilience };
}
