import type { You } from "../schema/rulesets.ts";

// How an action is worded as one option among others, in the app and on the page behind a mailed link.

export type Action = You["actions"][number];

/** Under a rider's name, a label need not start with it. */
export const shortLabel = ({ label }: Action): string => label.replace(/^[^:]*: /, "");

/** Of two that are active, the later overrides the earlier. */
export const activeOf = (actions: readonly Action[]): Action | undefined =>
  actions.findLast(({ data }) => data.active);

/** What an action gains and costs, and why it will not work now, if its ruleset says. */
export function stakesOf({ data }: Action): { effect: string; warning: string | null } {
  return "effect" in data ? data : { effect: "", warning: null };
}

/** An option of a drop-down list holds only text, so its warning follows its label. */
export function optionText(action: Action, label: string = shortLabel(action)): string {
  const { warning } = stakesOf(action);
  return warning ? `${label} ⚠ ${warning}` : label;
}

/** A drop-down list heads each group of options with the effect that they share. */
export const groupedByEffect = (actions: readonly Action[]): [effect: string, actions: Action[]][] =>
  Array.from(Map.groupBy(actions, (action) => stakesOf(action).effect));
