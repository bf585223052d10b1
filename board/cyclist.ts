import type { Fatigue } from "../schema/api/story.ts";
import { type Figure, type Layout, type Target, toTenths, transformTo } from "./layout.ts";
import { edgeOf, inkOn, isPale, type Markup, svg } from "./markup.ts";
import { fitted, INK, KERB } from "./scenery.ts";

/** How near to a target's centre a tap must be. */
export const TARGET_RADIUS = 20;

/** A cyclist from the side, facing right: the paths of his back, arm and leg, and the centre of his head. */
const POSES = {
  seated: { back: "M-6-6Q-2-12 5-10.5", arm: "M5-10L7-5L11-4", leg: "M-6-6L1-1L-1 7", head: [10, -13] },
  sprinting: { back: "M-5-11Q1-13 7-8", arm: "M7-8L7-3L11-3", leg: "M-5-11L1-3L-1 7", head: [12.5, -9] },
  slumped: { back: "M-6-6Q0-13 6-7", arm: "M6-7L6-2L11-3", leg: "M-6-6L1-1L-1 7", head: [12.5, -4.5] },
} as const;

const HEART = "M0 6.5C-11-1-4.5-9.5 0-4C4.5-9.5 11-1 0 6.5z";
const drawHeart = (fill: string, sign: Markup): Markup =>
  svg`<g transform="translate(-15 -9)" stroke="${INK}" stroke-linejoin="round" stroke-linecap="round"><path d="${HEART}" fill="${fill}"/>${sign}</g>`;
const drawSweat = (drops: string): Markup =>
  svg`<path d="${drops}" stroke="#1673c4" stroke-width="2.2" stroke-linecap="round"/>`;

/** Each sign differs in shape as well as in colour: half a heart, a whole one with sweat, and a broken one. */
const FATIGUE_SIGNS: Readonly<Record<Fatigue, Markup | null>> = {
  fresh: null,
  tiring: drawHeart("#fff", svg`<path d="M0 6.5C-11-1-4.5-9.5 0-4z" fill="#ffc400"/>`),
  tired: svg`${drawHeart("#e01f26", svg`<path d="M0-2v2.5m0 2.7v.1" stroke="#fff" stroke-width="1.7"/>`)}${drawSweat("M12-12l.5-3.5M16-10.5l2.5-3M18.5-6.5l3-1")}`,
  cracked: drawHeart(
    INK,
    svg`<path d="M.5-5L-2-1L2 1L-.5 6.5" fill="none" stroke="#fff" stroke-width="1.6"/>`,
  ),
};

const CRASH = svg`<path d="M0-19l5 8l11-6l-2 10l9 4l-8 6l5 10l-12-2l-5 8l-6-8l-12 4l2-10l-10-5l10-5l-3-10l11 4z" fill="#ffe9a8" stroke="#d7262c" stroke-width="1.5" stroke-linejoin="round"/>`;

/** For each pattern, the attributes of the line that draws it along a rider's back, and his front wheel: a disc, or one with three spokes. */
const PATTERNS: Readonly<Record<NonNullable<Figure["pattern"]>, { stroke: Markup; wheel: Markup }>> = {
  hoops: {
    stroke: svg`stroke-width="6.6" stroke-linecap="butt" stroke-dasharray="2.4 2.8"`,
    wheel: svg`<circle cx="11" cy="8" r="6" fill="${INK}"/>`,
  },
  stripe: {
    stroke: svg`stroke-width="2.4"`,
    wheel: svg`<path d="M11 8v6.5M11 8l5.6-3.2M11 8L5.4 4.8" stroke-width="2.6"/>`,
  },
};

const drawJersey = ({ colour, sign }: NonNullable<Figure["jersey"]>, x: number): Markup =>
  svg`<path d="M${x - 3} 1h6l6 3l-1.5 4l-2-.7v9h-11v-9l-2 .7l-1.5-4z" fill="${colour}" stroke="${INK}" stroke-linejoin="round"/><text x="${x}" y="14" font-size="12" fill="${INK}">${sign}</text>`;

/** A cyclist stays upright on a winding road, and turns to face the way that it goes. */
export function drawCyclist(figure: Figure, facingLeft = false): Markup {
  const { name, label, colour, jersey, pose, pattern, fatigue = "fresh" } = figure;
  const isDown = pose === "down";
  const isSpent = fatigue === "tired" || fatigue === "cracked";
  const { back, arm, leg, head } = POSES[isDown ? "seated" : isSpent ? "slumped" : pose];
  const side = facingLeft ? -1 : 1;
  return svg`<title>${name}</title>${isDown ? CRASH : null}
<g transform="scale(${side} 1)${isDown ? " rotate(150) scale(.85)" : ""}" fill="none" stroke="${INK}" stroke-linecap="round" stroke-linejoin="round">
<circle cx="-10" cy="8" r="7" stroke-width="1.7"/><circle cx="11" cy="8" r="7" stroke-width="1.7"/>
<path d="M-10 8L-5-3H8L-1 8zM8-4l3 12" stroke="${isPale(colour) ? KERB : colour}" stroke-width="1.8"/>${pattern ? PATTERNS[pattern].wheel : null}
<path d="${leg}" stroke-width="3.4"/><path d="${arm}" stroke="#b9805a" stroke-width="2.3"/>
<path d="${back}" stroke-width="8"/><path d="${back}" stroke="${jersey?.colour ?? colour}" stroke-width="6.6"/>${jersey?.dots ? svg`<path d="${back}" stroke="${jersey.dots}" stroke-width="3.2" stroke-dasharray="0 4.4"/>` : null}${pattern && !jersey ? svg`<path d="${back}" stroke="${inkOn(colour)}" ${PATTERNS[pattern].stroke}/>` : null}
<circle cx="${head[0]}" cy="${head[1]}" r="3.4" fill="${colour}" stroke-width=".8"/></g>
<rect x="${-10 * side - 10.5}" y="1" width="21" height="16.5" rx="4" fill="${colour}" stroke="${edgeOf(colour)}" stroke-width="1.2"/>
<text x="${-10 * side}" y="14.7" font-size="15.5" ${fitted(label, 7.5)} fill="${inkOn(colour)}">${label}</text>${jersey ? drawJersey(jersey, 11.5 * side) : null}${isDown ? null : FATIGUE_SIGNS[fatigue]}`;
}

export const facesLeft = (heading: number): boolean => Math.cos(heading) < -0.1;

/** How far a slipstream reaches towards the rider who gives it. It stops at his back wheel, as he is in the wind. */
const SLIPSTREAM_REACH = 0.55;

/** A band of still air from each rider who has a slipstream to the one who gives it, so that a train reads as one shape. */
export function drawSlipstreams({ at, slipstreamSource }: Layout, figures: readonly Figure[]): Markup {
  const links = figures.flatMap(({ spot, slipstream }) => {
    if (!spot || !slipstream || !slipstreamSource) return [];
    const source = slipstreamSource(spot);
    const [from, to] = [at(spot.step, spot.lane), at(source.step, source.lane)];
    const reach = (side: "x" | "y"): number => toTenths((to[side] - from[side]) * SLIPSTREAM_REACH);
    return { start: `M${toTenths(from.x - 3)} ${toTenths(from.y)}`, band: `l${reach("x")} ${reach("y")}` };
  });
  if (links.length === 0) return svg``;
  const bands = links.map(({ start, band }) => start + band);
  const streaks = links.map(({ start }) => `${start}m-6-11h-12m9 5h-13`);
  return svg`<g fill="none" stroke-linecap="round"><path d="${bands}" stroke="#6cb9e6" stroke-width="34"/><path d="${bands}" stroke="#e6f6ff" stroke-width="31.5"/><path d="${streaks}" stroke="#2b93cf" stroke-width="1.8"/></g>`;
}

/** Everyone who is on the road, over their slipstreams. */
export function drawRiders(layout: Layout, figures: readonly Figure[]): Markup {
  const riders = figures.map((figure) => {
    const at = figure.spot && layout.at(figure.spot.step, figure.spot.lane);
    return (
      at &&
      svg`<g data-rider="${figure.id}" transform="${transformTo(at)}">${drawCyclist(figure, facesLeft(at.heading))}</g>`
    );
  });
  return svg`${drawSlipstreams(layout, figures)}${riders}`;
}

/** A target's circle, about the origin. The selected one shows a `ghost` of the rider in place of its text. */
export function drawTargetCircle(
  { text, risky }: Pick<Target, "text" | "risky">,
  ghost?: Figure,
  facingLeft = false,
): Markup {
  return svg`<circle r="${TARGET_RADIUS}" fill="${ghost ? "#ffd400" : "none"}" pointer-events="all" stroke="${ghost ? INK : "none"}" stroke-width="2"/>
${
  ghost
    ? svg`<g opacity=".7">${drawCyclist(ghost, facingLeft)}</g>`
    : svg`<circle r="15" fill="#fff" stroke="${risky ? "#d7262c" : INK}" stroke-width="1.6" stroke-dasharray="${risky ? 3 : 0}"/><text y="5" font-size="15" ${fitted(text, 7)} fill="${INK}">${text}</text>`
}`;
}

/** Draws where a choice leads. */
export function drawTarget(layout: Layout, target: Target, ghost: Figure | undefined): Markup {
  const { x, y, heading } = layout.at(target.spot.step, target.spot.lane);
  return svg`<g class="target" data-choice="${target.choice}" transform="translate(${toTenths(x)} ${toTenths(y)})">
${drawTargetCircle(target, ghost, facesLeft(heading))}</g>`;
}
