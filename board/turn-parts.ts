import type { Decision, View } from "../schema/rulesets.ts";
import type { Target } from "./layout.ts";
import { html, type Markup } from "./markup.ts";

/** The goal, which comes with a race's first decisions. */
export const drawGoal = (goal: string | null): Markup | null =>
  goal ? html`<p class="stakes"><b>Goal:</b> ${goal}</p>` : null;

/** An action that also settles the open decision, and so is offered with its choices. */
export interface Shortcut {
  action: string;
  label: string;
}

/** What a player is told of one of her riders who follows orders. */
export interface RiderReport {
  /** His whole order, as a sentence. */
  order: string;
  /** What he has done since she last looked. */
  did: string[];
  next: string;
  /** Why his order will not work as things stand. */
  warnings: string[];
}

/** A ruleset's part of the page behind a mailed link. Its markup uses the classes of the app's style sheets. */
export interface TurnParts<Own extends View = View> {
  /** What she needs to know before she decides. */
  briefing(view: Own): Markup;
  shortcuts(view: Own): Shortcut[];
  /** The ids of the choices to show unfolded, if not all are. One may come twice, as a card can. */
  offers(view: Own): string[] | null;
  /** The face of a choice's button; null if its label will do. */
  face(view: Own, choice: string): Markup | null;
  /** The places on the board that her choices lead to. */
  targets(view: Own, selected: string | null): Target[];
  /** What a rider has left to race with. */
  condition(view: Own, rider: string): Markup | null;
  report?(view: Own, rider: string): RiderReport | null;
  /** The kinds of decision that are about her orders, which are then shown unfolded. */
  aboutOrders: Decision["kind"][];
}
