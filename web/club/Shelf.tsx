import type { JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import type { Shelf as Courses, ShelfCourse } from "../../schema/api/club.ts";
import { AskFirst } from "../account/AskFirst.tsx";
import { get, request } from "../network/api.ts";
import { loadRulesets, nameOfRuleset } from "../network/catalogue.ts";
import { poll } from "../network/poll.ts";
import { GENTLE } from "../network/poller.ts";
import { messageOf } from "../ui/attempt.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import { Alert } from "../ui/parts.tsx";
import { CourseProfile } from "./CourseProfile.tsx";

const ShelfEditor = lazyPart(async () => (await import("./ShelfEditor.tsx")).ShelfEditor);

/** A club's named courses, which are at `path` in the API. They seldom change, so they are not polled. */
export function Shelf(props: { path: string; organises: boolean }): JSX.Element {
  const [courses, setCourses] = createSignal<ShelfCourse[]>([]);
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const [isAdding, setAdding] = createSignal(false);
  let addButton: HTMLButtonElement | undefined;
  let latestLoad = 0;
  const reload = poll(async () => {
    const thisLoad = ++latestLoad;
    try {
      const [shelf] = await Promise.all([get<Courses>(props.path), loadRulesets()]);
      if (thisLoad === latestLoad) setCourses(shelf.courses);
      setTrouble(null);
      return "done";
    } catch (error) {
      setTrouble(messageOf(error));
      return "same";
    }
  }, GENTLE);
  const onChange = (): void => {
    reload();
    setTimeout(() => addButton?.focus());
  };
  const remove = (id: number): Promise<void> => request("DELETE", `${props.path}/${id}`).then(onChange);
  return (
    <Show when={props.organises || courses().length > 0}>
      <section class="panel" aria-label="Courses">
        <h2>Courses</h2>
        <Alert message={trouble()} />
        <Show when={courses().length === 0}>
          <p class="quiet">Keep the club's own courses on this shelf, to pick them by name for race days.</p>
        </Show>
        <ul class="profiles club-shelf">
          <For each={courses()} keyed={(course) => course.id}>
            {(shelved) => (
              <li>
                <b dir="auto">{shelved().name}</b>
                <small class="quiet">{nameOfRuleset(shelved().ruleset)}</small>
                <CourseProfile ruleset={shelved().ruleset} course={shelved().course} />
                <Show when={props.organises}>
                  <AskFirst
                    class="small"
                    label="Remove"
                    fullLabel={`Remove ${shelved().name}`}
                    question={`Take ${shelved().name} off the shelf?`}
                    yes="Take it off"
                    act={() => remove(shelved().id)}
                  >
                    <p>Race days that use it keep it.</p>
                  </AskFirst>
                </Show>
              </li>
            )}
          </For>
        </ul>
        <Show when={props.organises}>
          <button
            ref={addButton}
            type="button"
            aria-expanded={isAdding() ? "true" : "false"}
            onClick={() => setAdding(!isAdding())}
          >
            Add a course
          </button>
          <Show when={isAdding()}>
            <ShelfEditor
              path={props.path}
              shelved={courses()}
              onShelved={() => {
                setAdding(false);
                onChange();
              }}
            />
          </Show>
        </Show>
      </section>
    </Show>
  );
}
