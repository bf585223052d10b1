import { type Feature, type Point, type RoadPoint, toTenths } from "./layout.ts";
import { type Markup, svg } from "./markup.ts";

// Colours here are for daylight. A theme overrides those that have a class.
// Use `fill-opacity` and `stroke-opacity`: `opacity` makes a layer, and resvg panics on a layer that is far out of view.

export const ASPHALT = "#e7e4dc";
export const INK = "#16181d";
export const KERB = "#3a3d45";
export const LAND = "#dde8cb";
export const FONT = "Barlow Condensed,Arial Narrow,Arial,sans-serif";

/** Attributes that give a text its width, in units a character. The widget has no typeface of its own, and a wider one would overflow. */
export const fitted = (text: string, each: number): Markup =>
  svg`textLength="${toTenths(text.length * each)}" lengthAdjust="spacingAndGlyphs"`;

const drawAt = ({ x, y }: Point, size: number, shapes: Markup): Markup =>
  svg`<g transform="translate(${toTenths(x)} ${toTenths(y)}) scale(${toTenths(size)})">${shapes}</g>`;

/** A number from 0 to 1 that depends only on the seed, so that a road keeps its trees. */
export const seededRandom = (seed: number): number => (Math.sin(seed * 127.1) * 43758.5453 + 1e5) % 1;

export const drawTree = (at: Point, size: number): Markup =>
  drawAt(
    at,
    size,
    svg`<path d="M0 12V2" stroke="#8a7355" stroke-width="2.5"/><circle class="leaves" cy="-3" r="9" fill="#a9c68c"/>`,
  );

export const drawPeak = (at: Point, size: number): Markup =>
  drawAt(
    at,
    size,
    svg`<path class="rock" d="M-19 12L-4-14L4-2L9-8L21 12z" fill="#b9b7a8"/><path d="M-4-14l5.3 8l-4-1.5l-2.5 3l-3.2-1.8z" fill="#fff"/>`,
  );

/** The red kite, which hangs over the last kilometre. */
export const drawKite = (at: Point): Markup =>
  drawAt(
    at,
    1,
    svg`<path class="post" d="M0 14V-16" stroke="${KERB}" stroke-width="2"/><path d="M1-16l20 7l-20 7z" fill="#d7262c"/>`,
  );

export const drawIcon = (at: Point, size: number, icon: string, className?: string): Markup =>
  drawAt(
    at,
    size,
    svg`<path${className ? svg` class="${className}"` : null} d="${icon}" fill="none" stroke="${INK}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/>`,
  );

export const SIGN_HEIGHT = 26;
export const signWidth = ({ name }: Feature): number => 44 + 8 * name.length;

/** A feature's icon and name, on a plate that is centred on a point. */
export function drawSign(at: Point, feature: Feature, edge: string): Markup {
  const { name, fill, icon } = feature;
  const width = signWidth(feature);
  return drawAt(
    at,
    1,
    svg`<rect x="${-width / 2}" y="${-SIGN_HEIGHT / 2}" width="${width}" height="${SIGN_HEIGHT}" rx="${SIGN_HEIGHT / 2}" fill="${fill}" stroke="${edge}" stroke-width="1.5"/>
${drawIcon({ x: 17 - width / 2, y: 0 }, 1, icon)}<text x="11" y="6" font-size="18" ${fitted(name, 8)} fill="${INK}">${name}</text>`,
  );
}

export const drawCaption = ({ x, y }: Point, text: string | number): Markup =>
  svg`<text class="caption" x="${toTenths(x)}" y="${toTenths(y + 4.5)}" font-size="14" fill="#4b5340">${text}</text>`;

export const drawChequers = (path: string): Markup =>
  svg`<path d="${path}" stroke="#fff" stroke-width="6" fill="none"/><path d="${path}" stroke="#16181d" stroke-width="6" stroke-dasharray="6" fill="none"/>`;

/** A mark on the road that points the way that it climbs or falls. */
export function drawChevron({ x, y, heading }: RoadPoint, rise: number): Markup {
  const shape = rise > 0 ? "M-7 4L0-5L7 4z" : "M-7-5l5 5l-5 5M1-5l5 5l-5 5";
  return rise > 0
    ? svg`<path d="${shape}" transform="translate(${toTenths(x)} ${toTenths(y)})" fill="#c2462e" fill-opacity=".45"/>`
    : svg`<path d="${shape}" transform="translate(${toTenths(x)} ${toTenths(y)}) rotate(${toTenths((heading * 180) / Math.PI)})" fill="none" stroke="#1f6fae" stroke-width="2" stroke-opacity=".5"/>`;
}
