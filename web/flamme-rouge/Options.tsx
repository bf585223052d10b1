import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import type { Info } from "../../schema/flamme-rouge/contract.ts";
import type { Course } from "../../schema/flamme-rouge/course.ts";
import { readStages, StageFields } from "../StageFields.tsx";

const CUSTOM = [
  { field: "tiles", label: "Tile letters", example: "a b c g i D H q n t m K O L r e p J s f u" },
  { field: "squares", label: "Squares", example: "SSSSS..........AAAADDD..........FFFFF" },
];

function describe({ id, name, squares }: Course): { id: string; label: string } {
  const climbs = squares.match(/A+/g)?.length ?? 0;
  return { id: id ?? "", label: `${name} (${climbs === 0 ? "flat" : `${climbs} climbs`})` };
}

export function CourseFields(props: { info: Info }): JSX.Element {
  return <StageFields courses={props.info.courses.map(describe)} custom={CUSTOM} tours={props.info.tours} />;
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
      <label>
        Traits
        <select name="traits">
          <option value="">None</option>
          <option value="on">One for each team</option>
        </select>
      </label>
      <label>
        Showing cards to other teams
        <select name="cooperation">
          <option value="">Not allowed</option>
          <option value="on">Allowed</option>
        </select>
      </label>
      <label>
        A tour's time cut-off
        <select name="cutOff">
          <option value="">For up to six stages</option>
          <option value="on">On</option>
          <option value="off">Off</option>
        </select>
      </label>
    </div>
  );
}

export function readOptions(form: FormData): object {
  const isOn = (name: string): boolean => form.get(name) === "on";
  return {
    stages: readStages(form),
    handicap: form.getAll("handicap").map(Number),
    traits: isOn("traits"),
    cooperation: isOn("cooperation"),
    cutOff: form.get("cutOff") ? isOn("cutOff") : null,
  };
}
