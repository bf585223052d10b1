import { type Box, boxAround, type Layout, middleOf } from "./layout.ts";

export type Size = Pick<Box, "width" | "height">;

/** Below this scale, a rider's label cannot be read. */
const MIN_SCALE = 0.62;
const MAX_SCALE = 1.1;
/** A board this wide has the room to show riders at `ROOMY_SCALE`. */
const ROOMY_WIDTH = 560;
const ROOMY_SCALE = 0.95;
/** What is shown around some riders: the steps ahead of them, and a margin. The tight one just holds a bicycle. */
const LOOSE = { ahead: 3, margin: 26 };
const TIGHT = { ahead: 0, margin: 21 };
/** The room kept ahead of her riders when the camera leans back towards others. Her choices lead there. */
const EDGE_ROOM = 40;
/** A picture of a straight road has height to spare, and fills it by coming this close. */
const MAX_STRAIGHT_SCALE = 1.7;
/** The height that a straight road's hills are allowed, as a share of the width in view. */
const HILL_ROOM = 0.1;

const scaleToFit = (box: Box, size: Size): number =>
  Math.min(size.width / box.width, size.height / box.height);

function centred(box: Box, size: Size, scale: number): Box {
  const [width, height] = [size.width / scale, size.height / scale];
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
}

function boxOfSteps(layout: Layout, steps: readonly number[], { ahead, margin } = LOOSE): Box {
  const first = Math.min(...steps);
  const last = Math.max(...steps);
  // Finishers stand beyond the course's last step.
  const count = Math.max(last, Math.min(last + ahead, layout.profile.length - 1)) - first + 1;
  const edges = Array.from({ length: count }, (_, index) =>
    [0, layout.lanesAt(first + index) - 1].map((lane) => layout.at(first + index, lane)),
  );
  return boxAround(edges.flat(), margin);
}

/** Moves the camera towards the whole field, as far as it can while it keeps a box in view with some room around it. */
function leanTowards(field: Box, camera: Box, kept: Box, room: number): Box {
  const lean = (axis: "x" | "y", side: "width" | "height"): number => {
    const wanted = field[axis] + (field[side] - camera[side]) / 2;
    const spare = Math.max(0, (camera[side] - kept[side]) / 2 - room);
    return Math.max(camera[axis] - spare, Math.min(wanted, camera[axis] + spare));
  };
  return { ...camera, x: lean("x", "width"), y: lean("y", "height") };
}

/** Keeps the camera from wandering off the end of the land. */
function keepWithin(camera: Box, bounds: Box): Box {
  const clamp = (start: number, length: number, from: number, room: number): number =>
    length >= room ? from + (room - length) / 2 : Math.max(from, Math.min(start, from + room - length));
  return {
    ...camera,
    x: clamp(camera.x, camera.width, bounds.x, bounds.width),
    y: clamp(camera.y, camera.height, bounds.y, bounds.height),
  };
}

/** The height that a stretch of straight road needs, hills included. */
function straightHeight({ bounds, straight }: Layout, width: number): number {
  return Math.min(bounds.height, (straight?.above ?? 0) + (straight?.below ?? 0) + width * HILL_ROOM);
}

/** Raises or lowers the camera to the straight road in its view. Short of height, it gives up the sky first. */
function followHills(layout: Layout, camera: Box): Box {
  const { profile, straight } = layout;
  if (!straight) return camera;
  const middles = profile.map((_, step) => middleOf(layout, step));
  const inView = middles.filter(({ x }) => x > camera.x && x < camera.x + camera.width);
  const { y, height } = boxAround(inView.length > 0 ? inView : middles.slice(-1), 0);
  const spare = camera.height - height - straight.above - straight.below;
  const lowest = y + height + straight.below - camera.height;
  return {
    ...camera,
    y: spare > 0 ? lowest + spare * 0.4 : Math.min(lowest, y + (height - camera.height) / 2),
  };
}

export const frameWholeRoad = ({ bounds }: Layout, size: Size): Box =>
  centred(bounds, size, Math.min(scaleToFit(bounds, size), MAX_SCALE));

/** Whether the whole road is worth showing at once. A long straight one would be a thin line. */
export const canShowWholeRoad = (layout: Layout, size: Size): boolean =>
  !isStraightRoad(layout) || scaleToFit(layout.bounds, size) >= MIN_SCALE / 2;

/** The scale that riders should have on a board that the viewer can pan. */
export const wantedScale = ({ width }: Size): number => (width >= ROOMY_WIDTH ? ROOMY_SCALE : MIN_SCALE);

/**
 * The box to show: the whole road if it fits at the `wanted` scale, or else the first of `stretches` that does.
 * Each lists steps to keep in view. The camera draws back from that scale, and then gives up the road ahead,
 * before it settles for the last stretch.
 */
export function aimCamera(
  layout: Layout,
  size: Size,
  stretches: readonly (readonly number[])[],
  wanted = MIN_SCALE,
): Box {
  if (scaleToFit(layout.bounds, size) >= wanted * 0.9) return frameWholeRoad(layout, size);
  const shown = stretches.filter((steps) => steps.length > 0);
  const boxes = shown.map((steps) => boxOfSteps(layout, steps));
  const tightBoxes = shown.map((steps) => boxOfSteps(layout, steps, TIGHT));
  const firstAt = (scale: number, among = boxes): Box | undefined =>
    among.slice(0, -1).find((one) => scaleToFit(one, size) >= scale);
  const box =
    firstAt(wanted) ??
    firstAt(MIN_SCALE) ??
    firstAt(MIN_SCALE, tightBoxes) ??
    boxes.at(-1) ??
    boxOfSteps(layout, [0, 5]);
  const closest = layout.straight
    ? Math.min(MAX_STRAIGHT_SCALE, size.height / straightHeight(layout, size.width))
    : Math.min(MAX_SCALE, size.height / Math.min(layout.bounds.height, 260));
  // If some riders are left out, the camera stays as far out as it can.
  const maxScale = box === boxes[0] ? closest : Math.min(wanted, closest);
  const camera = centred(box, size, Math.max(MIN_SCALE, Math.min(scaleToFit(box, size), maxScale)));
  const kept = shown[Math.max(boxes.indexOf(box), tightBoxes.indexOf(box))] ?? [];
  const room = Math.min(...(shown[0] ?? [])) < Math.min(...kept) ? EDGE_ROOM : 0;
  return followHills(layout, keepWithin(leanTowards(boxes[0] ?? box, camera, box, room), layout.bounds));
}

/** The first and last steps of the unbroken run that the camera shows on either side of the step `around`. */
export function visibleSteps(layout: Layout, camera: Box, around: number): [number, number] {
  const shows = (step: number): boolean => {
    const { x, y } = middleOf(layout, step);
    return (
      step >= 0 &&
      step < layout.profile.length &&
      x > camera.x &&
      x < camera.x + camera.width &&
      y > camera.y &&
      y < camera.y + camera.height
    );
  };
  let [first, last] = [around, around];
  while (shows(first - 1)) first--;
  while (shows(last + 1)) last++;
  return [first, Math.min(last, layout.profile.length - 1)];
}

/** Whether a road is straight, and so needs little height. */
export const isStraightRoad = ({ straight, bounds }: Layout): boolean =>
  straight !== undefined || bounds.height < 300;

/** The height in pixels that suits a board of this width. */
export function heightFor(layout: Layout, width: number): number {
  if (!isStraightRoad(layout)) return Math.round(Math.min(Math.max(width * 0.64, 250), 540));
  const height = layout.straight ? straightHeight(layout, width) : layout.bounds.height;
  return Math.round(height * (width < 500 ? 0.8 : 1));
}
