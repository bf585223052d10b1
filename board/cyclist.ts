import { type Figure, type Layout, type Target, toTenths } from "./layout.ts";
import { inkOn, type Markup, svg } from "./markup.ts";

const INK = "#16181d";
/** How near to a target's centre a tap must be. */
export const TARGET_RADIUS = 20;

/** A cyclist from the side, facing right: the paths of his back, arm and leg, and the centre of his head. */
const POSES = {
  seated: { back: "M-6-6Q-2-12 5-10.5", arm: "M5-10L7-5L11-4", leg: "M-6-6L1-1L-1 7", head: [10, -13] },
  sprinting: { back: "M-5-11Q1-13 7-8", arm: "M7-8L7-3L11-3", leg: "M-5-11L1-3L-1 7", head: [12.5, -9] },
} as const;

/** A cyclist stays upright on a winding road, and turns to face the way that it goes. */
export function drawCyclist({ name, label, colour, jersey, pose }: Figure, facingLeft = false): Markup {
  const { back, arm, leg, head } = POSES[pose === "down" ? "seated" : pose];
  const shirt = jersey ?? colour;
  const side = facingLeft ? -1 : 1;
  return svg`<title>${name}</title>
<g transform="scale(${side} 1)${pose === "down" ? " rotate(115)" : ""}" fill="none" stroke="${INK}" stroke-linecap="round" stroke-linejoin="round">
<circle cx="-10" cy="8" r="7" stroke-width="1.7"/><circle cx="11" cy="8" r="7" stroke-width="1.7"/>
<path d="M-10 8L-5-3H8L-1 8zM8-4l3 12" stroke="${colour}" stroke-width="1.8"/>
<path d="${leg}" stroke-width="3.4"/><path d="${arm}" stroke="#b9805a" stroke-width="2.3"/>
<path d="${back}" stroke-width="8"/><path d="${back}" stroke="${shirt}" stroke-width="6.6"/>
<circle cx="${head[0]}" cy="${head[1]}" r="3.4" fill="${colour}" stroke-width=".8"/></g>
<rect x="${-9.5 * side - 9.5}" y="1.5" width="19" height="15" rx="4" fill="${colour}" stroke="#fff" stroke-width="1.2"/>
<text x="${-9.5 * side}" y="13.8" font-size="13.5" fill="${inkOn(colour)}">${label}</text>`;
}

export const facesLeft = (heading: number): boolean => Math.cos(heading) < -0.1;

export function drawOnRoad(layout: Layout, figure: Figure): Markup | null {
  if (!figure.spot) return null;
  const { x, y, heading } = layout.at(figure.spot.step, figure.spot.lane);
  return svg`<g data-rider="${figure.id}" transform="translate(${toTenths(x)} ${toTenths(y)})">${drawCyclist(figure, facesLeft(heading))}</g>`;
}

/** Draws where a choice leads. The selected target shows a `ghost` of the rider in place of its text. */
export function drawTarget(
  layout: Layout,
  { choice, spot, text, risky }: Target,
  ghost: Figure | undefined,
): Markup {
  const { x, y, heading } = layout.at(spot.step, spot.lane);
  return svg`<g class="target" data-choice="${choice}" transform="translate(${toTenths(x)} ${toTenths(y)})">
<circle r="${TARGET_RADIUS}" fill="${ghost ? "#ffd400" : "none"}" pointer-events="all" stroke="${ghost ? INK : "none"}" stroke-width="2"/>
${
  ghost
    ? svg`<g opacity=".7">${drawCyclist(ghost, facesLeft(heading))}</g>`
    : svg`<circle r="13" fill="#fff" fill-opacity=".85" stroke="${risky ? "#d7262c" : INK}" stroke-width="1.6" stroke-dasharray="${risky ? 3 : 0}"/><text y="5" font-size="14" fill="${INK}">${text}</text>`
}</g>`;
}
