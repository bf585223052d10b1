import type { JSX } from "@solidjs/web";
import type { RulesetInfo, View } from "../schema/rulesets.ts";
import type { Drawing } from "./markup.ts";

/** A ruleset's part of the page. The rest of the page serves every ruleset alike. */
export interface RulesetPage<Info extends RulesetInfo = RulesetInfo, Own extends View = View>
  extends Drawing {
  /** The fields that every new race shows. */
  CourseFields(props: { info: Info }): JSX.Element;
  /** The fields under "More options". */
  OptionFields(props: { info: Info; seats: number }): JSX.Element;
  readOptions(form: FormData): object;
  /** A few words on how far the race has come. */
  progress(view: Own): string;
  /** Shown with her decision: what she needs to know to make it. */
  Briefing(props: { view: Own }): JSX.Element;
  /** Shown under the board: what she holds, and her actions. */
  Holdings(props: { view: Own; act(action: string): Promise<void> }): JSX.Element;
  /** Shown to spectators too. */
  Standings(props: { view: Own }): JSX.Element;
  /** The rules in brief. */
  Rules(): JSX.Element;
}
