import type { WeatherKind } from "../../../../schema/tour/weather.ts";
import { inFrontOf, laneOf, type Spot, stepInto, stepsFrom } from "./road.ts";

// `upright` holds the spaces of the riders who are not down: a fallen rider gives neither slipstream nor shelter.

/** The space whose rider gives this one a slipstream. In a crosswind that is ahead on the left, so lane a has none. */
export function towingSpot(spot: Spot, weather: WeatherKind): Spot | null {
  if (weather !== "crosswind") return inFrontOf(spot);
  return laneOf(spot) > 0 ? stepInto(spot, laneOf(spot) - 1) : null;
}

export function hasSlipstream(upright: ReadonlySet<Spot>, spot: Spot, weather: WeatherKind): boolean {
  const towing = towingSpot(spot, weather);
  return towing !== null && upright.has(towing);
}

export function isSheltered(upright: ReadonlySet<Spot>, spot: Spot): boolean {
  return stepsFrom(spot).some((ahead) => upright.has(ahead));
}
