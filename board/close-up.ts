// Choosing which steps of a long road to show, where there is room for only a line or two of them.

/** As many steps as fit across a phone. */
export const STEPS_PER_LINE = 15;
/** More lines than this would push the road off a phone's first screen. */
const MOST_LINES = 2;
/** The road ahead of a rider is shown this many times as far as the road behind him. */
const AHEAD_PER_BEHIND = 4;

export interface Focus {
  /** The number of steps in the whole course. */
  length: number;
  /** The steps that matter most: those of the player's riders, and those that her choices lead to. */
  own: readonly number[];
  /** The steps that are worth a second line, such as rivals' and the furthest that her riders can reach. */
  others: readonly number[];
}

/** The steps in order, with a null wherever some are left out. */
function withGaps(steps: readonly number[]): (number | null)[] {
  return steps
    .toSorted((a, b) => a - b)
    .flatMap((step, index, all) => (step - (all[index - 1] ?? step) > 1 ? [null, step] : [step]));
}

/** The steps to show, line by line. A null stands for a stretch that is left out, between riders who are far apart. */
export function closeUp({ length, own, others }: Focus): (number | null)[][] {
  if (own.length === 0) return [];
  const wanted = [...own, ...others].map((step) => Math.min(step, length - 1));
  const [first, last] = [Math.min(...wanted), Math.max(...wanted)];
  const span = last - first + 1;
  const room = STEPS_PER_LINE * (span <= STEPS_PER_LINE ? 1 : MOST_LINES);
  const distance = (step: number): number =>
    span <= room && step >= first && step <= last
      ? 0
      : Math.min(...own.map((at) => (step >= at ? step - at : (at - step) * AHEAD_PER_BEHIND)));
  const nearestFirst = Array.from({ length }, (_, step) => step).sort((a, b) => distance(a) - distance(b));

  let count = Math.min(room, length);
  while (withGaps(nearestFirst.slice(0, count)).length > room) count--;
  const shown = withGaps(nearestFirst.slice(0, count));
  return Array.from({ length: Math.ceil(shown.length / STEPS_PER_LINE) }, (_, line) =>
    shown.slice(line * STEPS_PER_LINE, (line + 1) * STEPS_PER_LINE),
  );
}
