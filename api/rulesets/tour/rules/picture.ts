import { isOnRoad, type Race, riderRow } from "./race.ts";
import { LANES } from "./road.ts";

const CELL_WIDTH = 4;
const ROWS_AHEAD = 8;

/**
 * The road as text, from the last rider to a little ahead of the first, riding left to right:
 * row numbers with their markers, and then the four staggered lanes with each rider's bib. A fallen rider's bib is in lower case.
 * With weather, a last line gives each kind and its rows.
 */
export function makePicture(race: Pick<Race, "course" | "riders" | "weather">): string {
  const riders = race.riders.filter(isOnRoad);
  if (riders.length === 0) return "";
  const first = Math.min(...riders.map(riderRow));
  const last = Math.min(Math.max(...riders.map(riderRow)) + ROWS_AHEAD, race.course.rows.length - 1);
  const bibs = new Map(riders.map(({ space, bib, down }) => [space, down > 0 ? bib.toLowerCase() : bib]));
  const line = (start: string, cell: (row: number) => string): string =>
    (
      start +
      Array.from({ length: last - first + 1 }, (_, index) => cell(first + index).padEnd(CELL_WIDTH)).join("")
    ).trimEnd();
  const stretches = race.weather.map(({ kind, from, to }) => `${kind} ${from}-${to}`);
  return [
    line("  ", (row) => `${row}${race.course.rows.charAt(row).replace(".", "")}`),
    ...Array.from(LANES, (lane, index) =>
      line(lane.padEnd(index % 2 ? 2 + CELL_WIDTH / 2 : 2), (row) => bibs.get(`${lane}${row}`) ?? "."),
    ),
    ...(stretches.length > 0 ? [`Weather: ${stretches.join(", ")}`] : []),
  ].join("\n");
}
