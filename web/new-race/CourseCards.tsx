import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import { drawProfileThumbnail } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import { isSameCourse, type NamedStage, type Stage } from "./road.ts";
import { FORMS } from "./rulesets.ts";

/** A button for each course, with its features and its profile. */
export function CourseCards(props: {
  ruleset: RulesetId;
  /** Each is labelled with its `name` if it has one, and otherwise with its course's. */
  offered: (Stage & Partial<NamedStage>)[];
  chosen: Stage[];
  disabled: boolean;
  onPick(stage: Stage): void;
}): JSX.Element {
  return (
    <div class="courses">
      <For each={props.offered}>
        {(stage) => (
          <button
            type="button"
            aria-pressed={props.chosen.some((chosen) => isSameCourse(chosen, stage)) ? "true" : "false"}
            disabled={props.disabled}
            onClick={() => props.onPick(stage)}
          >
            <b dir="auto">{stage.name ?? stage.course.name}</b>
            <small>{FORMS[props.ruleset].describeCourse(stage.course)}</small>
            <span innerHTML={drawProfileThumbnail(DRAWINGS[props.ruleset].layOut(stage.course)).markup} />
          </button>
        )}
      </For>
    </div>
  );
}
