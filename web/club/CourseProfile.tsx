import type { JSX } from "@solidjs/web";
import { drawProfileThumbnail } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import type { Course, RulesetId } from "../../schema/rulesets.ts";

export function CourseProfile(props: { ruleset: RulesetId; course: Course }): JSX.Element {
  return (
    <div
      class="outline"
      innerHTML={drawProfileThumbnail(DRAWINGS[props.ruleset].layOut(props.course)).markup}
    />
  );
}
