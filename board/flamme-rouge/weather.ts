import type { WeatherStretch } from "../../schema/api/story.ts";
import { WEATHERS, type WeatherKind } from "../../schema/flamme-rouge/terrain.ts";
import { toTenths, type WeatherBand } from "../layout.ts";
import { type Markup, svg } from "../markup.ts";
import { drawStreaks, RAIN, type WeatherLook, WINDS } from "../weather.ts";
import { coordinates, type RoadShape, squaresOf } from "./road-shape.ts";

// Weather is drawn on the verges, where no rider hides it and it hides no terrain.

export type Band = WeatherBand & WeatherLook & { kind: WeatherKind };

/** How far weather reaches beyond the road's edge. */
export const VERGE = 21;

const LOOKS: Readonly<Record<WeatherKind, WeatherLook>> = { ...WINDS, wet: RAIN };

const isKnown = (kind: string): kind is WeatherKind => Object.hasOwn(LOOKS, kind);

export const bandsOf = (weather: readonly WeatherStretch[]): Band[] =>
  weather.flatMap(({ kind, from, to }) =>
    isKnown(kind)
      ? { ...LOOKS[kind], name: WEATHERS[kind].name, effect: WEATHERS[kind].effect, kind, from, to }
      : [],
  );

/** Both verges take the weather's colour, with its icon beside each square. A wind's arrow turns with the road. */
export function drawVerges({ path, halfWidth, strip }: RoadShape, bands: readonly Band[]): Markup[] {
  return bands.map((band) => {
    const icons = squaresOf(band).flatMap((square) =>
      [1, -1].map((side) => {
        const at = path(square + 0.5, side * (halfWidth(square + 0.5) + VERGE / 2 + 1.5));
        const degrees = band.kind === "wet" ? 0 : toTenths((at.heading * 180) / Math.PI);
        return svg`<path d="${band.icon}" transform="translate(${coordinates(at)}) rotate(${degrees}) scale(.8)"/>`;
      }),
    );
    return svg`<g fill="none" stroke="${band.ink}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"><path d="${strip(band, VERGE)}" fill="${band.fill}" stroke-width="1"/>${icons}</g>`;
  });
}

/** A wet road is darker, with rain on it. */
export function drawRain({ path, strip }: RoadShape, bands: readonly Band[]): Markup {
  return svg`${bands.map((band) => {
    if (band.kind !== "wet") return null;
    const starts = squaresOf(band).map((square) => coordinates(path(square + 0.8)));
    return svg`<path d="${strip(band)}" fill="${band.ink}" fill-opacity=".2"/>${drawStreaks(starts, band)}`;
  })}`;
}
