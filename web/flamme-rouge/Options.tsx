import type { JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import type { Info } from "../../schema/flamme-rouge/contract.ts";
import type { Course } from "../../schema/flamme-rouge/course.ts";

const CUSTOM = {
  tiles: { label: "Tile letters", example: "a b c g i D H q n t m K O L r e p J s f u" },
  squares: { label: "Squares", example: "SSSSS..........AAAADDD..........FFFFF" },
};

const isCustom = (stage: unknown): stage is keyof typeof CUSTOM => stage === "tiles" || stage === "squares";

function describe({ name, squares }: Course): string {
  const climbs = squares.match(/A+/g)?.length ?? 0;
  return `${name} (${climbs === 0 ? "flat" : `${climbs} climbs`})`;
}

export function CourseFields(props: { info: Info }): JSX.Element {
  const [custom, setCustom] = createSignal<keyof typeof CUSTOM>();
  return (
    <>
      <label>
        Stage
        <select
          name="stage"
          onChange={({ currentTarget: { value } }) => setCustom(isCustom(value) ? value : undefined)}
        >
          <For each={props.info.courses}>
            {(course, index) => (
              <option value={course.id ?? ""} selected={index() === 0}>
                {describe(course)}
              </option>
            )}
          </For>
          <option value="tiles">My own, as tile letters</option>
          <option value="squares">My own, as squares</option>
        </select>
      </label>
      <Show when={custom()}>
        {(kind) => (
          <label>
            {CUSTOM[kind()].label}
            <textarea
              name="course"
              required
              spellcheck="false"
              autocapitalize="off"
              placeholder={CUSTOM[kind()].example}
            />
          </label>
        )}
      </Show>
    </>
  );
}

export function OptionFields(props: { info: Info; seats: number }): JSX.Element {
  return (
    <div class="row">
      <For each={props.info.teams.slice(0, props.seats)}>
        {({ team }, seat) => (
          <label>
            {seat() === 0 ? "Your" : `${team}'s`} handicap
            <select name="handicap">
              <option value="0">None</option>
              <option value="1">1 exhaustion card each</option>
              <option value="2">2 exhaustion cards each</option>
            </select>
          </label>
        )}
      </For>
    </div>
  );
}

export function readOptions(form: FormData): object {
  const stage = form.get("stage");
  return {
    stages: [isCustom(stage) ? { [stage]: form.get("course") } : { id: stage }],
    handicap: form.getAll("handicap").map(Number),
  };
}
