import type { JSX } from "@solidjs/web";
import { createMemo, For, Show } from "solid-js";
import { drawCourse, drawProfileThumbnail } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import type { Kept } from "../storage/tab-storage.ts";
import { Select } from "../ui/parts.tsx";
import { type CourseChecker, watchCourse } from "./course-check.ts";
import { type CourseRequest, isFull, type Road, withStage } from "./road.ts";
import type { CourseFormat } from "./ruleset-form.ts";
import { FORMS } from "./rulesets.ts";

/** The server lays the course out, or says what is wrong with it. The last good picture stays meanwhile. */
export function CourseEditor(props: {
  ruleset: RulesetId;
  road: Kept<Road>;
  check: CourseChecker;
}): JSX.Element {
  const road = (): Road => props.road.get();
  const formats = (): [CourseFormat, ...CourseFormat[]] => FORMS[props.ruleset].courseFormats;
  const formatOf = (notation: string | null): CourseFormat =>
    formats().find((one) => one.field === notation) ?? formats()[0];
  const format = (): CourseFormat => formatOf(road().notation);
  /** Null while the editor shows only its example. */
  const ownText = (): string | null => road().typed[format().field] ?? road().converted;
  const text = (): string => ownText() ?? format().example;
  const request = (): CourseRequest => ({ [format().field]: text() });
  const { verdict, fault, lastGood } = watchCourse(() => props.check, request);
  let field: HTMLTextAreaElement | undefined;

  const write = (written: string): void => {
    const own = { [format().field]: written };
    props.road.change({ typed: { ...road().typed, ...own }, draft: written.trim() ? own : null });
  };
  /** What she typed in a notation is never overwritten. One in which she has typed nothing gets her course, if it can say it. */
  const switchTo = async (notation: string): Promise<void> => {
    const before = ownText() === null ? null : props.check(request()).catch(() => null);
    const { typed, draft } = road();
    const kept = typed[notation];
    props.road.change({ notation, converted: null, ...(draft && kept && { draft: { [notation]: kept } }) });
    const course = (await before)?.stage?.course;
    if (course && road().notation === notation)
      props.road.change({ converted: FORMS[props.ruleset].writeCourse(course, notation) });
  };
  const finish = (): void => {
    const stage = verdict()?.stage;
    if (stage) props.road.change({ ...withStage(road(), stage), draft: null, isEditing: false });
  };
  const otherNotation = (): CourseFormat | undefined =>
    ownText() === null ? formats().find((one) => road().typed[one.field]) : undefined;

  const pictures = createMemo(() => {
    const course = lastGood()?.course;
    const layout = course && DRAWINGS[props.ruleset].layOut(course);
    return layout ? { map: drawCourse(layout).markup, outline: drawProfileThumbnail(layout).markup } : null;
  });
  /** At the cursor if she has put it in the text, and otherwise before the finish. */
  const insert = (added: string): void => {
    if (!field) return;
    const { value, selectionStart, selectionEnd } = field;
    const finish = value.search(/\s*(?:u|k*F+)\s*$/i);
    const [from, to] =
      selectionStart > 0 && selectionStart < value.length
        ? [selectionStart, selectionEnd]
        : Array(2).fill(finish < 0 ? value.length : finish);
    field.setRangeText(added, from, to, "end");
    write(field.value);
  };

  return (
    <div class="editor">
      <Show when={formats().length > 1}>
        <Select
          label="Write it as"
          options={formats().map(({ field, label }) => [field, label])}
          value={format().field}
          onChange={switchTo}
        />
      </Show>
      <Show when={otherNotation()}>
        {(other) => <p class="quiet">This is an example. What you wrote is kept under “{other().label}”.</p>}
      </Show>
      <label class="wide">
        {format().label}. {format().help}
        <textarea
          ref={field}
          rows="2"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid={fault() ? "true" : "false"}
          value={text()}
          onInput={(event) => write(event.currentTarget.value)}
        />
      </label>
      <div class="row tight">
        <For each={format().keys}>
          {([added, label]) => (
            <button type="button" class="small" onClick={() => insert(added)}>
              + {label}
            </button>
          )}
        </For>
      </div>
      <p class={{ alert: fault() !== null }} role="status">
        {fault()}
      </p>
      <div class={{ stale: fault() !== null }}>
        <section class="map" tabindex="0" aria-label="Map" innerHTML={pictures()?.map ?? ""} />
        <div class="outline" innerHTML={pictures()?.outline ?? ""} />
      </div>
      <button type="button" class="primary" disabled={!verdict()?.stage || isFull(road())} onClick={finish}>
        {road().kind === "single" ? "Use" : "Add"} this course
      </button>
    </div>
  );
}
