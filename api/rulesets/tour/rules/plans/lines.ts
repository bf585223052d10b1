import type { LineKind } from "../../../../../schema/tour/course.ts";
import type { Rider } from "../../../../../schema/tour/rider.ts";
import type { Race } from "../race.ts";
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
