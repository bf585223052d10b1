import type { View } from "../../schema/rulesets.ts";

/** Whether a game that is over got past its start line, and so has something to debrief. */
export const wasRidden = ({ result, state }: View): boolean =>
  result !== null || state.stage > 1 || state.round > 0;
