import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { MINUTE, TRACKER_END } from "../../schema/flamme-rouge/tracker.ts";
import { counted } from "../../schema/words.ts";
import { clockTime, OUT_OF_TIME } from "../words.ts";

// What the page and the mail say of a Grand Tour's cut-off.

/** A player is warned once so few more minutes would put her rider out. One bad stage can cost as much. */
const WARNING_MINUTES = 4;

const LIMIT = clockTime(TRACKER_END);

export const CUT_OFF_RULE = `A rider whose time reaches ${LIMIT} is out of the classification.`;

export const hasCutOff = ({ state, result }: View): boolean =>
  state.cutOff && state.stages.length > 1 && !result;

export const timeOf = ({ tracker }: RiderView): string =>
  tracker === null ? OUT_OF_TIME : clockTime(tracker);

/** The riders by their time on the tracker, the least first. */
export const ridersByTime = ({ state }: View): RiderView[] =>
  state.riders.toSorted((a, b) => (a.tracker ?? TRACKER_END) - (b.tracker ?? TRACKER_END));

/** A sentence for each of her riders who is near the cut-off. */
export function cutOffWarnings(view: View): string[] {
  if (!hasCutOff(view)) return [];
  return view.state.riders.flatMap(({ name, seat, tracker }) => {
    if (seat !== view.you?.seat || tracker === null) return [];
    const minutes = Math.ceil((TRACKER_END - tracker) / MINUTE);
    if (minutes > WARNING_MINUTES) return [];
    return `${name} is at ${clockTime(tracker)}, and the cut-off is ${LIMIT}: ${counted(minutes, "more minute")} would put him out of the classification.`;
  });
}
