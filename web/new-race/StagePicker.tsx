import type { JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import { drawProfileThumbnail } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { Course, RulesetInfo } from "../../schema/rulesets.ts";
import { CourseEditor } from "./CourseEditor.tsx";
import { FORMS } from "./rulesets.ts";

export interface Stage {
  /** As in `options.stages`. */
  request: object;
  course: Course;
}

type Kind = "single" | "stage-race" | "season";

const KIND_LABELS: Readonly<Record<Kind, string>> = {
  single: "One stage",
  "stage-race": "A tour",
  season: "A season",
};

export const stageOf = (course: Course): Stage => ({ request: { id: course.id }, course });

/** Picks one course or a list of them, for any ruleset. */
export function StagePicker(props: {
  info: RulesetInfo;
  stages: Stage[];
  onChange(stages: Stage[]): void;
}): JSX.Element {
  const [kind, setKind] = createSignal<Kind>("single");
  const isSeries = (): boolean => kind() !== "single";
  const noun = (): string => (kind() === "season" ? "race" : "stage");
  const kinds = (): Kind[] =>
    FORMS[props.info.id].seasonHelp ? ["single", "stage-race", "season"] : ["single", "stage-race"];
  const [editing, setEditing] = createSignal(false);
  const courses = (): Course[] => props.info.courses;
  const choose = (stage: Stage): void =>
    props.onChange(isSeries() ? [...props.stages, stage].slice(0, LIMITS.stages) : [stage]);
  const arrange = (next: Kind, stages: Stage[]): void => {
    setKind(next);
    props.onChange(stages);
  };
  const isChosen = (course: Course): boolean => props.stages.some((stage) => stage.course.id === course.id);

  return (
    <section class="panel" aria-label="The road">
      <h2>The road</h2>
      <div class="row">
        <For each={kinds()}>
          {(each) => (
            <button
              type="button"
              aria-pressed={each === kind() ? "true" : "false"}
              onClick={() => arrange(each, each === "single" ? props.stages.slice(0, 1) : props.stages)}
            >
              {KIND_LABELS[each]}
            </button>
          )}
        </For>
        <For each={props.info.tours}>
          {({ name, stages }) => (
            <button
              type="button"
              onClick={() =>
                arrange(
                  isSeries() ? kind() : "stage-race",
                  stages.flatMap(({ id }) =>
                    courses()
                      .filter((course) => course.id === id)
                      .map(stageOf),
                  ),
                )
              }
            >
              {name.replace("stage", noun())}
            </button>
          )}
        </For>
      </div>
      <p class="quiet">
        {kind() === "season" ? `${FORMS[props.info.id].seasonHelp} ` : ""}
        {isSeries() ? `Each course that you pick is added as the next ${noun()}.` : "Pick a course."}
      </p>
      <input type="hidden" name="kind" value={kind()} />
      <div class="courses">
        <For each={courses()}>
          {(course) => (
            <button
              type="button"
              aria-pressed={isChosen(course) ? "true" : "false"}
              onClick={() => choose(stageOf(course))}
            >
              <b>{course.name}</b>
              <small>{FORMS[props.info.id].describeCourse(course)}</small>
              <span innerHTML={drawProfileThumbnail(DRAWINGS[props.info.id].layOut(course)).markup} />
            </button>
          )}
        </For>
      </div>
      <button
        type="button"
        aria-expanded={editing() ? "true" : "false"}
        onClick={() => setEditing(!editing())}
      >
        Design my own course
      </button>
      <Show when={editing()}>
        <CourseEditor
          ruleset={props.info.id}
          verb={isSeries() ? "Add this course" : "Use this course"}
          onDraft={(stage) => isSeries() || props.onChange([stage])}
          onDone={(stage) => {
            choose(stage);
            setEditing(false);
          }}
        />
      </Show>
      <ol class="plan" aria-label={kind() === "season" ? "Races" : "Stages"} aria-live="polite">
        <For each={props.stages} keyed={false}>
          {(stage, index) => (
            <li>
              <b>{stage().course.name}</b>{" "}
              <span class="quiet">{FORMS[props.info.id].describeCourse(stage().course)}</span>{" "}
              <button
                type="button"
                class="link"
                hidden={props.stages.length === 1}
                aria-label={`Remove ${noun()} ${index + 1}`}
                onClick={() => props.onChange(props.stages.toSpliced(index, 1))}
              >
                Remove
              </button>
            </li>
          )}
        </For>
      </ol>
    </section>
  );
}
