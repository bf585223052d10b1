import { type Figure, type Layout, toTenths, type WeatherBand } from "./layout.ts";
import { edgeOf, type Markup, svg } from "./markup.ts";
import { drawIcon, FONT, fitted, INK, KERB } from "./scenery.ts";

const MARGIN = 7;
const HEADROOM = 20;
const GROUND = 7;
const WEATHER_HEIGHT = 18;

/** The height that a profile takes, as the weather has a strip of its own under the ground. */
export const profileHeight = ({ weather }: Layout, height: number): number =>
  height + (weather?.length ? WEATHER_HEIGHT : 0);

/** A band that is too short for its name has only its icon. */
function drawWeatherBand(
  { name, fill, icon }: WeatherBand,
  left: number,
  right: number,
  top: number,
): Markup {
  const middle = toTenths((left + right) / 2);
  const label =
    right - left < 6 * name.length + 24
      ? drawIcon({ x: middle - 0.5, y: top + 9 }, 0.7, icon)
      : svg`${drawIcon({ x: middle - 3 * name.length - 3, y: top + 9 }, 0.7, icon)}<text x="${middle + 8}" y="${top + 13.5}" font-size="13" ${fitted(name, 6)} fill="${INK}">${name}</text>`;
  return svg`<rect x="${left}" y="${top + 1}" width="${toTenths(Math.max(1, right - left - 1))}" height="${WEATHER_HEIGHT - 2}" rx="3" fill="${fill}"/>${label}`;
}

/** The whole stage from the side, with a dot for each rider. `shown` is the stretch that is in view. */
export function drawProfile(
  { profile, weather = [] }: Layout,
  figures: readonly Figure[],
  width: number,
  height: number,
  shown?: [number, number],
): Markup {
  const heights = profile.map((step) => step.height);
  const lowest = Math.min(0, ...heights);
  const scale = Math.min(3, (height - HEADROOM - GROUND) / (Math.max(0, ...heights) - lowest || 1));
  const x = (step: number): number => toTenths(MARGIN + (step * (width - 2 * MARGIN)) / profile.length);
  const y = (step: number): number => toTenths(height - GROUND - ((heights[step - 1] ?? 0) - lowest) * scale);

  const slices = profile.map(
    ({ fill }, step) =>
      svg`<path d="M${x(step)} ${height}V${y(step)}L${x(step + 1.1)} ${y(step + 1)}V${height}z" fill="${fill}"/>`,
  );
  const line = Array.from({ length: profile.length + 1 }, (_, step) => `${x(step)} ${y(step)}`).join("L");
  const marks = profile.map(({ mark }, step) =>
    mark
      ? svg`<text class="caption" x="${x(step + 0.5)}" y="${y(step + 1) - 5}" font-size="12" fill="${KERB}">${mark}</text>`
      : null,
  );
  const icons = profile.map(({ icon }, step) =>
    icon ? drawIcon({ x: x(step + 0.5), y: y(step + 1) - 13 }, 0.6, icon, "post") : null,
  );
  const dots = figures.map(({ spot, colour }) => {
    const step = Math.min(spot?.step ?? 0, profile.length - 1);
    return (
      spot &&
      svg`<circle cx="${x(step + 0.5)}" cy="${y(step + 1) - 3 - spot.lane * 3.5}" r="3.3" fill="${colour}" stroke="${edgeOf(colour)}"/>`
    );
  });
  return svg`<g data-profile="" font-family="${FONT}" font-weight="700" text-anchor="middle">
${shown ? svg`<rect x="${x(shown[0])}" width="${toTenths(x(shown[1] + 1) - x(shown[0]))}" height="${height}" rx="4" fill="#ffd400" opacity=".3"/>` : null}
${slices}<path class="post" d="M${line}" fill="none" stroke="${KERB}" stroke-width="1.5" stroke-linejoin="round"/>${marks}${icons}${dots}
${weather.map((band) => drawWeatherBand(band, x(band.from), x(band.to + 1), height))}</g>`;
}
