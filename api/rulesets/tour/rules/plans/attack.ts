import type { Course } from "../../../../../schema/tour/course.ts";
import type { Attack } from "../../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../../schema/tour/rider.ts";
import { riderOf } from "../../../common/riders.ts";
import { hasCracked, isOnRoad, type Race, riderRow, spotOf } from "../race.ts";
import { distanceOf } from "../road.ts";

// A named moment: the rider saves his break-aways for it, and from then on makes one whenever he can.

const ROWS_OFFERED = 4;
const ROWS_BETWEEN_OFFERS = 10;

/** The first and last rows of a course's last climb; null if it has none. */
export function lastClimb({ terrain }: Course): { from: number; to: number } | null {
  const to = terrain.lastIndexOf("uphill");
  return to < 0
    ? null
    : { from: terrain.findLastIndex((kind, row) => row < to && kind !== "uphill") + 1, to };
}

/** The first row from which an attack can be made. */
export function startOf(course: Course, { moment, row }: Attack): number {
  return (moment === "last-climb" ? lastClimb(course)?.from : row) ?? 0;
}

/** Whether a rider has a break-away left that the road from this row on would let him make. */
export function canBreakFrom({ terrain }: Course, rider: Rider, row: number): boolean {
  const { power, mountain } = rider.ratings;
  return (
    !hasCracked(rider) &&
    ((power > 0 && terrain.includes("flat", row)) || (mountain > 0 && terrain.includes("uphill", row)))
  );
}

/** A few rows ahead to offer for an attack: the foot of each climb, and round numbers on the flat. */
export function rowsToAttackAt({ course: { terrain } }: Race, rider: Rider): number[] {
  const isOffered = (row: number): boolean =>
    terrain[row] === "uphill"
      ? terrain[row - 1] !== "uphill"
      : terrain[row] === "flat" && row % ROWS_BETWEEN_OFFERS === 0;
  return [...terrain.keys()]
    .filter((row) => row > rider.furthestRow && isOffered(row))
    .slice(0, ROWS_OFFERED);
}

/** A rival who is more than this many rows ahead has got away, however he did it. */
const GOT_AWAY = 3;

/** Whether a rider's moment has come. It is `over` when the rival whom he marks has left the road. */
export function momentOf(race: Race, rider: Rider, attack: Attack): "waiting" | "now" | "over" {
  if (attack.rival === null) return riderRow(rider) >= startOf(race.course, attack) ? "now" : "waiting";
  const rival = riderOf(race, attack.rival);
  if (!isOnRoad(rival)) return "over";
  const gap = distanceOf(spotOf(rival)) - distanceOf(spotOf(rider));
  return rival.down === 0 && gap > (rival.lastMove?.effort === "break" ? 1 : GOT_AWAY) ? "now" : "waiting";
}
