import type { LineKind } from "../../../schema/tour/course.ts";
import type { Rider } from "../../../schema/tour/rider.ts";
import type { Award } from "../../../schema/tour/state.ts";
import type { Race } from "./race.ts";

const LINES: Readonly<Record<string, LineKind>> = { S: "sprint", M: "summit", F: "finish" };

const POINTS: Readonly<Record<LineKind, readonly number[]>> = {
  sprint: [6, 4, 2],
  summit: [6, 4, 2],
  finish: [10, 8, 6, 4, 2, 1],
};

export const lineAt = (race: Race, row: number): LineKind | undefined => LINES[race.course.rows.charAt(row)];

const placesTaken = (race: Race, row: number): number =>
  race.awards.filter((award) => award.row === row).length;

/** What the places still open at a row pay, best first. */
export function pointsLeft(race: Race, row: number): readonly number[] {
  const line = lineAt(race, row);
  return line ? POINTS[line].slice(placesTaken(race, row)) : [];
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
