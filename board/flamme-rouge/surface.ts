import type { Course } from "../../schema/flamme-rouge/course.ts";
import { isTerrain, TERRAINS, type Terrain } from "../../schema/flamme-rouge/terrain.ts";
import { type Feature, toTenths } from "../layout.ts";
import { type Markup, svg } from "../markup.ts";
import { ASPHALT, drawChequers, drawChevron, drawIcon, INK, KERB } from "../scenery.ts";
import { LANE_WIDTH } from "./path.ts";
import { coordinates, type RoadShape, runsOf, squaresOf } from "./road-shape.ts";

// The road itself: its terrains, kerbs and markings.

interface Ground {
  fill: string;
  rise: number;
  /** Set for a terrain that the board's key explains. */
  feature?: Feature;
}

const COBBLES: Feature = {
  name: "Cobbles",
  effect: "nobody here gives or gets slipstream",
  fill: "#c2b299",
  icon: "M-8 1h7v6h-7zM2 1h7v6H2zM-3-8h7v6h-7z",
};
const STONE = "#e0d5c1";

const SUPPLY_ZONE: Feature = {
  name: "Supply zone",
  effect: `a card played from here counts as at least ${TERRAINS.Z.minimum}`,
  fill: "#a5e2dc",
  icon: "M-4 9V-3l2-3h4l2 3V9zM0-6v-3M-4 1h8",
};

const STAR = "M0-9l2.6 6l6.4.6l-4.8 4.3l1.4 6.4L0 5l-5.6 3.3l1.4-6.4L-9-2.4l6.4-.6z";
const BREAK_AWAY_FILL = "#ffc98a";

const FLAT: Ground = { fill: ASPHALT, rise: 0 };
const START_OR_FINISH: Ground = { fill: "#fbe79a", rise: 0 };

const GROUNDS: Readonly<Record<Terrain, Ground>> = {
  S: START_OR_FINISH,
  ".": FLAT,
  A: { fill: "#f5b4a2", rise: 1 },
  D: { fill: "#b3d9f2", rise: -1 },
  C: { fill: COBBLES.fill, rise: 0, feature: COBBLES },
  Z: { fill: SUPPLY_ZONE.fill, rise: 0, feature: SUPPLY_ZONE },
  F: START_OR_FINISH,
};

export const groundOf = (terrain: string): Ground => (isTerrain(terrain) ? GROUNDS[terrain] : FLAT);

/** The course's break-away square, if it has one. */
export function breakAwayOf({ breakAway }: Course): (Feature & { square: number; places: number })[] {
  if (!breakAway) return [];
  const who =
    breakAway.places > 1 ? `the ${breakAway.places} highest bidders start` : "the highest bidder starts";
  const effect = `in a race with bidding, ${who} here`;
  return [{ ...breakAway, name: "Break-away", effect, fill: BREAK_AWAY_FILL, icon: STAR }];
}

/** Each row of stones is one dashed line, which costs far less to draw than a pattern. Alternate rows are staggered. */
function drawCobbles({ across }: RoadShape, { squares }: Course): Markup | null {
  const cobbled = [...squares].flatMap((terrain, square) => (terrain === "C" ? square : []));
  if (cobbled.length === 0) return null;
  const rowsAt = (...parts: number[]): string[] =>
    cobbled.flatMap((square) => parts.map((part) => across(square + part)));
  // Among the joints, the lines between squares need more weight.
  return svg`<g stroke="${STONE}" stroke-width="8" stroke-dasharray="9.5 2.2"><path d="${rowsAt(0.16, 0.61)}"/><path d="${rowsAt(0.39, 0.84)}" stroke-dashoffset="6"/></g>
<path d="${rowsAt(0, 1)}" stroke="#6b5d48" stroke-width="2"/>`;
}

/** The broken lines between lanes. */
function laneLines({ line }: RoadShape, { lanes }: Course): string[] {
  return runsOf(lanes).flatMap((run) =>
    Array.from({ length: run.value - 1 }, (_, index) =>
      line(run, () => (index + 1 - run.value / 2) * LANE_WIDTH),
    ),
  );
}

/** Each terrain that has an effect carries a mark in every lane, so that colour is not the only clue. */
function drawMarks({ at, lanesAt }: RoadShape, { squares }: Course): Markup {
  const spotsOn = (square: number): ReturnType<typeof at>[] =>
    Array.from({ length: lanesAt(square) }, (_, lane) => at(square, lane));
  return svg`${[...squares].map((terrain, square) => {
    const { rise } = groundOf(terrain);
    if (rise !== 0) return spotsOn(square).map((spot) => drawChevron(spot, rise));
    if (terrain !== "Z") return null;
    return svg`<g stroke-opacity=".35">${spotsOn(square).map((spot) => drawIcon(spot, 0.9, SUPPLY_ZONE.icon))}</g>`;
  })}`;
}

/** A box with a star for each place in the break-away. */
function drawBreakAway({ at }: RoadShape, course: Course): Markup[] {
  return breakAwayOf(course).flatMap(({ square, places }) =>
    Array.from({ length: places }, (_, lane) => {
      const spot = at(square, lane);
      return svg`<rect x="-19" y="-14.5" width="38" height="29" rx="5" transform="translate(${coordinates(spot)}) rotate(${toTenths((spot.heading * 180) / Math.PI)})" fill="${BREAK_AWAY_FILL}" stroke="${INK}" stroke-dasharray="4 3"/>${drawIcon(spot, 1, STAR)}`;
    }),
  );
}

/** `weather` lies on the ground, and under the markings. */
export function drawSurface(shape: RoadShape, course: Course, weather: Markup): Markup {
  const { squares } = course;
  const whole = { from: 0, to: squares.length - 1 };
  const terrains = runsOf([...squares]).map((run) =>
    run.value === "." ? null : svg`<path d="${shape.strip(run)}" fill="${groundOf(run.value).fill}"/>`,
  );
  const kerbs = [1, -1].map((side) => shape.line(whole, (half) => side * (half + 1.75)));
  return svg`<path d="${shape.strip(whole)}" fill="${ASPHALT}"/>${terrains}<g fill="none">${drawCobbles(shape, course)}${weather}
<path d="${squaresOf(whole).map(shape.across)}" stroke="${KERB}" stroke-width="1.2" stroke-opacity=".55"/>
<path d="${laneLines(shape, course)}" stroke="#fff" stroke-width="1.5" stroke-dasharray="11"/>
<path d="${kerbs}" stroke="${KERB}" stroke-width="3.5" stroke-linejoin="round"/></g>
${drawMarks(shape, course)}${drawBreakAway(shape, course)}${drawChequers(shape.across(squares.indexOf("F")))}`;
}
