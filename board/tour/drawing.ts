import type { Fatigue, Spot, WeatherStretch } from "../../schema/api/story.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Course } from "../../schema/tour/course.ts";
import type { Heart, Rider } from "../../schema/tour/rider.ts";
import type { Jerseys } from "../../schema/tour/state.ts";
import { ordinal } from "../../schema/words.ts";
import { type Figure, heightsOf, type Layout } from "../layout.ts";
import { svg } from "../markup.ts";
import { KERB } from "../scenery.ts";
import { drawLand, drawLandmarks } from "./landscape.ts";
import {
  LANE_LETTERS,
  RISES,
  ROAD_WIDTH,
  RUN_OUT,
  SPACE_LENGTH,
  shapeOf,
  spotOf,
  staggerOf,
} from "./road-shape.ts";
import { drawSurface, fillOf } from "./surface.ts";
import { bandsOf, drawSky, drawWeatherNames, drawWeatherOnRoad, slipstreamSource } from "./weather.ts";

export { spotOf };

/** The room that the signs need above the road's middle, and the rows' numbers below it. */
const MARGINS = { above: ROAD_WIDTH / 2 + 62, below: ROAD_WIDTH / 2 + 28 };
/** The lanes of a row, from the one that is first in road order. */
const LANES_IN_ORDER = [1, 3, 0, 2];

/** Each jersey's key, name, colour and sign. A rider who holds several wears the first. */
export const JERSEYS: readonly [keyof Jerseys, string, string, string][] = [
  ["yellow", "Yellow", "#ffd400", "1"],
  ["green", "Green", "#35c24a", "S"],
  ["polkaDot", "Polka dot", "#ffd9d9", "M"],
  ["lightBlue", "Light blue", "#9bdcff", "U"],
];

/** How a jersey is drawn on its wearer. */
export function jerseyLook(jersey: keyof Jerseys | undefined): Figure["jersey"] {
  const [, , colour, sign = ""] = JERSEYS.find(([key]) => key === jersey) ?? [];
  return colour ? { colour, sign, dots: jersey === "polkaDot" ? "#d7262c" : undefined } : undefined;
}

const FATIGUES: Readonly<Record<Heart, Fatigue>> = { green: "fresh", yellow: "tiring", red: "tired" };

export const fatigueOf = (heart: Heart, resilience: number): Fatigue =>
  resilience === 0 ? "cracked" : FATIGUES[heart];

export function profileOf(course: Course): Layout["profile"] {
  const heights = heightsOf(course.terrain.map((kind) => RISES[kind]));
  return Array.from(course.rows, (marker, row) => ({
    height: heights[row] ?? 0,
    fill: fillOf(course, row),
    ...("SMF".includes(marker) && { mark: marker }),
  }));
}

export function layOut(course: Course, weather: readonly WeatherStretch[] = []): Layout {
  const { rows, terrain } = course;
  const shape = shapeOf(course);
  const middles = terrain.map((_, row) => shape.point(row, ROAD_WIDTH / 2).y);
  const top = Math.min(...middles) - MARGINS.above;
  return {
    at: shape.at,
    lanesAt: () => LANE_LETTERS.length,
    bounds: {
      x: -12,
      y: top,
      width: (rows.length + RUN_OUT) * SPACE_LENGTH + 12,
      height: Math.max(...middles) + MARGINS.below - top,
    },
    straight: MARGINS,
    profile: profileOf(course),
    weather: bandsOf(weather),
    slipstreamSource: (spot) => slipstreamSource(weather, spot),
    scenery: svg`${drawSky(shape, course, weather)}${drawLand(shape, course)}${drawLandmarks(shape, course)}
${drawWeatherNames(shape, course, weather)}${drawSurface(shape, course, drawWeatherOnRoad(shape, weather))}`,
  };
}

function progress({ finish, space, status }: Rider): number {
  if (finish) return 1e6 - finish.place;
  if (!space) return status === "resting" ? -3 : -2;
  const { step, lane } = spotOf(space);
  return step + staggerOf(lane) - lane / 10;
}

function noteOf({ finish, space, status }: Rider): string {
  if (finish) return ordinal(finish.place);
  return space ?? (status === "waiting" ? "" : status === "resting" ? status : "out");
}

export function figures({ state, seats, result }: View): Figure[] {
  const finishers = state.riders.filter(({ finish }) => finish).length;
  return state.riders
    .toSorted((a, b) => progress(b) - progress(a))
    .map((rider) => {
      const { id, name, bib, seat, space, down, finish } = rider;
      const [held] = JERSEYS.find(([jersey]) => state.jerseys[jersey] === id) ?? [];
      return {
        id,
        name,
        label: bib,
        seat,
        colour: seats[seat]?.colour ?? KERB,
        spot: space ? spotOf(space) : result && finish && finishSpot(state.course, finish.place, finishers),
        note: noteOf(rider),
        pose: down > 0 ? "down" : "seated",
        jersey: jerseyLook(held),
        fatigue: space ? fatigueOf(rider.heart, rider.ratings.resilience) : undefined,
        // The state keeps his slipstream until the round ends, but his move has used it.
        slipstream: rider.slipstream && state.toMove.includes(id),
      };
    });
}

/** Finishers stand in order, with the last of them just past the line. */
export function finishSpot({ rows }: Course, place: number, count: number): Spot {
  const lanes = LANES_IN_ORDER.length;
  return {
    step: rows.length + Math.floor((count - 1) / lanes) - Math.floor((place - 1) / lanes),
    lane: LANES_IN_ORDER[(place - 1) % lanes] ?? 0,
  };
}
