import type { JSX } from "@solidjs/web";
import { For, Show, useContext } from "solid-js";
import type { Course, CourseRequest } from "../../schema/flamme-rouge/course.ts";
import type { StageKind } from "../../schema/flamme-rouge/generator.ts";
import { BASE_TEAMS } from "../../schema/flamme-rouge/tiles.ts";
import { post } from "../network/api.ts";
import { Field, KeptFields } from "../new-race/Field.tsx";
import type { MakerProps } from "../new-race/ruleset-form.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import { spaced } from "./course-text.ts";

const KINDS: readonly [StageKind, string][] = [
  ["flat", "Flat"],
  ["cobbled", "Cobbled"],
  ["hilly", "Hilly"],
  ["mountain", "Mountain"],
];
const SETS = [
  ["base", "The base game"],
  ["base peloton", "The base game and Peloton"],
] as const;

/** Has the server make a stage, and writes it in the editor. */
export function StageMaker(props: MakerProps<CourseRequest>): JSX.Element {
  const fields = useContext(KeptFields);
  const attempt = createAttempt();
  const usualSets = (): string => SETS[props.seats > BASE_TEAMS ? 1 : 0][0];
  const make = async (kind: StageKind): Promise<void> => {
    const sets = (fields.get().sets ?? usualSets()).split(" ");
    const { course } = await post<{ course: Course }>("/rulesets/flamme-rouge/generated-course", {
      kind,
      sets,
      teams: props.seats,
    });
    const made = { tiles: spaced(course.tiles ?? "") };
    const old = props.written?.tiles ? JSON.stringify(props.written) : null;
    const isHerOwn = old !== null && old !== fields.get().lastMade;
    fields.change({ lastMade: JSON.stringify(made), ...(isHerOwn && { replaced: old }) });
    props.write(made);
  };
  const restore = (replaced: string): void => {
    props.write(JSON.parse(replaced));
    fields.change({ replaced: undefined });
  };
  return (
    <fieldset>
      <legend>Have a stage made, or write one below</legend>
      <Field label="From the tiles of" name="sets" options={SETS} initial={usualSets()} />
      <div class="row tight">
        <For each={KINDS}>
          {([kind, label]) => (
            <button type="button" onClick={() => attempt.run(() => make(kind))}>
              {label}
            </button>
          )}
        </For>
      </div>
      <Alert message={attempt.error()} />
      <p class="quiet">
        Tap again for another.{" "}
        <Show when={fields.get().replaced}>
          {(replaced) => (
            <button type="button" class="link" onClick={() => restore(replaced())}>
              Bring back what I wrote
            </button>
          )}
        </Show>
      </p>
    </fieldset>
  );
}
