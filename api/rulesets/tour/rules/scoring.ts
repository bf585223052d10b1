import type { LineKind } from "../../../../schema/tour/course.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import type { Award } from "../../../../schema/tour/state.ts";
import type { Race } from "./race.ts";

const POINTS: Readonly<Record<LineKind, readonly number[]>> = {
  sprint: [6, 4, 2],
  summit: [6, 4, 2],
  finish: [10, 8, 6, 4, 2, 1],
};

export function lineAt(race: Race, row: number): LineKind | undefined {
  const marker = race.course.rows.charAt(row);
  return marker === "S" ? "sprint" : marker === "M" ? "summit" : marker === "F" ? "finish" : undefined;
}

function placesTaken(race: Race, row: number): number {
  let taken = 0;
  for (const award of race.awards) if (award.row === row) taken++;
  return taken;
}

const NO_POINTS: readonly number[] = [];

/** What the places still open at a row pay, best first. */
export function pointsLeft(race: Race, row: number): readonly number[] {
  const line = lineAt(race, row);
  return line ? POINTS[line].slice(placesTaken(race, row)) : NO_POINTS;
}

/** What a rider gets by ending a move, or a fall, on a row. Every finisher gets a place, even one that pays nothing. */
export function awardsFor(race: Race, rider: Rider, endRow: number): Award[] {
  const awards: Award[] = [];
  for (let row = rider.furthestRow + 1; row <= endRow; row++) {
    const line = lineAt(race, row);
    if (!line) continue;
    const taken = placesTaken(race, row);
    const points = POINTS[line][taken] ?? 0;
    if (points > 0 || line === "finish")
      awards.push({ row, line, place: taken + 1, rider: rider.id, points });
  }
  return awards;
}
