import type { View } from "../schema/rulesets.ts";
import { BANNER_HEIGHT, drawBanner } from "./banner.ts";
import { aimCamera, frameWholeRoad, isStraightRoad, type Size } from "./camera.ts";
import { drawCyclist, drawRiders } from "./cyclist.ts";
import { type Drawing, type Figure, type Layout, layoutOf, middleOf, viewBoxOf } from "./layout.ts";
import { type Markup, svg } from "./markup.ts";
import { drawProfile, profileHeight } from "./profile.ts";
import { FONT, LAND } from "./scenery.ts";
import { occupantName } from "./seat-names.ts";

const PROFILE_HEIGHT = 64;

export const TEXT_ATTRIBUTES = svg`font-family="${FONT}" font-weight="700" text-anchor="middle"`;

/** Says in words what the drawing shows of a rider. */
function describeRider({ name, note, pose, fatigue = "fresh", slipstream }: Figure): string {
  const signs = [pose === "down" && "down", fatigue !== "fresh" && fatigue, slipstream && "in a slipstream"];
  return `${name}: ${[note, ...signs.filter(Boolean)].join(", ")}.`;
}

export function describeRoad({ weather = [] }: Layout, figures: readonly Figure[]): string {
  return [
    "The road.",
    ...weather.map(({ name, from, to }) => `${name} from ${from} to ${to}.`),
    ...figures.filter(({ spot }) => spot).map(describeRider),
  ].join(" ");
}

/** A course with nobody on it. A straight one is as long as it needs to be, and scrolls. */
export function drawCourse(layout: Layout): Markup {
  const { bounds, scenery } = layout;
  const size = isStraightRoad(layout) ? svg`width="${bounds.width * 0.7}"` : svg`width="100%" height="320"`;
  return svg`<svg role="img" aria-label="The course from above" ${size} viewBox="${viewBoxOf(bounds)}" ${TEXT_ATTRIBUTES}>${scenery}</svg>`;
}

export function drawProfileThumbnail(layout: Layout): Markup {
  return svg`<svg aria-hidden="true" viewBox="0 0 280 ${profileHeight(layout, 60)}">${drawProfile(layout, [], 280, 60)}</svg>`;
}

export const anonymousFigure = (colour: string, label: string, pose: Figure["pose"] = "seated"): Figure => ({
  id: "",
  name: "",
  label,
  seat: 0,
  colour,
  spot: null,
  note: "",
  pose,
});

export function drawPortrait(colour: string, label: string, pose?: Figure["pose"]): Markup {
  return svg`<svg class="portrait" aria-hidden="true" viewBox="-22 -20 44 39" ${TEXT_ATTRIBUTES}>${drawCyclist(anonymousFigure(colour, label, pose))}</svg>`;
}

/** A picture of a pack at the foot of a course's first climb. */
export function drawPoster(layout: Layout, teams: readonly { colour: string }[]): Markup {
  const foot = layout.profile.findIndex(({ height }) => height > 0);
  const pack = [3, 1, 0, 0, -1, -2].map((ahead, index) => ({
    ...anonymousFigure(
      teams[index % teams.length]?.colour ?? "",
      `${index + 1}`,
      index === 0 ? "sprinting" : "seated",
    ),
    spot: { step: foot + ahead, lane: index % layout.lanesAt(foot + ahead) },
  }));
  const { x, y } = middleOf(layout, foot + 1);
  return svg`<svg aria-hidden="true" viewBox="${viewBoxOf({ x: x - 250, y: y - 118, width: 500, height: 216 })}" ${TEXT_ATTRIBUTES}>${layout.scenery}${drawRiders(layout, pack)}</svg>`;
}

/** The board as a picture that stands alone. The banner and the profile cover the road's overflow, which is quicker than clipping it. */
export function drawBoard(drawing: Drawing, view: View, { width, height }: Size): Markup {
  const layout = layoutOf(drawing, view);
  const players = view.seats.map(occupantName);
  const figures = drawing
    .figures(view)
    .map((one) => ({ ...one, name: `${one.name} (${players[one.seat]})` }));
  const steps = figures.flatMap(({ spot }) => spot?.step ?? []);
  const footer = profileHeight(layout, PROFILE_HEIGHT);
  const size = { width, height: height - BANNER_HEIGHT - footer };
  const box = isStraightRoad(layout)
    ? aimCamera(layout, size, [steps, steps.slice(0, 1)])
    : frameWholeRoad(layout, size);
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${view.title}. ${describeRoad(layout, figures)}" ${TEXT_ATTRIBUTES}>
<rect width="${width}" height="${height}" fill="${LAND}"/>
<svg y="${BANNER_HEIGHT}" width="${width}" height="${size.height}" viewBox="${viewBoxOf(box)}" overflow="visible">${layout.scenery}${drawRiders(layout, figures)}</svg>
${drawBanner(view, width)}
<g transform="translate(0 ${height - footer})"><rect width="${width}" height="${footer}" fill="#fff"/>${drawProfile(layout, figures, width, PROFILE_HEIGHT)}</g></svg>`;
}
