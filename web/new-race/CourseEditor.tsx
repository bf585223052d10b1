import { Dynamic, type JSX } from "@solidjs/web";
import { createMemo, For, Show } from "solid-js";
import { drawCourse, drawProfileThumbnail } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import type { Kept } from "../storage/tab-storage.ts";
import { Select } from "../ui/parts.tsx";
import { type CourseChecker, watchCourse } from "./course-check.ts";
import { type CourseRequest, isFull, type Road, withName, withStage } from "./road.ts";
import type { CourseFormat, RulesetForm } from "./ruleset-form.ts";
import { FORMS } from "./rulesets.ts";

/** The server lays the course out, or says what is wrong with it. The last good picture stays meanwhile. */
export function CourseEditor(props: {
  ruleset: RulesetId;
  seats: number;
  road: Kept<Road>;
  check: CourseChecker;
}): JSX.Element {
  const road = (): Road => props.road.get();
  const form = (): RulesetForm => FORMS[props.ruleset];
  const formats = (): [CourseFormat, ...CourseFormat[]] => form().courseFormats;
  const formatOf = (notation: string | null): CourseFormat =>
    formats().find((one) => one.field === notation) ?? formats()[0];
  const format = (): CourseFormat => formatOf(road().notation);
  /** Null while the editor shows only its example. */
  const own = (): CourseRequest | null => road().written[format().field] ?? road().rewritten;
  const request = (): CourseRequest =>
    own() ?? { [format().field]: format().exampleFor?.(props.seats) ?? format().example };
  const { verdict, fault, lastGood } = watchCourse(
    () => props.check,
    () => withName(request(), road().courseName),
  );
  let field: HTMLTextAreaElement | undefined;

  const write = (written: CourseRequest, notation = format().field, courseName = road().courseName): void =>
    props.road.change({
      notation,
      courseName,
      written: { ...road().written, [notation]: written },
      draft: String(written[notation]).trim() ? withName(written, courseName) : null,
    });
  const writeText = (text: string): void =>
    write(format().withText?.(request(), text) ?? { ...request(), [format().field]: text });
  /** What she wrote in a notation is never overwritten. One in which she has written nothing gets her course, if it can say it. */
  const switchTo = async (notation: string): Promise<void> => {
    const before = own() === null ? null : props.check(request()).catch(() => null);
    const { written, draft, courseName } = road();
    const kept = written[notation];
    props.road.change({
      notation,
      rewritten: null,
      ...(draft && kept && { draft: withName(kept, courseName) }),
    });
    const course = (await before)?.stage?.course;
    const text = course && form().writeCourse(course, notation);
    if (text && road().notation === notation)
      props.road.change({ rewritten: { [notation]: text, ...form().detailsOf?.(course, notation) } });
  };
  const finish = (): void => {
    const stage = verdict()?.stage;
    if (stage) props.road.change({ ...withStage(road(), stage), draft: null, isEditing: false });
  };
  const otherNotation = (): CourseFormat | undefined =>
    own() === null ? formats().find((one) => road().written[one.field]?.[one.field]) : undefined;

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
    // What follows must not run into it, as 3 and B would make 3B.
    const gap = added.startsWith(" ") && /\S/.test(value.charAt(to)) ? " " : "";
    field.setRangeText(added + gap, from, to, "end");
    writeText(field.value);
  };

  return (
    <div class="editor">
      <Dynamic
        component={form().Maker}
        seats={props.seats}
        written={road().written[formats()[0].field]}
        write={(made: CourseRequest) => write(made, formats()[0].field)}
      />
      <div class={["outline", { stale: fault() !== null }]} innerHTML={pictures()?.outline ?? ""} />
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
          rows="3"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid={fault() ? "true" : "false"}
          value={String(request()[format().field])}
          onInput={(event) => writeText(event.currentTarget.value)}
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
      <Dynamic
        component={format().Tools}
        request={request()}
        course={lastGood()?.course}
        hasFault={fault() !== null}
        write={write}
        insert={insert}
      />
      <section
        class={["map", { stale: fault() !== null }]}
        tabindex="0"
        aria-label="Map"
        innerHTML={pictures()?.map ?? ""}
      />
      <label>
        Name of the course
        <input
          placeholder="Optional"
          autocomplete="off"
          dir="auto"
          value={road().courseName}
          onInput={(event) => write(request(), format().field, event.currentTarget.value)}
        />
      </label>
      <button type="button" class="primary" disabled={!verdict()?.stage || isFull(road())} onClick={finish}>
        {road().kind === "single" ? "Use" : "Add"} this course
      </button>
    </div>
  );
}
