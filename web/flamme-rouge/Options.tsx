import type { JSX } from "@solidjs/web";
import { For, Show, useContext } from "solid-js";
import { UNNAMED_COURSE } from "../../schema/common/course-name.ts";
import type { Info, View } from "../../schema/flamme-rouge/contract.ts";
import type { Course } from "../../schema/flamme-rouge/course.ts";
import type { Options } from "../../schema/flamme-rouge/options.ts";
import { listOf } from "../../schema/words.ts";
import { Field, type Fields, KeptFields } from "../new-race/Field.tsx";
import type { RulesetForm } from "../new-race/ruleset-form.ts";
import { COURSE_FORMATS } from "./course-formats.ts";
import { detailsOf, writeCourse } from "./course-text.ts";
import { catalogueFor, describeCourse } from "./courses.ts";
import { StageMaker } from "./StageMaker.tsx";
import { hasBidding, turnsFor } from "./turns.ts";

const HANDICAPS = [
  ["0", "None"],
  ["1", "1 exhaustion card each"],
  ["2", "2 exhaustion cards each"],
] as const;

/** Meteo's weather and Peloton's break-away, each with what it means for the courses that she has chosen. */
function ExpansionFields(props: { seats: number; courses: Course[] }): JSX.Element {
  const fields = useContext(KeptFields);
  const namesOf = (test: (course: Course) => boolean): string =>
    listOf([
      ...new Set(
        props.courses.filter(test).map(({ name }) => (name === UNNAMED_COURSE ? "your own course" : name)),
      ),
    ]);
  return (
    <>
      <div class="explained">
        <Field
          label="Weather"
          name="weather"
          options={[
            ["", "None is dealt"],
            ["on", "Random wind and rain"],
          ]}
        />
        <Show when={fields.get().weather}>
          <p class="quiet">
            Some straights get a wind that changes your hand or stops slipstream, or a wet road on which
            riders crash.
          </p>
          <Show when={props.courses.some(({ tiles, weather }) => tiles === null && !weather)}>
            <p class="alert">
              Weather is dealt to tiles. For a course of squares, name its weather in the editor.
            </p>
          </Show>
        </Show>
      </div>
      <div class="explained">
        <Field
          label="Break-away: bid cards for a head start"
          name="breakAway"
          options={[
            ["", "With five or six teams"],
            ["on", "Yes"],
            ["off", "No"],
          ]}
        />
        <Show when={hasBidding(fields.get(), props.seats) && namesOf(({ breakAway }) => !breakAway)}>
          {(names) => (
            <p class="quiet">
              Nobody bids on {names()}, where there is no break-away square. Peloton's stages have one, and so
              has any course with tile 2 after the start.
            </p>
          )}
        </Show>
      </div>
    </>
  );
}

function OptionFields(props: {
  info: Info;
  seats: number;
  ownSeat: number | null;
  courses: Course[];
}): JSX.Element {
  return (
    <>
      <ExpansionFields seats={props.seats} courses={props.courses} />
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
  const isOnIfChosen = (name: string): boolean | null => (form.get(name) ? isOn(name) : null);
  return {
    handicap: [...form].flatMap(([name, cards]) => (name.startsWith("handicap-") ? Number(cards) : [])),
    traits: isOn("traits"),
    cooperation: isOn("cooperation"),
    cutOff: isOnIfChosen("cutOff"),
    weather: isOn("weather"),
    breakAway: isOnIfChosen("breakAway"),
  };
}

function fieldsOf({ handicap, traits, cooperation, cutOff, weather, breakAway }: Options): Fields {
  const onOrOff = (option: boolean | null): string => (option === null ? "" : option ? "on" : "off");
  return {
    ...Object.fromEntries(handicap.map((cards, seat) => [`handicap-${seat}`, `${cards}`])),
    traits: traits ? "on" : "",
    cooperation: cooperation ? "on" : "",
    cutOff: onOrOff(cutOff),
    weather: weather ? "on" : "",
    breakAway: onOrOff(breakAway),
  };
}

export const flammeRougeForm: RulesetForm<Info, View, Options> = {
  catalogueFor,
  describeCourse,
  courseFormats: COURSE_FORMATS,
  writeCourse,
  detailsOf,
  Maker: StageMaker,
  OptionFields,
  readOptions,
  fieldsOf,
  hasHandicap: (fields, seats) =>
    [...Array(seats).keys()].some((seat) => Number(fields[`handicap-${seat}`]) > 0),
  turnsFor,
};
