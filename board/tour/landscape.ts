import type { Course } from "../../schema/tour/course.ts";
import { type Point, toTenths } from "../layout.ts";
import { type Markup, svg } from "../markup.ts";
import { drawKite, drawPeak, drawTree, fitted, INK, KERB, LAND, seededRandom } from "../scenery.ts";
import { coordinates, ROAD_WIDTH, type RoadShape, RUN_OUT } from "./road-shape.ts";
import { LINE_FILLS, OVERRUN } from "./surface.ts";

// What lies beside the road: the land under the sky, trees and peaks, crowds, and a sign at each line.

const HORIZON = -20;
/** Further than any camera sees above or below the road. */
export const FAR = 900;
const SIGNS: Readonly<Record<string, string>> = { S: "SPRINT", M: "SUMMIT", F: "FINISH" };
const CROWD_COLOURS = ["#d7262c", "#1f6fae", "#f2b600", "#fff"];
const FANS_PER_ROW = 4;

function drawSign({ x, y }: Point, text: string, fill: string): Markup {
  return svg`<g transform="translate(${toTenths(x)} ${toTenths(y)})"><path class="post" d="M-24 0v-26M24 0v-26" stroke="${KERB}" stroke-width="2.5"/>
<rect x="-34" y="-48" width="68" height="24" rx="4" fill="${fill}" stroke="${KERB}" stroke-width="1.5"/><text y="-29.5" font-size="19" ${fitted(text, 9)} fill="${INK}">${text}</text></g>`;
}

/** Fans line the final kilometre, and gather before each line. */
function drawCrowds({ point }: RoadShape, { rows }: Course): Markup {
  const fans = Array.from({ length: (rows.length + 3) * FANS_PER_ROW }, (_, fan) => fan)
    .filter((fan) => {
      const row = Math.min(Math.floor(fan / FANS_PER_ROW), rows.length - 1);
      return /^k|[SMF]/.test(rows.slice(row, row + 2)) && seededRandom(fan) < 0.85;
    })
    .map((fan) => `M${coordinates(point(fan / FANS_PER_ROW, -11 - 4 * seededRandom(fan + 0.5)))}`);
  const shirts = CROWD_COLOURS.map(
    (colour, index) =>
      svg`<path d="${fans.map((feet, fan) => ((fan + (fan >> 2)) % CROWD_COLOURS.length === index ? `${feet}v-5` : ""))}" stroke="${colour}" stroke-width="7"/>`,
  );
  return svg`<g stroke-linecap="round">${shirts}<path d="${fans.map((feet) => `${feet}m0-11v-.1`)}" stroke="#b9805a" stroke-width="5.5"/></g>`;
}

export function drawLand(shape: RoadShape, { rows, terrain }: Course): Markup {
  const [from, to] = [-OVERRUN, rows.length + RUN_OUT + OVERRUN];
  const peaks = terrain.map((kind, row) => {
    const size = 1.1 + seededRandom(row + 1);
    return (kind === "uphill" || kind === "downhill") && row % 2 === 0
      ? drawPeak(shape.point(row + seededRandom(row), HORIZON + 7 - 12 * size), size)
      : null;
  });
  const trees = terrain.map((kind, row) => {
    const chance = seededRandom(row + 1);
    return kind === "flat" && chance < 0.4
      ? drawTree(shape.point(row + chance, HORIZON - 3 - 12 * chance), 0.9 + chance)
      : null;
  });
  return svg`${peaks}<path class="land" d="${shape.strip(from, to, HORIZON, FAR)}" fill="${LAND}"/>
<path d="${shape.strip(from, to, ROAD_WIDTH + 30, FAR)}" fill="#3d6b2a" fill-opacity=".16"/>${trees}`;
}

export function drawLandmarks(shape: RoadShape, course: Course): Markup {
  const { rows } = course;
  const signs = Array.from(rows, (marker, row) => {
    const text = SIGNS[marker];
    return text ? drawSign(shape.point(row + 0.5, -6), text, LINE_FILLS[marker] ?? "") : null;
  });
  const kilometre = rows.indexOf("k");
  // A summit's sign may stand just before the final kilometre, and the finish's just after a short one.
  const kite = kilometre + (rows.charAt(kilometre - 1) in SIGNS ? 1.4 : 0);
  const hasRoom = rows.length - kite > 3.5;
  const kilometreSign = svg`${drawSign(shape.point(kite + 0.5, -6), "1 KM", "#b3d9f2")}${drawKite(shape.point(kite + 1.32, -38))}`;
  return svg`${drawCrowds(shape, course)}${hasRoom ? kilometreSign : null}${signs}`;
}
