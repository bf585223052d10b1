import { aimCamera, frameWholeRoad, heightFor, isStraightRoad, visibleSteps } from "./camera.ts";
import { drawRiders, drawTarget, TARGET_RADIUS } from "./cyclist.ts";
import { type Subject, stretchesToShow } from "./framing.ts";
import { drawKey } from "./key.ts";
import { type Box, type Layout, type Target, toTenths, viewBoxOf } from "./layout.ts";
import { html, type Markup, svg } from "./markup.ts";
import { describeRoad, TEXT_ATTRIBUTES } from "./picture.ts";
import { drawProfile, profileHeight } from "./profile.ts";

// The board for a page that runs no script. It is drawn for one width, and scaled to fit.

const PHONE_WIDTH = 360;
/** The board cannot pan, so it is drawn smaller if that is what it takes to show her riders and all of her choices. */
const ZOOMED_OUT_WIDTH = 480;
const PROFILE = { width: PHONE_WIDTH, height: 46 };
/** The scale of a whole straight road, which scrolls sideways. */
const SCROLLING_SCALE = 0.7;

/** The form's field that tapping a target sends, and what the target is called. */
export type ButtonFor = (choice: string) => { name: string; value: string; label: string };

/** The part of the road to show, and its first and last steps. */
function frame(layout: Layout, subject: Subject): { camera: Box; shown: [number, number] } {
  const stretches = stretchesToShow(subject);
  const onRoad = (step: number): number => Math.min(step, layout.profile.length - 1);
  const [, own = [], least = []] = stretches;
  const frameFor = (width: number): ReturnType<typeof frame> => {
    const camera = aimCamera(layout, { width, height: heightFor(layout, width) }, stretches);
    return { camera, shown: visibleSteps(layout, camera, onRoad(least.at(-1) ?? 0)) };
  };
  const close = frameFor(PHONE_WIDTH);
  const [first, last] = close.shown;
  return own.map(onRoad).every((step) => step >= first && step <= last) ? close : frameFor(ZOOMED_OUT_WIDTH);
}

function drawTargets(
  layout: Layout,
  { figures, targets = [], selected }: Subject,
  buttonFor: ButtonFor,
): Markup[] {
  const isSelected = ({ choice }: Target): boolean => choice === selected;
  return targets
    .toSorted((a, b) => Number(isSelected(a)) - Number(isSelected(b)))
    .map((target) => {
      const { name, value, label } = buttonFor(target.choice);
      const { x, y } = layout.at(target.spot.step, target.spot.lane);
      const ghost = figures.find(({ id }) => isSelected(target) && id === target.rider);
      // Unlike a link, a button takes the rest of the form with it. The keyboard reaches every choice below the board.
      return svg`${drawTarget(layout, target, ghost)}<foreignObject x="${toTenths(x - TARGET_RADIUS)}" y="${toTenths(y - TARGET_RADIUS)}" width="${2 * TARGET_RADIUS}" height="${2 * TARGET_RADIUS}"><button class="over-target" name="${name}" value="${value}" aria-label="${label}" tabindex="-1"></button></foreignObject>`;
    });
}

/** The road around the subject, the whole course's profile, and folded away the whole road. */
export function drawStillBoard(layout: Layout, subject: Subject, buttonFor: ButtonFor): Markup {
  const { figures } = subject;
  const { camera, shown } = frame(layout, subject);
  const profile = drawProfile(layout, figures, PROFILE.width, PROFILE.height, shown);
  const { bounds } = layout;
  const whole = isStraightRoad(layout)
    ? svg`viewBox="${viewBoxOf(bounds)}" style="width:${Math.round(bounds.width * SCROLLING_SCALE)}px"`
    : svg`viewBox="${viewBoxOf(frameWholeRoad(layout, bounds))}"`;
  return html`<svg class="road" role="group" aria-label="${describeRoad(layout, figures)}" viewBox="${viewBoxOf(camera)}" ${TEXT_ATTRIBUTES}>
<g id="road">${layout.scenery}${drawRiders(layout, figures)}</g>${drawTargets(layout, subject, buttonFor)}</svg>
<svg role="img" aria-label="The whole course from the side, with a dot for each rider" viewBox="0 0 ${PROFILE.width} ${profileHeight(layout, PROFILE.height)}">${profile}</svg>
${layout.key?.length ? html`<details><summary>Key to the road</summary>${drawKey(layout.key)}</details>` : null}<details><summary>Whole road</summary><div class="map" role="group" aria-label="Whole road" tabindex="0"><svg aria-hidden="true" ${whole} ${TEXT_ATTRIBUTES}><use href="#road"/></svg></div></details>`;
}
