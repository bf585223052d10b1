import type { JSX } from "@solidjs/web";
import { createMemo, createSignal, onSettled, Show, untrack } from "solid-js";
import type { ShelfCourse } from "../../schema/api/club.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { post } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { CourseEditor } from "../new-race/CourseEditor.tsx";
import { courseChecker } from "../new-race/course-check.ts";
import { type Fields, KeptFields } from "../new-race/Field.tsx";
import { NO_ROAD, type Road, type Stage } from "../new-race/road.ts";
import { type Kept, keepInTab } from "../storage/tab-storage.ts";
import { Form, Select } from "../ui/parts.tsx";
import { CourseProfile } from "./CourseProfile.tsx";

const USUAL_SEATS = 4;

interface Shelving {
  /** The shelf's path in the API. */
  path: string;
  shelved: ShelfCourse[];
  onShelved(): void;
}

/** The last step, as a course on the shelf needs a name, and takes the place of any that has it. */
function Naming(props: Shelving & { info: RulesetInfo; road: Kept<Road>; stage: Stage }): JSX.Element {
  let field: HTMLInputElement | undefined;
  onSettled(() => field?.focus());
  const name = (): string => props.road.get().courseName;
  const replaces = (): boolean =>
    props.shelved.some((course) => course.ruleset === props.info.id && course.name === name().trim());
  const shelve = async (): Promise<void> => {
    await post(props.path, { name: name(), ruleset: props.info.id, stage: props.stage.request });
    props.road.forget();
    props.onShelved();
  };
  return (
    <Form onSubmit={shelve}>
      <CourseProfile ruleset={props.info.id} course={props.stage.course} />
      <label>
        Its name on the shelf
        <input
          ref={field}
          required
          autocomplete="off"
          dir="auto"
          value={name()}
          onInput={(event) => props.road.change({ courseName: event.currentTarget.value })}
        />
      </label>
      <p role="status">{replaces() ? "The shelf has a course of this name, which will be replaced." : ""}</p>
      <div class="row">
        <button type="submit" class="primary">
          Put it on the shelf
        </button>
        <button type="button" onClick={() => props.road.change({ single: null })}>
          Back to the editor
        </button>
      </div>
    </Form>
  );
}

function Designing(props: Shelving & { info: RulesetInfo }): JSX.Element {
  const { info, path } = untrack(() => ({ info: props.info, path: props.path }));
  const road = keepInTab(`${path}/${info.id}`, NO_ROAD);
  const fields = keepInTab<Fields>(`${path}/${info.id}/fields`, {});
  const [seats, setSeats] = createSignal(Math.min(USUAL_SEATS, info.seats.max));
  const check = createMemo(() => courseChecker(info.id, seats()));
  const sizes = info.teams
    .map((_, seat) => [`${seat + 1}`, `${seat + 1}`] as const)
    .slice(info.seats.min - 1);
  return (
    <Show
      when={road.get().single}
      fallback={
        <KeptFields value={fields}>
          <Select
            label="Check it for tables of"
            options={sizes}
            value={`${seats()}`}
            onChange={(size) => setSeats(Number(size))}
          />
          <CourseEditor ruleset={info.id} seats={seats()} road={road} check={check()} />
        </KeptFields>
      }
    >
      {(stage) => <Naming {...props} road={road} stage={stage()} />}
    </Show>
  );
}

/** Designs a course for a club's shelf. What she has written outlasts a reload. */
export function ShelfEditor(props: Shelving): JSX.Element {
  const chosen = keepInTab("shelf", { ruleset: "" });
  const info = (): RulesetInfo | undefined =>
    rulesets().find(({ id }) => id === chosen.get().ruleset) ?? rulesets()[0];
  return (
    <>
      <Select
        label="Game"
        options={rulesets().map(({ id, name }) => [id, name])}
        value={info()?.id ?? ""}
        onChange={(ruleset) => chosen.change({ ruleset })}
      />
      <Show when={info()} keyed>
        {(known) => <Designing {...props} info={known} />}
      </Show>
    </>
  );
}
