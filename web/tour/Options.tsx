import type { JSX } from "@solidjs/web";
import { Repeat } from "solid-js";
import type { Info } from "../../schema/tour/contract.ts";
import type { Course } from "../../schema/tour/course.ts";
import { readStages, StageFields } from "../StageFields.tsx";

const CUSTOM = [{ field: "rows", label: "Rows", example: "............S....g......M.....kkkkF" }];

function describe({ id, name, rows }: Course): { id: string; label: string } {
  const count = (marker: string, noun: string): string[] => {
    const found = rows.split(marker).length - 1;
    return found === 0 ? [] : [`${found} ${noun}${found === 1 ? "" : "s"}`];
  };
  return {
    id: id ?? "",
    label: `${name} (${[...count("S", "sprint"), ...count("M", "summit")].join(", ")})`,
  };
}

export function CourseFields(props: { info: Info }): JSX.Element {
  return <StageFields courses={props.info.courses.map(describe)} custom={CUSTOM} tours={props.info.tours} />;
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
    stages: readStages(form),
    riders: Number(form.get("riders")) || null,
    pace: form.get("pace"),
    setup: form.get("setup"),
    win: form.get("win"),
  };
}
