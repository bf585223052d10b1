import type { Spot } from "../schema/api/story.ts";
import type { Figure, Target } from "./layout.ts";

/** What is on the road, and which of it matters to the viewer. */
export interface Subject {
  figures: readonly Figure[];
  /** The ids of the riders to keep in view if not all fit. */
  focus: readonly string[];
  targets?: readonly Target[];
  /** The id of the choice that she has selected. */
  selected?: string | null;
  /** The steps that a pointer is at. They are kept in view, unless that would hide her choices. */
  pointed?: readonly number[];
}

/** The steps to keep in view, from the widest stretch to the narrowest. */
export function stretchesToShow({
  figures,
  focus,
  targets = [],
  selected,
  pointed = [],
}: Subject): number[][] {
  const stepsOf = (some: readonly { spot: Spot | null }[]): number[] =>
    some.flatMap(({ spot }) => spot?.step ?? []);
  const [all, ahead] = [stepsOf(figures), stepsOf(targets)];
  const own = stepsOf(
    figures.filter(({ id }) =>
      targets.length > 0 ? targets.some(({ rider }) => rider === id) : focus.includes(id),
    ),
  );
  const chosen = stepsOf(targets.filter(({ choice }) => choice === selected));
  const least =
    chosen[0] ?? ahead[0] ?? Math.max(0, ...([pointed, own].find((some) => some.length > 0) ?? all));
  return [
    [...all, ...ahead, ...pointed],
    ...(pointed.length > 0 ? [[...own, ...ahead, ...pointed]] : []),
    pointed.length > 0 && ahead.length === 0 ? [...pointed] : [...own, ...ahead],
    [Math.max(0, least - 5), least],
  ];
}
