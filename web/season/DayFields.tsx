import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { LIMITS } from "../../schema/limits.ts";
import { StagePicker } from "../new-race/StagePicker.tsx";
import type { Kept } from "../storage/tab-storage.ts";
import { Select } from "../ui/parts.tsx";
import type { Courses } from "./courses.ts";
import { ownTimeZone } from "./dates.ts";
import type { Draft, DraftDay } from "./draft.ts";
import type { Faults } from "./faults.ts";
import { PartFault, TextField } from "./TextField.tsx";

const COUNTS = Array.from(
  { length: LIMITS.raceDays },
  (_, index) => [`${index + 1}`, `${index + 1}`] as const,
);

interface DaysProps {
  draft: Kept<Draft>;
  courses: Courses;
  faults: Faults;
}

const inWords = (local: string, style: Intl.DateTimeFormatOptions): string =>
  new Date(local).toLocaleString(undefined, style);

function repeats(first: string): [string, string][] {
  const weekday = new Date(first).toLocaleString("en", { weekday: "long" });
  const at = `at ${inWords(first, { timeStyle: "short" })}`;
  return [
    ["1", `Every day ${at}`],
    ["7", `Every ${weekday} ${at}`],
    ["14", `Every second ${weekday} ${at}`],
    ["21", `Every third ${weekday} ${at}`],
    ["28", `Every fourth ${weekday} ${at}`],
  ];
}

function Day(props: DaysProps & { day: DraftDay }): JSX.Element {
  const number = (): number => props.day.index + 1;
  const field = (part: string): string => `raceDays.${props.day.index}.${part}`;
  const isPicking = (): boolean => props.draft.get().picking === props.day.index;
  const chosen = (): ReturnType<Courses["chosen"]> => props.courses.chosen(props.day.road.get());
  const names = (): string[] => [
    ...chosen().map(({ course }) => course.name),
    ...(props.day.road.get().draft ? [props.day.road.get().courseName.trim() || "Your own course"] : []),
  ];
  const dateHint = (): string => {
    const local = props.day.startsAt();
    if (local) return inWords(local, { dateStyle: "full", timeStyle: "short" });
    return number() === 1 ? "It starts with the season." : `It starts when day ${number() - 1} has ended.`;
  };
  const move = (local: string): void => {
    props.faults.clear(field("startsAt"));
    props.draft.change({ moved: { ...props.draft.get().moved, [props.day.index]: local } });
  };
  const toggle = (): void => {
    props.faults.clear(field("options"));
    props.draft.change({ picking: isPicking() ? null : props.day.index });
  };
  return (
    <li>
      <div class="row tight spread">
        <h3>
          Day {number()}: <bdi>{names().join(", ") || "no course yet"}</bdi>
        </h3>
        <button
          type="button"
          class="small"
          aria-label={`Courses of day ${number()}`}
          aria-expanded={isPicking() ? "true" : "false"}
          onClick={toggle}
        >
          Courses
        </button>
      </div>
      <PartFault message={props.faults.at(field("options"))} />
      <Show when={isPicking()}>
        <StagePicker {...props.courses.offer()} road={props.day.road} stages={chosen()} />
      </Show>
      <Show
        when={props.draft.get().first || props.day.startsAt()}
        fallback={<p class="quiet">{dateHint()}</p>}
      >
        <TextField
          type="datetime-local"
          label={`Day ${number()} starts`}
          value={props.day.startsAt()}
          hint={dateHint()}
          fault={props.faults.at(field("startsAt"))}
          onInput={move}
        />
      </Show>
    </li>
  );
}

/** The calendar of a new season: how many days, their dates and their courses. */
export function DayFields(props: DaysProps & { days: DraftDay[] }): JSX.Element {
  const refill = (changes: Partial<Draft>): void => {
    props.faults.clear("raceDays");
    props.draft.change({ ...changes, moved: {} });
  };
  return (
    <section class="panel" aria-label="Race days">
      <h2>Race days</h2>
      <div class="fields">
        <Select
          label="Number of race days"
          options={COUNTS}
          value={`${props.draft.get().days}`}
          onChange={(days) => props.draft.change({ days: Number(days) })}
        />
        <TextField
          type="datetime-local"
          label="First date, if you want dates"
          value={props.draft.get().first}
          hint={`It fills in every day's date, in ${ownTimeZone().replaceAll("_", " ")} time.`}
          onInput={(first) => refill({ first })}
        />
        <Show when={props.draft.get().first}>
          <Select
            label="And then"
            options={repeats(props.draft.get().first)}
            value={`${props.draft.get().everyDays}`}
            onChange={(days) => refill({ everyDays: Number(days) })}
          />
        </Show>
      </div>
      <ol class="season-list">
        <For each={props.days}>
          {(day) => <Day draft={props.draft} courses={props.courses} faults={props.faults} day={day} />}
        </For>
      </ol>
    </section>
  );
}
