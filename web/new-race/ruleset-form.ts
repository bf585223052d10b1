import type { JSX } from "@solidjs/web";
import type { Course, RulesetInfo, View } from "../../schema/rulesets.ts";

/** A way to write a course of one's own. */
export interface CourseFormat {
  /** Its name in the API. */
  field: string;
  label: string;
  help: string;
  example: string;
  /** What each button of the editor adds, and its label. */
  keys: [string, string][];
}

/** A ruleset's part of the form for a new race. */
export interface RulesetForm<Info extends RulesetInfo = RulesetInfo, Own extends View = View> {
  /** The course's features in a few words, such as "2 climbs". */
  describeCourse(course: Course & Own["state"]["course"]): string;
  courseFormats: CourseFormat[];
  /** What a season is, if the ruleset has one. The form's field `kind` is then `season` when one is picked. */
  seasonHelp?: string;
  OptionFields(props: { info: Info; seats: number; stages: number }): JSX.Element;
  /** Turns what `OptionFields` put in the form into the game's `options`. */
  readOptions(form: FormData): object;
}
