import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { must } from "../../../platform/outcome.ts";
import { parseSpace, rowOf, type Spot } from "./road.ts";

/** The race as anyone can see it. Orders and bots work from this, so they know no more than a manager does. */
export type Race = Pick<StateView, "course" | "weather" | "round" | "riders" | "awards" | "toMove">;

export const isOnRoad = (rider: Rider): boolean => rider.space !== null;

/** Whether a rider has not crashed out, retired or been rested. */
export const isInRace = (rider: Rider): boolean =>
  rider.status !== "crashed-out" && rider.status !== "retired" && rider.status !== "resting";

export const hasCracked = (rider: Rider): boolean => rider.ratings.resilience === 0;

export const spotOf = (rider: Rider): Spot => parseSpace(must(rider.space, "a rider on the road"));

export const riderRow = (rider: Rider): number => rowOf(spotOf(rider));

export function occupiedSpots(race: Race): Set<Spot> {
  return new Set(race.riders.filter(isOnRoad).map(spotOf));
}

export function uprightSpots(race: Race): Set<Spot> {
  return new Set(race.riders.filter((rider) => isOnRoad(rider) && rider.down === 0).map(spotOf));
}
