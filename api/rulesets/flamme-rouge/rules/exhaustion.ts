import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import { isOccupied, isPastLine, type Occupancy, type Road } from "./road.ts";

/** Whether a rider takes an exhaustion card. Riders past the line take none, and still give shelter. */
export function isExposed(road: Road, occupancy: Occupancy, rider: Place): boolean {
  return !isPastLine(road, rider.square) && !isOccupied(occupancy, rider.square + 1);
}
