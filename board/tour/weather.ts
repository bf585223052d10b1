import type { Spot, WeatherStretch } from "../../schema/api/story.ts";
import type { Course } from "../../schema/tour/course.ts";
import type { WeatherKind } from "../../schema/tour/weather.ts";
import { WEATHER_WORDS } from "../../schema/tour/weather-words.ts";
import type { WeatherBand } from "../layout.ts";
import { type Markup, svg } from "../markup.ts";
import { drawWeatherIcon, fitted, INK, seededRandom } from "../scenery.ts";
import { FAR } from "./landscape.ts";
import { coordinates, LANE_WIDTH, ROAD_WIDTH, type RoadShape, RUN_OUT } from "./road-shape.ts";
import { OVERRUN } from "./surface.ts";

interface Look extends Pick<WeatherBand, "fill" | "icon"> {
  /** The colour of `streak`, of the kerbs, and of the sky's tint. */
  ink: string;
  /** Path data for what is scattered over the road and the sky. */
  streak: string;
}

const SUN =
  "M-4 0a4 4 0 1 0 0-.1M0-9v2M0 9V7M-9 0h2M9 0H7M-6.4-6.4L-5-5M6.4 6.4L5 5M-6.4 6.4L-5 5M6.4-6.4L5-5";

/** The winds' arrows point the way that they blow. The crosswind comes from the riders' left, which is the top. */
const LOOKS: Readonly<Record<WeatherKind, Look>> = {
  fair: { fill: "#e3f1f8", ink: "", icon: SUN, streak: "" },
  headwind: {
    fill: "#d9cdee",
    ink: "#6b4fa8",
    icon: "M9 0H-9l5-5m-5 5l5 5M2-5h6M2 5h6",
    streak: "m17 0q-8-4-16 0t-16 0l6-3m-6 3l4 5",
  },
  tailwind: {
    fill: "#bfe8d2",
    ink: "#1d8a5c",
    icon: "M-9 0H9L4-5m5 5L4 5M-2-5h-6M-2 5h-6",
    streak: "m-17 0q8-4 16 0t16 0l-6-3m6 3l-4 5",
  },
  crosswind: {
    fill: "#f3cfe2",
    ink: "#b0407e",
    icon: "M5-8L-4 8l-1.5-6.5M-4 8l6.5-2M-2-7l-2.5 4.5M8-3L5.5 1.5",
    streak: "m7-12q-7 4-7 12t-7 12l1-6m-1 6l6 0",
  },
  rain: {
    fill: "#bccbdc",
    ink: "#2f5586",
    icon: "M-5 2a3.5 3.5 0 0 1-.5-7a5.5 5.5 0 0 1 10.5 0a3.5 3.5 0 0 1 0 7zM-4 5.5l-1 3M1 5.5l-1 3M6 5.5l-1 3",
    streak: "m-7-9l-3 8m13-11l-3 8m-1 5l-3 8m13-11l-3 8",
  },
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

export const bandsOf = (weather: readonly WeatherStretch[]): (WeatherBand & Look)[] =>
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
): (WeatherBand & Look & { edges: [number, number] })[] {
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

const drawStreaks = (starts: readonly string[], { streak, ink }: Look): Markup =>
  svg`<path d="${starts.map((start) => `M${start}${streak}`)}" fill="none" stroke="${ink}" stroke-opacity=".55" stroke-width="1.6" stroke-linecap="round"/>`;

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
      const width = 44 + 8 * band.name.length;
      return svg`<g transform="translate(${coordinates(shape.point(row + 0.5, -46))})"><rect x="${-width / 2}" y="-13" width="${width}" height="26" rx="13" fill="${band.fill}" stroke="${band.ink || "#7d9db0"}" stroke-width="1.5"/>
${drawWeatherIcon({ x: 17 - width / 2, y: 0 }, 1, band.icon)}<text x="11" y="6" font-size="18" ${fitted(band.name, 8)} fill="${INK}">${band.name}</text></g>`;
    });
  })}`;
}
