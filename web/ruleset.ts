import type { JSX } from "@solidjs/web";
import type { RulesetInfo, View } from "../schema/rulesets.ts";
import type { Drawing } from "./svg.ts";

/** A ruleset's part of the page. The rest of the page serves every ruleset alike. */
export interface RulesetPage extends Drawing {
  /** The fields that every new race shows. */
  CourseFields(props: { info: RulesetInfo }): JSX.Element;
  /** The fields under "More options". */
  OptionFields(props: { info: RulesetInfo; seats: number }): JSX.Element;
  readOptions(form: FormData): object;
  /** A few words on how far the race has come. */
  progress(view: View): string;
  /** Shown with the decision: what she holds. */
  Holdings(props: { view: View }): JSX.Element;
  /** Shown under the board. */
  Standings(props: { view: View }): JSX.Element;
}
