import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { Course, RulesetId } from "../../schema/rulesets.ts";
import type { Kept } from "../storage/tab-storage.ts";
import { type CourseChecker, watchCourse } from "./course-check.ts";
import { type CourseRequest, nounOf, type Road, type Stage } from "./road.ts";
import { FORMS } from "./rulesets.ts";

interface ListProps {
  ruleset: RulesetId;
  road: Kept<Road>;
  check: CourseChecker;
}

/** A course stays checked, because a change in the number of teams can spoil it. */
function Row(props: {
  list: ListProps;
  index: number;
  request: CourseRequest;
  /** Left out for the draft. */
  course?: Course;
}): JSX.Element {
  const road = (): Road => props.list.road.get();
  const { fault, lastGood } = watchCourse(
    () => props.list.check,
    () => props.request,
  );
  const course = (): Course | undefined => props.course ?? (fault() ? undefined : lastGood()?.course);
  const isInEditor = (): boolean => {
    const { isEditing, notation } = road();
    return !props.course && isEditing && (notation === null || notation in props.request);
  };
  const remove = (): void =>
    props.list.road.change(
      props.course ? { series: road().series.toSpliced(props.index, 1) } : { draft: null },
    );
  return (
    <li>
      <b dir="auto">{course()?.name ?? "Your own course"}</b>{" "}
      <Show when={course()}>
        {(known) => <span class="quiet">{FORMS[props.list.ruleset].describeCourse(known())}</span>}
      </Show>{" "}
      <button
        type="button"
        class="link"
        hidden={road().kind === "single" && !road().draft}
        aria-label={`Remove ${nounOf(road())} ${props.index + 1}`}
        onClick={remove}
      >
        Remove
      </button>
      <Show when={!isInEditor() && fault()}>
        <p class="alert">{fault()}</p>
      </Show>
    </li>
  );
}

/** All that will be ridden, in order. */
export function StageList(props: ListProps & { stages: Stage[] }): JSX.Element {
  const road = (): Road => props.road.get();
  return (
    <ol class="plan" aria-label={road().kind === "season" ? "Races" : "Stages"} aria-live="polite">
      <For each={props.stages} keyed={false}>
        {(stage, index) => (
          <Row list={props} index={index} request={stage().request} course={stage().course} />
        )}
      </For>
      <Show when={road().draft}>
        {(draft) => <Row list={props} index={props.stages.length} request={draft()} />}
      </Show>
    </ol>
  );
}
