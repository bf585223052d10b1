import type { JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import { LIMITS } from "../schema/limits.ts";
import type { ReadyMadeTour } from "../schema/stage-race.ts";

/** A way to write a course of one's own. `field` is its name in the API. */
export interface CustomCourse {
  field: string;
  label: string;
  example: string;
}

interface Catalogue {
  courses: { id: string; label: string }[];
  custom: CustomCourse[];
  tours: ReadyMadeTour[];
}

function StageField(
  props: Catalogue & { index: number; chosen: string; choose(id: string): void },
): JSX.Element {
  const options = (): { id: string; label: string }[] => [
    ...props.courses,
    ...props.custom.map(({ field, label }) => ({ id: field, label: `My own, as ${label.toLowerCase()}` })),
  ];
  return (
    <>
      <label>
        {props.index === 0 ? "Stage" : `Stage ${props.index + 1}`}
        <select name="stage" onChange={(event) => props.choose(event.currentTarget.value)}>
          <For each={options()} keyed={false}>
            {(option) => (
              <option value={option().id} selected={option().id === props.chosen}>
                {option().label}
              </option>
            )}
          </For>
        </select>
      </label>
      <Show when={props.custom.find(({ field }) => field === props.chosen)}>
        {(custom) => (
          <label>
            {custom().label}
            <textarea
              name={`course-${props.index}`}
              required
              spellcheck="false"
              autocapitalize="off"
              placeholder={custom().example}
            />
          </label>
        )}
      </Show>
    </>
  );
}

/** Picks one course or a list of them, for any ruleset. */
export function StageFields(props: Catalogue): JSX.Element {
  const courseAt = (index: number): string => props.courses[index % props.courses.length]?.id ?? "";
  const [stages, setStages] = createSignal(() => [courseAt(0)]);
  return (
    <>
      <For each={stages()} keyed={false}>
        {(chosen, index) => (
          <StageField
            {...props}
            index={index}
            chosen={chosen()}
            choose={(id) => setStages(stages().with(index, id))}
          />
        )}
      </For>
      <div class="row">
        <button
          type="button"
          hidden={stages().length === LIMITS.stages}
          onClick={() => setStages([...stages(), courseAt(stages().length)])}
        >
          Add a stage
        </button>
        <button type="button" hidden={stages().length === 1} onClick={() => setStages(stages().slice(0, -1))}>
          Remove the last
        </button>
        <For each={props.tours}>
          {(tour) => (
            <button type="button" onClick={() => setStages(tour.stages.map(({ id }) => id))}>
              {tour.name}
            </button>
          )}
        </For>
      </div>
    </>
  );
}

/** The `stages` option that the fields describe. */
export function readStages(form: FormData): object[] {
  return form.getAll("stage").map((chosen, index) => {
    const written = form.get(`course-${index}`);
    return written === null ? { id: chosen } : { [String(chosen)]: written };
  });
}
