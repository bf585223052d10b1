import type { View } from "../../schema/tour/contract.ts";
import type { Course, Terrain } from "../../schema/tour/course.ts";
import type { Rider } from "../../schema/tour/rider.ts";
import { inkOn, type Markup, svg } from "../markup.ts";

const LANES = "abcd";
const SPACE = 30;
const LANE = 19;
/** Room above each stretch of road for its row numbers, and to its left for the lanes' letters. */
const CAPTION = 19;
const MARGIN = 14;
const STRETCH = CAPTION + LANES.length * LANE;
const PROFILE = 56;
const FEWEST_COLUMNS = 8;
const QUIET = "#5c5a55";

export const MARKERS: Readonly<Record<string, { name: string; fill: string }>> = {
  ".": { name: "Road", fill: "#ebe8e1" },
  g: { name: "The slope changes", fill: "#b5b3ae" },
  S: { name: "Sprint line", fill: "#9fd69b" },
  M: { name: "Summit line", fill: "#f0a394" },
  k: { name: "Final kilometre", fill: "#b3d7f2" },
  F: { name: "Finish line", fill: "#6fa8d6" },
};

export const SLOPES: Readonly<Record<Terrain, { rise: number; mark: string }>> = {
  flat: { rise: 0, mark: "" },
  uphill: { rise: 1, mark: "↗" },
  downhill: { rise: -1, mark: "↘" },
  final: { rise: 0, mark: "" },
};

/** The road runs left to right and wraps like text, so the left-hand lane is the top one. */
function corner(columns: number, row: number, lane: number): { x: number; y: number } {
  return {
    x: MARGIN + ((row % columns) + (lane % 2) / 2) * SPACE,
    y: PROFILE + Math.floor(row / columns) * STRETCH + CAPTION + lane * LANE,
  };
}

function drawRow(columns: number, course: Course, row: number): Markup {
  const marker = course.rows.charAt(row);
  const top = corner(columns, row, 0);
  const { mark } = SLOPES[course.terrain[row] ?? "flat"];
  const spaces = Array.from(LANES, (letter, lane) => {
    const { x, y } = corner(columns, row, lane);
    return svg`<rect x="${x}" y="${y}" width="${SPACE}" height="${LANE}" fill="${MARKERS[marker]?.fill ?? "none"}" stroke="#fff" stroke-width="2"/>
      ${row % columns === 0 ? svg`<text x="${MARGIN / 2}" y="${y + 13}">${letter}</text>` : null}`;
  });
  return svg`<text x="${top.x + SPACE / 2}" y="${top.y - 4}">${"SMF".includes(marker) ? `${marker}·${row}` : `${row}${mark}`}</text>${spaces}`;
}

/** The whole stage from the side, with its lines and a dot for each rider. */
function drawProfile(view: View, width: number): Markup {
  const { course, riders } = view.state;
  let height = 0;
  const heights = course.terrain.map((terrain) => {
    height += SLOPES[terrain].rise;
    return height;
  });
  const lowest = Math.min(...heights);
  const scale = Math.min(3, (PROFILE - 26) / (Math.max(...heights) - lowest || 1));
  const x = (row: number): number => Math.round(MARGIN + (row * (width - 2 * MARGIN)) / (heights.length - 1));
  const y = (row: number): number => Math.round(PROFILE - 10 - ((heights[row] ?? 0) - lowest) * scale);
  const outline = heights.map((_, row) => `L${x(row)} ${y(row)}`).join("");
  return svg`<g data-profile="">
    <path d="M${MARGIN} ${PROFILE - 2}${outline}V${PROFILE - 2}z" fill="#ebe8e1" stroke="${QUIET}"/>
    ${Array.from(course.rows, (marker, row) => ("SMF".includes(marker) ? svg`<text x="${x(row)}" y="${y(row) - 5}">${marker}</text>` : null))}
    ${riders.map(({ space, seat }) => {
      const row = Number(space?.slice(1));
      return space
        ? svg`<circle cx="${x(row)}" cy="${y(row)}" r="3" fill="${view.seats[seat]?.colour ?? QUIET}"/>`
        : null;
    })}
  </g>`;
}

/** A fallen rider points backwards, and the rider whose move it is has a black outline. */
function drawRider(columns: number, view: View, { id, name, bib, seat, space, down }: Rider): Markup | null {
  if (!space) return null;
  const { colour = QUIET, name: manager = "" } = view.seats[seat] ?? {};
  const { x, y } = corner(columns, Number(space.slice(1)), LANES.indexOf(space.charAt(0)));
  const moving = view.state.format.pace === "turns" && view.state.toMove[0] === id;
  return svg`<g transform="translate(${x + SPACE / 2} ${y + LANE / 2})" data-rider="${id}">
    <title>${name} (${manager}), ${down > 0 ? "down on " : ""}${space}</title>
    <path d="M-13-8h20l7 8l-7 8h-20z" transform="scale(${down > 0 ? -1 : 1} 1)" fill="${colour}" stroke="${moving ? "#000" : "#fff"}" stroke-width="${moving ? 3 : 1}"/>
    <text x="-1" y="4" font-weight="bold" fill="${inkOn(colour)}">${bib}</text>
  </g>`;
}

export function drawBoard(view: View, width = 860): Markup {
  const { course, riders } = view.state;
  const rows = course.rows.length;
  const columns = Math.min(rows, Math.max(FEWEST_COLUMNS, Math.floor((width - MARGIN) / SPACE - 0.5)));
  const wide = MARGIN + (columns + 0.5) * SPACE;
  const high = PROFILE + Math.ceil(rows / columns) * STRETCH + 4;
  const places = riders.flatMap(({ name, space }) => (space ? ` ${name} on ${space}.` : []));
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${wide}" height="${high}" viewBox="0 0 ${wide} ${high}" role="img" aria-label="The road of ${course.name}.${places}" font-family="system-ui, sans-serif" font-size="11" fill="${QUIET}" text-anchor="middle">
    <rect width="${wide}" height="${high}" fill="#fff"/>
    ${drawProfile(view, wide)}
    ${course.terrain.map((_, row) => drawRow(columns, course, row))}
    ${riders.map((rider) => drawRider(columns, view, rider))}
  </svg>`;
}
