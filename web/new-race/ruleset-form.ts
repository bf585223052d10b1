import type { JSX } from "@solidjs/web";
import type { Course, NewGame, RulesetInfo, View } from "../../schema/rulesets.ts";
import type { Fields } from "./Field.tsx";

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
export interface RulesetForm<
  Info extends RulesetInfo = RulesetInfo,
  Own extends View = View,
  Options = NewGame["options"],
> {
  /** The course's features in a few words, such as "2 climbs". */
  describeCourse(course: Course & Own["state"]["course"]): string;
  courseFormats: [CourseFormat, ...CourseFormat[]];
  /** A course in the format that has this `field`; null if the format cannot say it. */
  writeCourse(course: Course & Own["state"]["course"], field: string): string | null;
  /** What a season is, if the ruleset has one. The form's field `kind` is then `season` when one is picked. */
  seasonHelp?: string;
  /** Each option is a `Field`, which is all that keeping its value takes. */
  OptionFields(props: { info: Info; seats: number; ownSeat: number | null; stages: number }): JSX.Element;
  /** Turns what `OptionFields` put in the form into the game's `options`. */
  readOptions(form: FormData): object;
  /** The reverse of `readOptions`: the fields that show an earlier game's options. */
  fieldsOf(options: Options): Fields;
}
