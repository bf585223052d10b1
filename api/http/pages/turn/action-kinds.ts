import type { Action } from "../../../../board/actions.ts";

/** How the page offers the actions that set one thing. */
export interface ActionKind {
  label: string;
  /** `radios` and a `select` take one of its actions, and `checkboxes` any. A `link` is for what cannot be undone, and leads to a confirmation. */
  control: "radios" | "select" | "checkboxes" | "link";
  /** Whether each rider has a control of his own. */
  perRider?: true;
  /** Whether it is seldom changed, and so is folded away. */
  folded?: true;
  /** Whether it is a standing order, which is folded away if the rider can be given a plan. */
  standing?: true;
  /** Whether it can settle or withdraw the open decision. */
  maySettle?: true;
}

/** In the order that the page shows them. */
export const ACTION_KINDS: Readonly<Record<Action["data"]["sets"], ActionKind>> = {
  control: { label: "Who decides", control: "select", perRider: true, maySettle: true },
  plan: { label: "Plan", control: "radios", perRider: true },
  attack: { label: "When to attack", control: "select", perRider: true },
  effort: { label: "Effort", control: "radios", perRider: true, standing: true },
  aim: { label: "Aim", control: "select", perRider: true, standing: true },
  barges: { label: "Barging", control: "radios", perRider: true, folded: true },
  retire: { label: "Retiring", control: "link", perRider: true, folded: true, maySettle: true },
  boost: { label: "His extra 1", control: "select", perRider: true, maySettle: true },
  show: { label: "Showing his card", control: "checkboxes", perRider: true },
  first: { label: "Who draws first", control: "select", maySettle: true },
  wish: { label: "Add to your wish list, which makes your later picks", control: "select" },
  unwish: { label: "Your wish list", control: "checkboxes" },
  placing: { label: "On the grid", control: "select", maySettle: true },
  wake: { label: "Riding on", control: "checkboxes" },
};

export const kindOf = ({ data }: Action): ActionKind => ACTION_KINDS[data.sets];
