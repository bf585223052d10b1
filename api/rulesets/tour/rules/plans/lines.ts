import type { LineKind } from "../../../../../schema/tour/course.ts";
import type { Rider } from "../../../../../schema/tour/rider.ts";
import { isOnRoad, type Race } from "../race.ts";
import { lineAt, pointsLeft } from "../scoring.ts";

export interface Line {
  row: number;
  kind: LineKind;
  /** The number of places at it that still pay. */
  places: number;
}

/** The lines ahead of a rider that have points left, the nearest first. */
export function linesAhead(race: Race, rider: Rider): Line[] {
  const lines: Line[] = [];
  for (let row = rider.furthestRow + 1; row < race.course.rows.length; row++) {
    const kind = lineAt(race, row);
    const places = kind ? pointsLeft(race, row).length : 0;
    if (kind && places > 0) lines.push({ row, kind, places });
  }
  return lines;
}

export const nameOfLine = ({ kind, row }: Pick<Line, "kind" | "row">): string =>
  kind === "finish" ? "the finish" : `the ${kind} at row ${row}`;

/** A rival who is further ahead than this many rows will be over a near line first. */
const OUT_OF_REACH = 4;
/** Of the rows that are left to a line, the share by which a gap can still close. */
const GAP_CLOSED_PER_ROW = 0.2;

/** Whether a line has a paying place left once the riders who are out of this rider's reach have taken theirs. */
export function isInReach(race: Race, rider: Rider, { row, places }: Line): boolean {
  const lastRowInReach = rider.furthestRow + OUT_OF_REACH + GAP_CLOSED_PER_ROW * (row - rider.furthestRow);
  const outOfReach = race.riders.filter(
    (other) => isOnRoad(other) && other.furthestRow < row && other.furthestRow > lastRowInReach,
  );
  return outOfReach.length < places;
}
