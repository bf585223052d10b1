import type { JSX } from "@solidjs/web";
import type { Target } from "../board/layout.ts";
import type { Decision, View } from "../schema/rulesets.ts";

/** A ruleset's part of the page. The rest of the page serves every ruleset alike. */
export interface RulesetPage<Own extends View = View> {
  /** Shown with her decision: what she needs to know, or may change, before she makes it. */
  Briefing(props: { view: Own; act(action: string): Promise<void> }): JSX.Element;
  /** The ids of the choices that get a button, if not all do. One may come twice, as a card can. */
  offers(view: Own): string[] | null;
  /** The face of a choice's button. */
  Offer(props: { view: Own; id: string }): JSX.Element;
  /** The kinds of decision that have nothing to preview, and so take one tap. */
  instant: Decision["kind"][];
  /** The places on the board that her choices lead to. */
  targets(view: Own, selected: string | null): Target[];

  /** What she holds, and her actions. */
  Holdings(props: { view: Own; act(action: string): Promise<void> }): JSX.Element;
  /** Shown to spectators too. */
  Standings(props: { view: Own }): JSX.Element;

  /** For each `rule` that a beat can name: the rule in a sentence, and its heading in the manual. */
  reasons: Record<string, [string, string]>;
  /** The rules in full, as HTML. */
  manual(): Promise<string>;
}
