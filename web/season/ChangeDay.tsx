import { Dynamic, type JSX } from "@solidjs/web";
import { Show, untrack, useContext } from "solid-js";
import type { ShelfCourse } from "../../schema/api/club.ts";
import type { RaceDay } from "../../schema/api/season.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { rulesets } from "../network/catalogue.ts";
import { courseChecker } from "../new-race/course-check.ts";
import { KeptFields } from "../new-race/Field.tsx";
import { roadOf, type Stage } from "../new-race/road.ts";
import { FORMS } from "../new-race/rulesets.ts";
import { StagePicker } from "../new-race/StagePicker.tsx";
import { keepInTab } from "../storage/tab-storage.ts";
import { Alert, Form } from "../ui/parts.tsx";
import { createCourses } from "./courses.ts";
import { localTimeOf } from "./dates.ts";
import { createFaults } from "./faults.ts";
import { SeasonContext } from "./live-season.ts";
import { loadCourses, loadOnce } from "./loading.ts";
import { PartFault, TextField } from "./TextField.tsx";

interface ChangeDayProps {
  day: RaceDay;
  onDone(): void;
}

interface Loaded {
  info: RulesetInfo;
  shelf: ShelfCourse[];
  /** The day's courses as they are now. */
  stages: Stage[];
}

function DayForm(props: ChangeDayProps & { loaded: Loaded }): JSX.Element {
  const { season, send } = useContext(SeasonContext);
  const { day, info, shelf, stages } = untrack(() => ({ day: props.day, ...props.loaded }));
  const { id, tableSize } = untrack(season);
  const name = `season.${id}.day-${day.day}`;
  const fields = FORMS[info.id].fieldsOf(day.options);
  const courses = createCourses(
    info,
    () => tableSize,
    () => shelf,
  );
  const road = keepInTab(`${name}.road`, roadOf(stages, fields.kind === "season"));
  const options = keepInTab(`${name}.options`, fields);
  const before = day.startsAt ? localTimeOf(day.startsAt) : "";
  const date = keepInTab(`${name}.date`, { local: before });
  const faults = createFaults();
  const chosen = (): Stage[] => courses.chosen(road.get());

  const close = (): void => {
    for (const kept of [road, options, date]) kept.forget();
    props.onDone();
  };
  const save = async (form: FormData): Promise<void> => {
    const { local } = date.get();
    await send("PATCH", `/days/${day.day}`, {
      options: await courses.readDay(road.get(), form, "options"),
      // It is sent as an instant, since her time zone may not be the season's.
      ...(local !== before && { startsAt: local ? (new Date(local).toJSON() ?? local) : null }),
    });
    close();
  };
  return (
    <Form onSubmit={(form) => faults.catching(() => save(form))}>
      <TextField
        type="datetime-local"
        label={`Day ${day.day} starts`}
        value={date.get().local}
        hint={`In your own time zone. With no date, it starts ${day.day === 1 ? "with the season" : "when the day before has ended"}.`}
        fault={faults.at("startsAt")}
        onInput={(local) => date.change({ local })}
      />
      <KeptFields value={options}>
        <details>
          <summary>Courses and options</summary>
          <StagePicker {...courses.offer()} road={road} stages={chosen()} />
          <div class="fields">
            <Dynamic
              component={FORMS[info.id].OptionFields}
              info={info}
              seats={tableSize}
              courses={chosen().map(({ course }) => course)}
              ownSeat={null}
              stages={road.get().kind === "single" ? 1 : Math.max(2, chosen().length)}
            />
          </div>
        </details>
      </KeptFields>
      <PartFault message={faults.at("options")} />
      <div class="row">
        <button type="submit" class="primary">
          Save day {day.day}
        </button>
        <button type="button" onClick={close}>
          Leave it as it is
        </button>
      </div>
    </Form>
  );
}

/** Moves a race day, or changes its courses and options. */
export function ChangeDay(props: ChangeDayProps): JSX.Element {
  const { season } = useContext(SeasonContext);
  const { value, trouble } = loadOnce(async (): Promise<Loaded | undefined> => {
    const { club, ruleset, tableSize } = season();
    const check = courseChecker(ruleset, tableSize);
    const [shelf, verdicts] = await Promise.all([
      loadCourses(club.id),
      Promise.all(props.day.options.stages.map(check)),
    ]);
    const info = rulesets().find(({ id }) => id === ruleset);
    return info && { info, shelf, stages: verdicts.flatMap(({ stage }) => stage ?? []) };
  });
  return (
    <>
      <Alert message={trouble()} />
      <Show when={value()} keyed>
        {(loaded) => <DayForm day={props.day} onDone={props.onDone} loaded={loaded} />}
      </Show>
    </>
  );
}
