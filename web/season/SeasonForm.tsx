import { useNavigate } from "@solidjs/router";
import { Dynamic, type JSX } from "@solidjs/web";
import { createMemo, untrack } from "solid-js";
import type { ShelfCourse } from "../../schema/api/club.ts";
import type { Course, RulesetInfo } from "../../schema/rulesets.ts";
import { type Fields, KeptFields } from "../new-race/Field.tsx";
import { FORMS } from "../new-race/rulesets.ts";
import { obstaclesToRating } from "../ratings/obstacles.ts";
import { RatedField } from "../ratings/RatedField.tsx";
import { type Kept, keepInTab } from "../storage/tab-storage.ts";
import { Form, Select } from "../ui/parts.tsx";
import { createCourses } from "./courses.ts";
import { createSeason } from "./create-season.ts";
import { DayFields } from "./DayFields.tsx";
import { gapsBetween, ownTimeZone } from "./dates.ts";
import { type Draft, type DraftDay, keepDays } from "./draft.ts";
import { type Duration, durationOf, overdueDaysFor, overlapOf } from "./duration.ts";
import { Estimate } from "./Estimate.tsx";
import { createFaults } from "./faults.ts";
import { type PlannedDay, requestsFor } from "./requests.ts";
import { usualScale } from "./scale.ts";
import { ClockFields, ScoringFields, SeasonNameField, type TermsForm } from "./TermFields.tsx";
import { PartFault } from "./TextField.tsx";
import { readTerms, type Terms } from "./terms.ts";

/** On this clock a race of one stage typically fits in a week. */
const USUAL_CLOCK = "86400";

/** The form for a new season of one ruleset. */
export function SeasonForm(props: {
  club: string;
  info: RulesetInfo;
  shelf: ShelfCourse[];
  draft: Kept<Draft>;
}): JSX.Element {
  const navigate = useNavigate();
  const { club, info, draft } = untrack(() => ({ ...props }));
  const { min, max } = info.seats;
  const sizes = info.teams.map((_, seat) => [`${seat + 1}`, `${seat + 1}`] as const).slice(min - 1);
  const seats = createMemo(() => Math.max(min, Math.min(draft.get().tableSize, max)));
  const courses = createCourses(info, seats, () => props.shelf);
  const options = keepInTab<Fields>(`new-season.${club}.${info.id}.options`, {});
  const calendar = keepDays(`new-season.${club}.${info.id}.days`, draft, courses);
  const faults = createFaults();

  /** A course that is still in the editor is taken to be as long as the day's usual one. */
  const coursesOf = ({ road, index }: DraftDay): Course[] => {
    const chosen = courses.chosen(road.get());
    const unsettled = road.get().draft || chosen.length === 0 ? [courses.usual(index)] : [];
    return [...chosen, ...unsettled].map(({ course }) => course);
  };
  const roads = createMemo(() => calendar.days().map(coursesOf));
  const clock = (): string => draft.get().terms.clock ?? USUAL_CLOCK;
  const durations = createMemo(() =>
    roads().map((road) =>
      durationOf(FORMS[info.id].turnsFor(options.get(), seats(), road), Number(clock()) || null),
    ),
  );
  const longest = (): Duration => durations().reduce((a, b) => (b.turns > a.turns ? b : a));
  const gaps = createMemo(() => gapsBetween(calendar.days().map((day) => day.startsAt())));
  const suggestedDays = (): number => overdueDaysFor(longest().typical, gaps());
  const terms = createMemo(
    (): Terms => ({
      name: "",
      clock: clock(),
      points: usualScale(seats()).join(", "),
      bestDays: "",
      final: "",
      overdueAfterDays: `${suggestedDays()}`,
      ...draft.get().terms,
    }),
  );
  const form: TermsForm = {
    terms,
    faults,
    change: (changes) => draft.change({ terms: { ...draft.get().terms, ...changes } }),
  };

  const obstacles = (): string[] =>
    obstaclesToRating({
      hasClock: clock() !== "",
      players: seats(),
      hasHandicap: FORMS[info.id].hasHandicap?.(options.get(), seats()) ?? false,
    });

  const create = async (fields: FormData): Promise<void> => {
    const season = {
      ...readTerms(terms(), seats()),
      ruleset: info.id,
      tableSize: seats(),
      rated: draft.get().rated,
      timeZone: ownTimeZone(),
    };
    const days: PlannedDay[] = [];
    for (const { road, index, startsAt } of calendar.days()) {
      const own = await courses.readDay(road.get(), fields, `raceDays.${index}.options`);
      days.push({ options: own, startsAt: startsAt() });
    }
    const id = await createSeason(club, requestsFor(season, days));
    for (const kept of [draft, options, calendar]) kept.forget();
    navigate(`/seasons/${id}`);
  };

  return (
    <Form onSubmit={(fields) => faults.catching(() => create(fields))}>
      <KeptFields value={options}>
        <section class="panel" aria-label="Name and tables">
          <div class="fields">
            <SeasonNameField form={form} />
            <div class="explained">
              <Select
                label="Seats at each table"
                options={sizes}
                value={`${seats()}`}
                onChange={(size) => draft.change({ tableSize: Number(size) })}
              />
              <p class="quiet">Bots take the seats that are left over.</p>
            </div>
          </div>
          <details
            open={draft.get().showsOptions}
            onToggle={(event) => draft.change({ showsOptions: event.currentTarget.open })}
          >
            <summary>Options for every race</summary>
            <div class="fields">
              <Dynamic
                component={FORMS[info.id].OptionFields}
                info={info}
                seats={seats()}
                courses={roads().flat()}
                ownSeat={null}
                stages={Math.max(...roads().map(({ length }) => length))}
              />
            </div>
          </details>
          <PartFault message={faults.at("options") ?? faults.at("tableSize")} />
        </section>
        <DayFields draft={draft} courses={courses} faults={faults} days={calendar.days()} />
      </KeptFields>
      <section class="panel" aria-label="Clock">
        <h2>Clock</h2>
        <div class="fields">
          <ClockFields form={form} suggestedDays={suggestedDays()} />
        </div>
        <Estimate
          duration={longest()}
          overlap={overlapOf(durations(), gaps(), Number.parseInt(terms().overdueAfterDays, 10) || null)}
        />
      </section>
      <section class="panel" aria-label="Scoring">
        <h2>Scoring</h2>
        <div class="fields">
          <ScoringFields form={form} tableSize={seats()} days={draft.get().days} />
          <RatedField
            rated={draft.get().rated}
            onChange={(rated) => draft.change({ rated })}
            obstacles={obstacles()}
            hint="Its races move the members' ratings, and entering needs a confirmed address. This cannot be changed later."
          />
        </div>
      </section>
      <p class="quiet">Members then enter, and nothing is drawn until you start it.</p>
      <button type="submit" class="primary">
        Create the season
      </button>
    </Form>
  );
}
