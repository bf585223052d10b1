import { drawCyclist, drawRiders, drawTargetCircle } from "./cyclist.ts";
import {
  type Box,
  boxAround,
  type Figure,
  type Layout,
  type Target,
  transformTo,
  viewBoxOf,
} from "./layout.ts";
import { type Markup, svg } from "./markup.ts";
import { anonymousFigure, TEXT_ATTRIBUTES } from "./picture.ts";
import { drawPointer, type Pointer } from "./pointer.ts";

// Small pictures that explain a rule or a symbol, drawn as the board draws it.

export interface Vignette {
  /** The first and last steps in the picture. */
  steps: [number, number];
  /** The first and last lanes, if not all. */
  lanes?: [number, number];
  figures?: readonly Figure[];
  targets?: readonly Pick<Target, "spot" | "text">[];
  pointer?: Pointer;
}

/** A little more than half of a step, so that the kerbs show. */
const MARGIN = 23;

/** The words beside a picture say all that it shows, so a screen reader skips it. */
export const framed = (box: Box, drawing: Markup): Markup =>
  svg`<svg class="vignette" aria-hidden="true" viewBox="${viewBoxOf(box)}" ${TEXT_ATTRIBUTES}>${drawing}</svg>`;

/** A rider for a picture. His label is his id. */
export const riderAt = (
  colour: string,
  label: string,
  step: number,
  lane: number,
  more: Partial<Figure> = {},
): Figure => ({
  ...anonymousFigure(colour, label),
  id: label,
  spot: { step, lane },
  ...more,
});

export function drawVignette(
  layout: Layout,
  { steps, lanes, figures = [], targets = [], pointer }: Vignette,
): Markup {
  const corners = steps.flatMap((step) =>
    (lanes ?? [0, layout.lanesAt(step) - 1]).map((lane) => layout.at(step, lane)),
  );
  const circles = targets.map(
    ({ spot, text }) =>
      svg`<g transform="${transformTo(layout.at(spot.step, spot.lane))}">${drawTargetCircle({ text })}</g>`,
  );
  return framed(
    boxAround(corners, MARGIN),
    svg`${layout.scenery}${drawRiders(layout, figures)}${pointer ? drawPointer(layout, figures, pointer) : null}${circles}`,
  );
}

const ONE_SPOT: Box = { x: -25, y: -22, width: 50, height: 44 };

/** One rider, with no road under him. */
export const drawAlone = (figure: Figure): Markup => framed(ONE_SPOT, drawCyclist(figure));

/** One target, with no road under it. A selected one shows the `ghost` of its rider. */
export const drawTargetAlone = (look: Pick<Target, "text" | "risky">, ghost?: Figure): Markup =>
  framed(ONE_SPOT, drawTargetCircle(look, ghost));
