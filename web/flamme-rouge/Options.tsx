import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import type { Info, View } from "../../schema/flamme-rouge/contract.ts";
import type { Options } from "../../schema/flamme-rouge/options.ts";
import { counted } from "../../schema/words.ts";
import { Field, type Fields } from "../new-race/Field.tsx";
import type { CourseFormat, RulesetForm } from "../new-race/ruleset-form.ts";

const COURSE_FORMATS: [CourseFormat, ...CourseFormat[]] = [
  {
    field: "tiles",
    label: "Tile letters",
    help: "Type or paste them as on a stage card: a to u, with a capital for the other face.",
    example: "a b c g i D H q n t m K O L r e p J s f u",
    keys: [
      [" b", "straight"],
      [" e", "left"],
      [" j", "right"],
      [" h", "easy left"],
      [" k", "easy right"],
      [" N", "climb"],
      [" L", "hill"],
      [" B", "descent"],
    ],
  },
  {
    field: "squares",
    label: "Squares",
    help: "S is the start, a dot is flat, A climbs, D descends, and F is past the finish.",
    example: "SSSSS..........AAAADDD..........FFFFF",
    keys: [
      ["...", "flat"],
      ["AAA", "climb"],
      ["DDD", "descent"],
    ],
  },
];

const HANDICAPS = [
  ["0", "None"],
  ["1", "1 exhaustion card each"],
  ["2", "2 exhaustion cards each"],
] as const;

function OptionFields(props: { info: Info; seats: number; ownSeat: number | null }): JSX.Element {
  return (
    <>
      <Field
        label="Traits"
        name="traits"
        options={[
          ["", "All riders are alike"],
          ["on", "Each team has one star"],
        ]}
      />
      <Field
        label="Showing cards to other teams"
        name="cooperation"
        options={[
          ["", "Not allowed"],
          ["on", "Allowed"],
        ]}
      />
      <Field
        label="Slow riders leave a tour's classification"
        name="cutOff"
        options={[
          ["", "In up to six stages"],
          ["on", "Always"],
          ["off", "Never"],
        ]}
      />
      <For each={props.info.teams.slice(0, props.seats)}>
        {({ team }, seat) => (
          <Field
            label={`${seat() === props.ownSeat ? "Your" : `${team}'s`} handicap`}
            name={`handicap-${seat()}`}
            options={HANDICAPS}
          />
        )}
      </For>
    </>
  );
}

function readOptions(form: FormData): object {
  const isOn = (name: string): boolean => form.get(name) === "on";
  return {
    handicap: [...form].flatMap(([name, cards]) => (name.startsWith("handicap-") ? Number(cards) : [])),
    traits: isOn("traits"),
    cooperation: isOn("cooperation"),
    cutOff: form.get("cutOff") ? isOn("cutOff") : null,
  };
}

function fieldsOf({ handicap, traits, cooperation, cutOff }: Options): Fields {
  return {
    ...Object.fromEntries(handicap.map((cards, seat) => [`handicap-${seat}`, `${cards}`])),
    traits: traits ? "on" : "",
    cooperation: cooperation ? "on" : "",
    cutOff: cutOff === null ? "" : cutOff ? "on" : "off",
  };
}

export const flammeRougeForm: RulesetForm<Info, View, Options> = {
  describeCourse: ({ squares }) =>
    squares.includes("A") ? counted(squares.match(/A+/g)?.length ?? 0, "climb") : "flat",
  courseFormats: COURSE_FORMATS,
  writeCourse: ({ tiles, squares }, field) => (field === "tiles" ? tiles && [...tiles].join(" ") : squares),
  OptionFields,
  readOptions,
  fieldsOf,
};
