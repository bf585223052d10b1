import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { Info, View } from "../../schema/tour/contract.ts";
import type { Options } from "../../schema/tour/options.ts";
import { counted } from "../../schema/words.ts";
import { Field, type Fields } from "../new-race/Field.tsx";
import type { CourseFormat, RulesetForm } from "../new-race/ruleset-form.ts";
import { turnsFor } from "./turns.ts";

const COURSE_FORMATS: [CourseFormat, ...CourseFormat[]] = [
  {
    field: "rows",
    label: "Rows",
    help: "A dot is road, g changes the slope, S is a sprint and M a summit. It ends with some k, the last kilometre, and F.",
    example: "............S....g......M.....kkkkF",
    keys: [
      [".....", "road"],
      ["....S", "sprint"],
      ["g......M", "climb"],
      ["...g", "level off"],
    ],
  },
];

function OptionFields(props: { stages: number }): JSX.Element {
  const sizes = ["1", "2", "3", "4", "5"].map((size) => [size, size] as const);
  return (
    <>
      <Field
        label="Weather"
        name="weather"
        options={[
          ["", "Always fair"],
          ["drawn", "Drawn: wind, rain or heat"],
        ]}
      />
      <Field
        label="Riders follow"
        name="plans"
        options={[
          ["plans", "A race plan, or your orders"],
          ["", "Standing orders only"],
        ]}
      />
      <Field label="Riders in a team" name="riders" options={[["", "4 for two teams, else 3"], ...sizes]} />
      <Field
        label="Pace"
        name="pace"
        options={[
          ["rounds", "All give orders, a round at a time"],
          ["turns", "By the book, a rider at a time"],
        ]}
      />
      <Field
        label="Set-up"
        name="setup"
        options={[
          ["quick", "Pick and place for us"],
          ["draft", "We draft and place"],
        ]}
      />
      <Show when={props.stages === 1}>
        <Field
          label="The race is won by"
          name="win"
          options={[
            ["points", "The most points"],
            ["first", "The first rider across"],
          ]}
        />
      </Show>
    </>
  );
}

function readOptions(form: FormData): object {
  return {
    riders: Number(form.get("riders")) || null,
    pace: form.get("pace"),
    setup: form.get("setup"),
    win: form.get("win") ?? "points",
    weather: Boolean(form.get("weather")),
    season: form.get("kind") === "season",
    plans: Boolean(form.get("plans")),
  };
}

function fieldsOf({ riders, pace, setup, win, weather, season, plans }: Options): Fields {
  return {
    riders: `${riders ?? ""}`,
    pace,
    setup,
    win,
    weather: weather ? "drawn" : "",
    kind: season ? "season" : undefined,
    plans: plans ? "plans" : "",
  };
}

const count = (rows: string, marker: string, noun: string): string[] =>
  rows.includes(marker) ? [counted(rows.split(marker).length - 1, noun)] : [];

export const tourForm: RulesetForm<Info, View, Options> = {
  describeCourse: ({ rows }) =>
    [...count(rows, "S", "sprint"), ...count(rows, "M", "summit")].join(", ") || "flat",
  courseFormats: COURSE_FORMATS,
  writeCourse: ({ rows }) => rows,
  seasonHelp: "Separate races whose points add up. Riders tire, and you rest one for each race.",
  OptionFields,
  readOptions,
  fieldsOf,
  turnsFor,
};
