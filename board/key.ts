import type { Feature } from "./layout.ts";
import { html, type Markup } from "./markup.ts";
import { drawIcon } from "./scenery.ts";

export const drawFeature = ({ fill, icon }: Feature): Markup =>
  html`<svg aria-hidden="true" viewBox="-13 -13 26 26"><circle r="13" fill="${fill}"/>${drawIcon({ x: 0, y: 0 }, 0.95, icon)}</svg>`;

/** Lists features with their icons and what they do. */
export function drawKey(features: readonly Feature[]): Markup {
  const items = features.map(
    (feature) =>
      html`<li>${drawFeature(feature)}<span><b>${feature.name}:</b> ${feature.effect}.</span></li>`,
  );
  return html`<ul class="key" aria-label="Key to the road">${items}</ul>`;
}
