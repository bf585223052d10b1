import type { StateView } from "../../../../schema/tour/state.ts";
import { riderOf } from "../../common/riders.ts";
import type { ImaginedStage } from "../bots/imagined-stage.ts";
import { classicRanking } from "../rules/classic.ts";
import { finishRow } from "../rules/course.ts";
import { imagineState } from "./imagined-state.ts";

// Any stage is won as a Classic is: on its own points, and then by the better finisher.

/** With the whole road to go, a rollout that is won by this many points counts as about three quarters of a win. */
const POINTS_BLUR = 3;
/** The same in rows, where the first rider across wins. */
const ROWS_BLUR = 1;

export const pointsInStage = (state: StateView): number[] => state.stagePoints.at(-1) ?? state.points;

export function winnerOf(state: StateView, stage: number): number | null {
  if (state.stage !== stage || (state.phase !== "waiting" && state.phase !== "finished")) return null;
  return classicRanking({ ...imagineState(state), points: pointsInStage(state) })[0] ?? null;
}

/** The share of the road that the head of the race has yet to ride. It is never quite 0. */
export function shareToGo({ course, riders }: StateView): number {
  const head = Math.max(0, ...riders.map(({ furthestRow }) => furthestRow));
  return Math.max(1, finishRow(course) - head) / finishRow(course);
}

/**
 * How much of a win a rollout from `start` is. A narrow result counts as part of one, which steadies the mean of a few
 * rollouts; near the finish even one point is nearly all of a win. `rowsAhead` is the seat's lead as the first rider finished.
 */
export function shareOfWin(start: StateView, end: ImaginedStage, seat: number, rowsAhead: number): number {
  const blurred = (lead: number, blur: number): number =>
    1 / (1 + Math.exp(-lead / (blur * shareToGo(start))));
  const finishers = end.awards.flatMap(({ line, rider }) =>
    line === "finish" ? riderOf(start, rider).seat : [],
  );
  if (start.format.win === "first" && finishers.length > 0)
    return blurred((finishers[0] === seat ? 1 : -1) * Math.max(0.5, Math.abs(rowsAhead)), ROWS_BLUR);
  const toBeat = Math.max(...end.points.filter((_, other) => other !== seat));
  const lead = (end.points[seat] ?? 0) - toBeat;
  const winsTie = [...finishers, ...start.order].find((each) => end.points[each] === toBeat) === seat;
  return blurred(lead || (winsTie ? 0.5 : -0.5), POINTS_BLUR);
}
