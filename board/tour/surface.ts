import type { Course, Terrain } from "../../schema/tour/course.ts";
import { transformTo } from "../layout.ts";
import { type Markup, svg } from "../markup.ts";
import { ASPHALT, drawCaption, INK, KERB } from "../scenery.ts";
import {
  coordinates,
  LANE_LETTERS,
  LANE_WIDTH,
  ROAD_WIDTH,
  type RoadShape,
  RUN_OUT,
  SPACE_LENGTH,
} from "./road-shape.ts";

// The road itself. It has no grid: each space has one mark painted at its middle, and the marks are what a player counts.

const TARMAC = "#d8d5cc";
const NAMED_EVERY = 5;
/** The road comes in from beyond the picture's edge, and leaves by the other. */
export const OVERRUN = 20;

export const LINE_FILLS: Readonly<Record<string, string>> = { S: "#7ccb7e", M: "#ec7563", F: "#fff" };

/** Each terrain's colour, and the mark on its spaces, as path data from a space's middle. */
const SURFACES: Readonly<Record<Terrain, { fill: string; ink: string; mark: string }>> = {
  flat: { fill: ASPHALT, ink: "#8d8a80", mark: "m-1 0a1 1 0 1 0 0-.1" },
  uphill: { fill: "#f3cfbe", ink: "#c2664e", mark: "m-4 3l4-6l4 6zl4-3l4 3" },
  downhill: { fill: "#cfe0dc", ink: "#4f8a94", mark: "m-6-5l5 5l-6 3m8-7l5 5l-6 3" },
  final: { fill: "#b3d9f2", ink: "#4f8cba", mark: "m-1 0a1 1 0 1 0 0-.1" },
};

/** A row's colour, which the profile and the mail use too. */
export function fillOf({ rows, terrain }: Course, row: number): string {
  const marker = rows.charAt(row);
  if (marker === "F") return "#6fb0e0";
  return marker === "g" ? "#b9b7b2" : (LINE_FILLS[marker] ?? SURFACES[terrain[row] ?? "flat"].fill);
}

function drawColours(shape: RoadShape, course: Course): Markup[] {
  const fills = course.terrain.map((_, row) => fillOf(course, row));
  return fills.flatMap((fill, row) => {
    if (fill === ASPHALT || fill === fills[row - 1]) return [];
    const end = fills.findIndex((other, later) => later > row && other !== fill);
    return svg`<path d="${shape.spaces(row, end < 0 ? fills.length : end)}" fill="${fill}"/>`;
  });
}

/** A line's spaces carry its letter, and those of every fifth row their names. */
function drawMarks({ at }: RoadShape, { rows, terrain }: Course, row: number): Markup {
  const marker = rows.charAt(row);
  const { ink, mark } = SURFACES[terrain[row] ?? "flat"];
  const middles = Array.from(LANE_LETTERS, (_, lane) => at(row, lane));
  if (marker in LINE_FILLS)
    return svg`${middles.map((middle) => svg`<text transform="${transformTo(middle)}" y="8" font-size="22" fill="${INK}" fill-opacity=".6">${marker}</text>`)}`;
  if (row % NAMED_EVERY === 0)
    return svg`${middles.map((middle, lane) => svg`<text transform="${transformTo(middle)}" y="5" font-size="15" fill="${INK}" fill-opacity=".62">${LANE_LETTERS.charAt(lane)}${row}</text>`)}`;
  return svg`<path d="${middles.map((middle) => `M${coordinates(middle)}${mark}`)}" fill="none" stroke="${ink}" stroke-width="2.4"/>`;
}

function drawFinish(shape: RoadShape, row: number): Markup {
  const side = LANE_WIDTH / 4;
  const squares = Array.from(LANE_LETTERS, (_, lane) => {
    const { x, y } = shape.at(row, lane);
    return Array.from({ length: 8 }, (_, index) => {
      const down = index >> 1;
      const left = x + (((index % 2) * 2 + (down % 2) - 2) * SPACE_LENGTH) / 4;
      return `M${coordinates({ x: left, y: y + (down - 2) * side })}h${SPACE_LENGTH / 4}v${side}h${-SPACE_LENGTH / 4}z`;
    });
  });
  return svg`<path d="${shape.spaces(row, row + 1)}" fill="#fff"/><path d="${squares}" fill="${KERB}"/>`;
}

/** `weather` lies on the road, under its marks. */
export function drawSurface(shape: RoadShape, course: Course, weather: Markup): Markup {
  const finish = course.rows.length - 1;
  const [from, to] = [-OVERRUN, finish + RUN_OUT + OVERRUN];
  const rows = Array.from({ length: finish }, (_, row) => row);
  return svg`<path d="${shape.strip(from, to, -6, ROAD_WIDTH + 7)}" fill="${KERB}"/><path d="${shape.strip(from, to, -3, ROAD_WIDTH + 3)}" fill="#fff"/>
<path d="${shape.strip(from, to, 0, ROAD_WIDTH)}" fill="${TARMAC}"/>${drawColours(shape, course)}
<path d="${shape.line(from, to, ROAD_WIDTH / 2)}" fill="none" stroke="#fff" stroke-width="2.5" stroke-dasharray="24 20"/>
<g stroke-linecap="round" stroke-linejoin="round">${weather}${rows.map((row) => drawMarks(shape, course, row))}</g>${drawFinish(shape, finish)}
${[...rows, finish].map((row) => drawCaption(shape.point(row + 1, ROAD_WIDTH + 17), row))}`;
}
