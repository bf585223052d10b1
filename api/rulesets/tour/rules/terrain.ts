import type { Terrain } from "../../../../schema/tour/course.ts";

/** Each row's terrain, which follows from the markers before and after it. */
export function terrainOf(rows: string): Terrain[] {
  const nextMarker = (row: number, marker: RegExp): string | undefined =>
    marker.exec(rows.slice(row + 1))?.[0];
  let terrain: Terrain = "flat";
  return Array.from(rows, (marker, row) => {
    if (rows[row - 1] === "M") terrain = nextMarker(row - 1, /[^.]/) === "S" ? "flat" : "downhill";
    if (marker === "g") terrain = nextMarker(row, /[SMF]/) === "M" ? "uphill" : "flat";
    if (marker === "k") terrain = "final";
    return terrain;
  });
}
