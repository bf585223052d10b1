import type { JSX } from "@solidjs/web";
import type { ReadyMadeTour } from "../../schema/common/stage-race.ts";
import type { Course, NewGame, RulesetInfo, View } from "../../schema/rulesets.ts";
import type { Fields } from "./Field.tsx";
import type { CourseRequest } from "./road.ts";

/** What the editor gives to a format's own controls. */
export interface EditorProps<Request = CourseRequest, Laid = Course> {
  /** The course as it stands in the editor. */
  request: Request;
  /** The last course that had no fault. */
  course: Laid | undefined;
  /** Whether the server refused the course in the editor, so that `course` is an earlier one. */
  hasFault: boolean;
  write(request: Request): void;
  /** Adds to the text, as a key does. */
  insert(text: string): void;
}

/** What the editor gives to a ruleset's controls for having a course made. They use its first format. */
export interface MakerProps<Request = CourseRequest> {
  seats: number;
  /** What `write` would replace. */
  written: Request | undefined;
  write(request: Request): void;
}

/** The boxed courses, as they are for one number of teams. */
export interface Catalogue {
  courses: Course[];
  /** What she should know of `courses`. */
  note?: string;
  /** Courses that need another box. They are folded away until she asks for them. */
  expansion?: { name: string; courses: Course[]; tours: ReadyMadeTour[] };
}

/** A way to write a course of one's own. */
export interface CourseFormat<Request = CourseRequest, Laid = Course> {
  /** Its name in the API. */
  field: string;
  label: string;
  help: string;
  example: string;
  /** Another example, for a number of teams that `example` does not suit. */
  exampleFor?(seats: number): string | null;
  /** What each button of the editor adds, and its label. */
  keys: [string, string][];
  /** More controls, under the keys. */
  Tools?(props: EditorProps<Request, Laid>): JSX.Element;
  /** The request once its text has been edited, if other parts of it depend on the text. */
  withText?(request: Request, text: string): Request;
}

/** A ruleset's part of the form for a new race. */
export interface RulesetForm<
  Info extends RulesetInfo = RulesetInfo,
  Own extends View = View,
  Options = NewGame["options"],
> {
  /** If left out, the catalogue is `info.courses` for any number of teams. */
  catalogueFor?(info: Info, seats: number): Catalogue;
  /** The course's features in a few words, such as "2 climbs". */
  describeCourse(course: Course & Own["state"]["course"]): string;
  courseFormats: [CourseFormat, ...CourseFormat[]];
  /** A course in the format that has this `field`; null if the format cannot say it. */
  writeCourse(course: Course & Own["state"]["course"], field: string): string | null;
  /** The parts of a course's request, other than its text, that this format needs to say all of it. */
  detailsOf?(course: Course & Own["state"]["course"], field: string): CourseRequest;
  Maker?(props: MakerProps): JSX.Element;
  /** What a season is, if the ruleset has one. The form's field `kind` is then `season` when one is picked. */
  seasonHelp?: string;
  /** Each option is a `Field`, which is all that keeping its value takes. */
  OptionFields(props: {
    info: Info;
    seats: number;
    ownSeat: number | null;
    stages: number;
    /** The courses to be ridden, as far as they have been laid out. */
    courses: (Course & Own["state"]["course"])[];
  }): JSX.Element;
  /** Turns what `OptionFields` put in the form into the game's `options`. */
  readOptions(form: FormData): object;
  /** The reverse of `readOptions`: the fields that show an earlier game's options. */
  fieldsOf(options: Options): Fields;
  /** Whether the fields hold any of so many seats back, which a rated race does not allow. */
  hasHandicap?(fields: Fields, seats: number): boolean;
  /** About how many turns a race on these courses takes, one after another. `fields` lacks any that she has not touched. */
  turnsFor(fields: Fields, seats: number, courses: (Course & Own["state"]["course"])[]): number;
}
