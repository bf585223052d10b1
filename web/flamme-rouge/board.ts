import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Course } from "../../schema/flamme-rouge/course.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { type Markup, svg } from "../markup.ts";

const SQUARE = 32;
const LANE = 26;
/** Room above each row for the squares' numbers. */
const CAPTION = 20;
const MARGIN = 6;
const FEWEST_COLUMNS = 8;

/** Slopes carry a mark as well as a colour. */
export const TERRAINS: Readonly<Record<string, { name: string; fill: string; mark: string | null }>> = {
  S: { name: "Start", fill: "#fbeaa8", mark: null },
  ".": { name: "Flat", fill: "#e4e1da", mark: null },
  A: { name: "Ascent", fill: "#f3b5a6", mark: "↗" },
  D: { name: "Descent", fill: "#b3d7f2", mark: "↘" },
  F: { name: "Finish", fill: "#bfe3bd", mark: null },
};

/** The road runs left to right and wraps like text, so the right-hand lane is the lowest. */
interface Layout {
  columns: number;
  rowHeight: number;
}

function corner({ columns, rowHeight }: Layout, square: number, lane: number): { x: number; y: number } {
  const row = Math.floor(square / columns);
  return { x: MARGIN + (square % columns) * SQUARE, y: (row + 1) * rowHeight - (lane + 1) * LANE };
}

function drawSquare(layout: Layout, course: Course, square: number): Markup {
  const terrain = TERRAINS[course.squares.charAt(square)];
  const lanes = course.lanes[square] ?? 0;
  const { x, y } = corner(layout, square, lanes - 1);
  const height = lanes * LANE;
  const middle = x + SQUARE / 2;
  return svg`<rect x="${x}" y="${y}" width="${SQUARE}" height="${height}" fill="${terrain?.fill ?? "none"}" stroke="#fff" stroke-width="2"/>
    <text x="${middle}" y="${y - 4}" font-size="11" fill="#5c5a55">${square}</text>
    ${terrain?.mark ? svg`<text x="${middle}" y="${y + height / 2 + 6}" font-size="17" fill="#5c5a55">${terrain.mark}</text>` : null}`;
}

function drawFinishLine(layout: Layout, course: Course): Markup {
  const square = course.squares.indexOf("F");
  const lanes = course.lanes[square] ?? 0;
  const { x, y } = corner(layout, square, lanes - 1);
  return svg`<path d="M${x} ${y}v${lanes * LANE}" stroke="#111" stroke-width="4" stroke-dasharray="4"/>`;
}

/** A Rouleur is round and a Sprinteur pointed. Each bears his team's letter, so colour is not the only clue. */
function drawRider(layout: Layout, view: View, rider: RiderView): Markup | null {
  if (!rider.place) return null;
  const seat = view.seats[rider.seat];
  const { x, y } = corner(layout, rider.place.square, rider.place.lane);
  const shape =
    rider.role === "rouleur" ? "M-2-11a11 11 0 0 0 0 22h4a11 11 0 0 0 0-22z" : "M-13-11h18l10 11l-10 11h-18z";
  return svg`<g transform="translate(${x + SQUARE / 2} ${y + LANE / 2})" data-rider="${rider.id}">
    <title>${rider.name} (${seat?.name ?? ""}), square ${rider.place.square}</title>
    <path d="${shape}" fill="${seat?.colour ?? "#000"}" stroke="#fff"/>
    <text x="-0.5" y="4.5" font-size="12" font-weight="bold" fill="#fff">${rider.letter.toUpperCase()}${rider.role.charAt(0)}</text>
  </g>`;
}

export function drawBoard(view: View, width = 860): Markup {
  const { course, riders } = view.state;
  const squares = course.squares.length;
  const fitting = Math.max(FEWEST_COLUMNS, Math.floor((width - 2 * MARGIN) / SQUARE));
  const layout = {
    columns: Math.min(squares, fitting),
    rowHeight: CAPTION + Math.max(...course.lanes) * LANE,
  };
  const wide = layout.columns * SQUARE + 2 * MARGIN;
  const high = Math.ceil(squares / layout.columns) * layout.rowHeight + MARGIN;
  const places = riders.flatMap(({ name, place }) => (place ? ` ${name} on square ${place.square}.` : []));
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${wide}" height="${high}" viewBox="0 0 ${wide} ${high}" role="img" aria-label="The road of ${course.name}.${places}" font-family="system-ui, sans-serif" text-anchor="middle">
    <rect width="${wide}" height="${high}" fill="#fff"/>
    ${course.lanes.map((_, square) => drawSquare(layout, course, square))}
    ${drawFinishLine(layout, course)}
    ${riders.map((rider) => drawRider(layout, view, rider))}
  </svg>`;
}
