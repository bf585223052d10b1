import type { Spot, WeatherStretch } from "../../schema/api/story.ts";
import type { Course } from "../../schema/tour/course.ts";
import type { WeatherKind } from "../../schema/tour/weather.ts";
import { WEATHER_WORDS } from "../../schema/tour/weather-words.ts";
import type { WeatherBand } from "../layout.ts";
import { type Markup, svg } from "../markup.ts";
import { drawSign, seededRandom } from "../scenery.ts";
import { drawStreaks, RAIN, type WeatherLook, WINDS } from "../weather.ts";
import { FAR } from "./landscape.ts";
import { coordinates, LANE_WIDTH, ROAD_WIDTH, type RoadShape, RUN_OUT } from "./road-shape.ts";
import { OVERRUN } from "./surface.ts";

const SUN =
  "M-4 0a4 4 0 1 0 0-.1M0-9v2M0 9V7M-9 0h2M9 0H7M-6.4-6.4L-5-5M6.4 6.4L5 5M-6.4 6.4L-5 5M6.4-6.4L5-5";

const LOOKS: Readonly<Record<WeatherKind, WeatherLook>> = {
  ...WINDS,
  fair: { fill: "#e3f1f8", ink: "", icon: SUN, streak: "" },
  rain: RAIN,
  heat: {
    fill: "#ffd98f",
    ink: "#f08a00",
    icon: "M-2.5 1V-6a2.5 2.5 0 0 1 5 0V1a4.2 4.2 0 1 1-5 0zM0 4.5V-2M6-6h2M6-2h2",
    streak: "m-6 7q-4-4 0-7t0-7m6 14q-4-4 0-7t0-7m6 14q-4-4 0-7t0-7",
  },
};

const isKnown = (kind: string): kind is WeatherKind => kind in LOOKS;

/** A phone shows more rows than this, so a name is nearly always in view. */
const NAMED_EVERY = 8;

export const bandsOf = (weather: readonly WeatherStretch[]): (WeatherBand & WeatherLook)[] =>
  weather.flatMap(({ kind, from, to }) =>
    isKnown(kind)
      ? { ...LOOKS[kind], ...WEATHER_WORDS[kind], ...(kind === "fair" && { effect: "" }), from, to }
      : [],
  );

/** The space of the rider who gives this one his slipstream: in a crosswind, the one ahead on his left. */
export function slipstreamSource(weather: readonly WeatherStretch[], { step, lane }: Spot): Spot {
  const { kind } = weather.find(({ to }) => step <= to) ?? weather.at(-1) ?? {};
  return kind === "crosswind" ? { step: step + (lane % 2), lane: lane - 1 } : { step: step + 1, lane };
}

/** Where each band begins and ends in the picture. The first and the last run on out of it. */
function drawnBands(
  weather: readonly WeatherStretch[],
): (WeatherBand & WeatherLook & { edges: [number, number] })[] {
  return bandsOf(weather).map((band, index) => ({
    ...band,
    edges: [
      index === 0 ? -OVERRUN : band.from,
      band.to + 1 + (index === weather.length - 1 ? RUN_OUT + OVERRUN : 0),
    ],
  }));
}

const rowsOf = ({ from, to }: WeatherBand): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export function drawSky(shape: RoadShape, { rows }: Course, weather: readonly WeatherStretch[]): Markup {
  const sky = (from: number, to: number): string => shape.strip(from, to, -FAR, 0);
  const bands = drawnBands(weather).map((band) => {
    if (!band.ink) return null;
    const starts = rowsOf(band).flatMap((row) =>
      [0, 1].map((tier) =>
        coordinates(shape.point(row + 0.5, -44 - 70 * tier - (row % 2) * 35 - 14 * seededRandom(row + tier))),
      ),
    );
    return svg`<path d="${sky(...band.edges)}" fill="${band.ink}" fill-opacity=".28"/>${drawStreaks(starts, band)}`;
  });
  return svg`<path class="sky" d="${sky(-OVERRUN, rows.length + RUN_OUT + OVERRUN)}" fill="#e3f1f8"/>${bands}`;
}

/** The kerbs take the weather's colour. Streaks lie between the lanes, where they hide no space's mark. */
export function drawWeatherOnRoad(shape: RoadShape, weather: readonly WeatherStretch[]): Markup {
  return svg`${drawnBands(weather).map((band) => {
    if (!band.ink) return null;
    const starts = rowsOf(band).map((row) =>
      coordinates(shape.point(row + 0.75, LANE_WIDTH * (row % 2 === 0 ? 1 : 3))),
    );
    const verges = [-3, ROAD_WIDTH + 3].map((across) => shape.line(...band.edges, across));
    return svg`<path d="${verges}" fill="none" stroke="${band.ink}" stroke-width="5" stroke-linecap="butt"/>${drawStreaks(starts, band)}`;
  })}`;
}

/** Names each band's weather over the road, clear of the signs. */
export function drawWeatherNames(
  shape: RoadShape,
  { rows }: Course,
  weather: readonly WeatherStretch[],
): Markup {
  const signs = Array.from(rows, (marker, row) => (/[SMF]/.test(marker) ? row : -9));
  const kilometre = rows.indexOf("k");
  const isClear = (row: number): boolean =>
    [...signs, kilometre, kilometre + 1.5].every((sign) => Math.abs(sign - row) > 2);
  return svg`${bandsOf(weather).map((band) => {
    let named = -Infinity;
    return rowsOf(band).map((row) => {
      if (row === band.from || row === band.to || row - named < NAMED_EVERY || !isClear(row)) return null;
      named = row;
      return drawSign(shape.point(row + 0.5, -46), band, band.ink || "#7d9db0");
    });
  })}`;
}
