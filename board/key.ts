import type { Feature } from "./layout.ts";
import { html, type Markup } from "./markup.ts";
import { drawIcon } from "./scenery.ts";

/** Lists features with their icons and what they do. */
export function drawKey(features: readonly Feature[]): Markup {
  const items = features.map(
    ({ name, effect, fill, icon }) =>
      html`<li><svg aria-hidden="true" viewBox="-13 -13 26 26"><circle r="13" fill="${fill}"/>${drawIcon({ x: 0, y: 0 }, 0.95, icon)}</svg><span><b>${name}:</b> ${effect}.</span></li>`,
  );
  return html`<ul class="key" aria-label="Key to the road">${items}</ul>`;
}
