import type { JSX } from "@solidjs/web";
import type { Target } from "../board/layout.ts";
import type { Decision, View } from "../schema/rulesets.ts";
import type { KeyMaker } from "./learn/key-entry.tsx";
import type { Lesson } from "./learn/lesson.ts";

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
  /** The kinds of decision whose briefing is her orders. Their buttons stay in reach while she goes through them. */
  aboutOrders?: Decision["kind"][];
  /** The places on the board that her choices lead to. */
  targets(view: Own, selected: string | null): Target[];

  /** What she holds, and her actions. */
  Holdings(props: { view: Own; act(action: string): Promise<void> }): JSX.Element;
  /** Shown to spectators too. */
  Standings(props: { view: Own }): JSX.Element;
  /** What holds for everyone in this race, such as its weather. It is shown while the race is on. */
  Conditions?(props: { view: Own }): JSX.Element;

  /** The rules that the game was set up with, for the lobby. */
  terms?(view: Own): string[];
  /** What a team was ranked by, if that may not be its points. */
  score?(view: Own, seat: number): string;
  /** Why the winner won. */
  verdict?(view: Own): string | null;

  /** For each `rule` that a beat can name: the rule in a sentence, and its heading in the manual. */
  reasons: Record<string, [string, string]>;
  /** The rules in full, as HTML. */
  manual(): Promise<string>;
  /** The first race, which teaches them. */
  lesson(): Promise<Lesson<Own>>;
  /** Gives what explains the ruleset's symbols in a race. */
  key(): Promise<KeyMaker<Own>>;
}
