import { type Figure, type Layout, toTenths, transformTo } from "./layout.ts";
import { type Markup, svg } from "./markup.ts";

/** The riders and the steps of the road that some words are about. */
export interface Pointer {
  riders?: readonly string[];
  steps?: readonly number[];
}

/** No team, terrain or weather has this colour. */
const POINTER_INK = "#c800a1";

const spotsOf = (figures: readonly Figure[], { riders = [] }: Pointer): NonNullable<Figure["spot"]>[] =>
  figures.flatMap(({ id, spot }) => (spot && riders.includes(id) ? spot : []));

/** The steps that must be in view for a pointer to be seen. */
export const stepsPointedAt = (figures: readonly Figure[], pointer: Pointer): number[] => [
  ...(pointer.steps ?? []),
  ...spotsOf(figures, pointer).map(({ step }) => step),
];

/** A ring around each rider, and a box around each lane of each step. */
export function drawPointer({ at, lanesAt }: Layout, figures: readonly Figure[], pointer: Pointer): Markup {
  const rings = spotsOf(figures, pointer).map(
    ({ step, lane }) => svg`<ellipse rx="26" ry="22" transform="${transformTo(at(step, lane))}"/>`,
  );
  const boxes = (pointer.steps ?? []).flatMap((step) =>
    Array.from({ length: lanesAt(step) }, (_, lane) => {
      const middle = at(step, lane);
      return svg`<rect x="-19" y="-15" width="38" height="30" rx="7" transform="${transformTo(middle)} rotate(${toTenths((middle.heading * 180) / Math.PI)})"/>`;
    }),
  );
  return svg`<g class="pointer" fill="none" pointer-events="none"><g stroke="#fff" stroke-width="6">${boxes}${rings}</g><g stroke="${POINTER_INK}" stroke-width="3">${boxes}${rings}</g></g>`;
}
