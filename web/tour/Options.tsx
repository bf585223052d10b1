import type { JSX } from "@solidjs/web";
import { createSignal, For, Repeat, Show } from "solid-js";
import { LIMITS } from "../../schema/limits.ts";
import type { Info } from "../../schema/tour/contract.ts";
import type { Course } from "../../schema/tour/course.ts";

const CUSTOM = "rows";

function describe({ name, rows }: Course): string {
  const count = (marker: string, noun: string): string[] => {
    const found = rows.split(marker).length - 1;
    return found === 0 ? [] : [`${found} ${noun}${found === 1 ? "" : "s"}`];
  };
  return `${name} (${[...count("S", "sprint"), ...count("M", "summit")].join(", ")})`;
}

function StageField(props: { info: Info; index: number }): JSX.Element {
  const [custom, setCustom] = createSignal(false);
  return (
    <>
      <label>
        {props.index === 0 ? "Stage" : `Stage ${props.index + 1}`}
        <select name="stage" onChange={(event) => setCustom(event.currentTarget.value === CUSTOM)}>
          <For each={props.info.courses}>
            {(course, index) => (
              <option value={course.id ?? ""} selected={index() === props.index % props.info.courses.length}>
                {describe(course)}
              </option>
            )}
          </For>
          <option value={CUSTOM}>My own, as rows</option>
        </select>
      </label>
      <Show when={custom()}>
        <label>
          Rows
          <textarea
            name={`rows-${props.index}`}
            required
            spellcheck="false"
            autocapitalize="off"
            placeholder="............S....g......M.....kkkkF"
          />
        </label>
      </Show>
    </>
  );
}

export function CourseFields(props: { info: Info }): JSX.Element {
  const [stages, setStages] = createSignal(1);
  return (
    <>
      <Repeat count={stages()}>{(index) => <StageField info={props.info} index={index} />}</Repeat>
      <div class="row">
        <button type="button" hidden={stages() === LIMITS.stages} onClick={() => setStages(stages() + 1)}>
          Add a stage
        </button>
        <button type="button" hidden={stages() === 1} onClick={() => setStages(stages() - 1)}>
          Remove the last
        </button>
      </div>
    </>
  );
}

export function OptionFields(): JSX.Element {
  return (
    <div class="row">
      <label>
        Riders in a team
        <select name="riders">
          <option value="" selected>
            As usual (4 for two teams, else 3)
          </option>
          <Repeat count={5}>{(index) => <option>{index + 1}</option>}</Repeat>
        </select>
      </label>
      <label>
        Pace
        <select name="pace">
          <option value="rounds">All give orders, a round at a time</option>
          <option value="turns">By the book, a rider at a time</option>
        </select>
      </label>
      <label>
        Set-up
        <select name="setup">
          <option value="quick">Pick and place for us</option>
          <option value="draft">We draft and place</option>
        </select>
      </label>
      <label>
        A single stage is won by
        <select name="win">
          <option value="points">The most points</option>
          <option value="first">The first rider across</option>
        </select>
      </label>
    </div>
  );
}

export function readOptions(form: FormData): object {
  return {
    stages: form
      .getAll("stage")
      .map((id, index) => (id === CUSTOM ? { rows: form.get(`rows-${index}`) } : { id })),
    riders: Number(form.get("riders")) || null,
    pace: form.get("pace"),
    setup: form.get("setup"),
    win: form.get("win"),
  };
}
