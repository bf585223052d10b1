import { createMemo } from "solid-js";
import type { ShelfCourse } from "../../schema/api/club.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { type CourseChecker, courseChecker } from "../new-race/course-check.ts";
import {
  asOffered,
  type NamedStage,
  nounOf,
  type Road,
  requestsOf,
  type Stage,
  stageOf,
  stagesOf,
} from "../new-race/road.ts";
import type { Catalogue } from "../new-race/ruleset-form.ts";
import { FORMS } from "../new-race/rulesets.ts";
import { FieldError } from "./faults.ts";

/** The courses that a season's race days can use, at its size of table. */
export interface Courses {
  /** What `StagePicker` needs, apart from the road. */
  offer(): {
    info: RulesetInfo;
    seats: number;
    catalogue: Catalogue;
    check: CourseChecker;
    shelf: NamedStage[];
  };
  /** A different built-in course for each day, until they run out. Days are counted from 0. */
  usual(index: number): Stage;
  /** A road's courses, apart from its draft. */
  chosen(road: Road): Stage[];
  /** A day's whole `options`. Throws a `FieldError` at `field` if its road cannot be ridden. */
  readDay(road: Road, form: FormData, field: string): Promise<Record<string, unknown>>;
}

export function createCourses(info: RulesetInfo, seats: () => number, shelf: () => ShelfCourse[]): Courses {
  const offer = createMemo(() => ({
    info,
    seats: seats(),
    catalogue: FORMS[info.id].catalogueFor?.(info, seats()) ?? { courses: info.courses },
    check: courseChecker(info.id, seats()),
    shelf: shelf().flatMap(({ name, ruleset, stage, course }) =>
      ruleset === info.id ? { name, request: stage, course } : [],
    ),
  }));
  const boxed = createMemo(() => offer().catalogue.courses.map(stageOf));
  const builtIn = createMemo(() => [
    ...boxed(),
    ...(offer().catalogue.expansion?.courses.map(stageOf) ?? []),
  ]);
  const usual = (index: number): Stage => boxed()[index % boxed().length] as Stage;
  return {
    offer,
    usual,
    chosen: (road) => stagesOf(road, usual(0)).map((stage) => asOffered(stage, builtIn())),
    async readDay(road, form, field) {
      const stages = requestsOf(road, usual(0));
      if (road.kind !== "single" && stages.length < 2)
        throw new FieldError(field, "Pick at least two courses for this day, or choose One stage.");
      for (const [index, stage] of stages.entries()) {
        const isOffered = builtIn().some(({ course }) => course.id === stage.id);
        const fault = isOffered ? null : (await offer().check(stage)).fault;
        const which = stages.length > 1 ? ` of ${nounOf(road)} ${index + 1}` : "";
        if (fault) throw new FieldError(field, `The course${which} cannot be ridden. ${fault}`);
      }
      form.set("kind", road.kind);
      return { ...FORMS[info.id].readOptions(form), stages };
    },
  };
}
