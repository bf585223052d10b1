import { useNavigate } from "@solidjs/router";
import { Dynamic, type JSX } from "@solidjs/web";
import { createMemo, Show, untrack } from "solid-js";
import { DEFAULT_CLOCK_SECONDS } from "../../schema/limits.ts";
import type { Course, RulesetInfo } from "../../schema/rulesets.ts";
import { counted } from "../../schema/words.ts";
import { ONLY_PROGRAMS_RATED } from "../ratings/against-programs.ts";
import { ConfirmAddress } from "../ratings/ConfirmAddress.tsx";
import { watchConfirmation } from "../ratings/confirmation.ts";
import { obstaclesToRating } from "../ratings/obstacles.ts";
import { RatedField } from "../ratings/RatedField.tsx";
import { type Kept, keepInTab } from "../storage/tab-storage.ts";
import { Form } from "../ui/parts.tsx";
import { courseChecker, watchCourse } from "./course-check.ts";
import { Field, type Fields, KeptFields } from "./Field.tsx";
import {
  asOffered,
  type CourseRequest,
  NO_ROAD,
  nounOf,
  type Road,
  requestsOf,
  type Stage,
  stageOf,
  stagesOf,
} from "./road.ts";
import type { Catalogue } from "./ruleset-form.ts";
import { FORMS } from "./rulesets.ts";
import { StagePicker } from "./StagePicker.tsx";

const CLOCKS = [
  ["300", "5 minutes"],
  ["3600", "1 hour"],
  ["86400", "1 day"],
  ["172800", "2 days"],
  ["604800", "1 week"],
  ["", "No limit"],
] as const;
const AUDIENCES = [
  ["unlisted", "Anyone with the link"],
  ["public", "Everyone"],
  ["private", "Only the players"],
] as const;

/** A game's road, options and clock, as the form holds them. */
export interface FilledIn {
  road: Road;
  options: Fields;
  clock: string;
  rated: boolean;
}

/** What a new race, a rematch and a change to a lobby all send. */
export interface Setup {
  options: object;
  clock: { seconds: number } | null;
  visibility: string;
  rated: boolean;
}

/** The road, the clock, who can watch and the ruleset's options. All of it is kept in the tab until the form has been sent. */
export function SetupForm(props: {
  info: RulesetInfo;
  seats: number;
  /** How many of the seats are not for built-in bots. */
  players: number;
  hasProgram: boolean;
  ownSeat: number | null;
  /** Tells this form's road and options from those of others in the tab. */
  name: string;
  /** The fields that mean the same in every ruleset. */
  shared: Kept<Fields>;
  /** An existing game, to start from. */
  earlier?: FilledIn;
  heading: string;
  seatFields?: JSX.Element;
  /** The end of the form, with its button. */
  children: JSX.Element;
  /** Sends the form, and gives the id of the game to go to. */
  send(setup: Setup, form: FormData): Promise<string>;
}): JSX.Element {
  const navigate = useNavigate();
  const { name, earlier } = untrack(() => ({ name: props.name, earlier: props.earlier }));
  const road = keepInTab(`${name}.road`, earlier?.road ?? NO_ROAD);
  const options = keepInTab<Fields>(`${name}.options`, earlier?.options ?? {});
  const seats = createMemo(() => props.seats);
  const check = createMemo(() => courseChecker(props.info.id, seats()));
  const catalogue = createMemo(
    (): Catalogue =>
      FORMS[props.info.id].catalogueFor?.(props.info, seats()) ?? { courses: props.info.courses },
  );
  const boxed = createMemo(() =>
    [...catalogue().courses, ...(catalogue().expansion?.courses ?? [])].map(stageOf),
  );
  const usual = (): Stage => boxed()[0] as Stage;
  const chosen = createMemo(() => stagesOf(road.get(), usual()).map((stage) => asOffered(stage, boxed())));
  const draft = watchCourse(check, () => road.get().draft ?? usual().request);
  const courses = (): Course[] =>
    [...chosen(), road.get().draft && draft.lastGood()].flatMap((stage) => stage?.course ?? []);
  const requests = (): CourseRequest[] => requestsOf(road.get(), usual());
  // A game that a program created can have any clock.
  const clocks =
    !earlier || CLOCKS.some(([seconds]) => seconds === earlier.clock)
      ? CLOCKS
      : [[earlier.clock, `As before: ${counted(Number(earlier.clock), "second")}`] as const, ...CLOCKS];

  const usualClock = earlier?.clock ?? `${DEFAULT_CLOCK_SECONDS}`;

  const confirmation = watchConfirmation();
  const isRated = (): boolean => Boolean(props.shared.get().rated ?? earlier?.rated);
  const needsAddress = (): boolean => isRated() && props.ownSeat !== null && confirmation.isMissing();
  const obstacles = (): string[] => [
    ...obstaclesToRating({
      hasClock: Boolean(props.shared.get().clock ?? usualClock),
      players: props.players,
      hasHandicap: FORMS[props.info.id].hasHandicap?.(options.get(), seats()) ?? false,
    }),
    ...(needsAddress() ? ["A rated race needs a confirmed email address, so give yours below."] : []),
  ];

  /** Refuses before anything is sent, and says which course is at fault. */
  const checkRoad = async (stages: CourseRequest[]): Promise<void> => {
    const isSingle = road.get().kind === "single";
    const verdicts = await Promise.all(stages.map(check()));
    const index = verdicts.findIndex(({ fault }) => fault !== null);
    if (index >= 0) {
      const which = isSingle ? "The course" : `The course of ${nounOf(road.get())} ${index + 1}`;
      const remedy = isSingle ? "pick another" : "remove it";
      throw new Error(`${which} cannot be ridden. ${verdicts[index]?.fault} Mend it, or ${remedy}.`);
    }
    if (!isSingle && stages.length < 2)
      throw new Error("A tour or a season needs at least two courses. Pick another, or choose One stage.");
  };
  const submit = async (form: FormData): Promise<void> => {
    if (isRated() && obstacles().length > 0) throw new Error(obstacles().join(" "));
    const stages = requests();
    await checkRoad(stages);
    const setup = {
      options: { ...FORMS[props.info.id].readOptions(form), stages },
      visibility: String(form.get("visibility")),
      clock: form.get("clock") ? { seconds: Number(form.get("clock")) } : null,
      rated: isRated(),
    };
    const gameId = await props.send(setup, form);
    for (const kept of [road, options, props.shared]) kept.forget();
    navigate(`/games/${gameId}`);
  };

  return (
    <>
      <Form onSubmit={submit}>
        <KeptFields value={options}>
          <StagePicker
            info={props.info}
            seats={seats()}
            catalogue={catalogue()}
            road={road}
            stages={chosen()}
            check={check()}
          />
        </KeptFields>
        <section class="panel" aria-label={props.heading}>
          <h2>{props.heading}</h2>
          <div class="fields">
            {props.seatFields}
            <KeptFields value={props.shared}>
              <Field label="Time for each turn" name="clock" options={clocks} initial={usualClock} />
              <Field label="Who can watch" name="visibility" options={AUDIENCES} />
            </KeptFields>
            <RatedField
              rated={isRated()}
              onChange={(rated) => props.shared.change({ rated: rated ? "rated" : "" })}
              obstacles={obstacles()}
              hint={`Every player needs a confirmed address, and whoever leaves is placed last. ${props.hasProgram ? ONLY_PROGRAMS_RATED : ""}`}
            />
          </div>
          <details
            open={props.shared.get().more === "open"}
            onToggle={(event) => props.shared.change({ more: event.currentTarget.open ? "open" : "" })}
          >
            <summary>More options</summary>
            <div class="fields">
              <KeptFields value={options}>
                <Dynamic
                  component={FORMS[props.info.id].OptionFields}
                  info={props.info}
                  seats={seats()}
                  courses={courses()}
                  ownSeat={props.ownSeat}
                  stages={road.get().kind === "single" ? 1 : Math.max(2, requests().length)}
                />
              </KeptFields>
            </div>
          </details>
        </section>
        <Show when={!needsAddress()}>{props.children}</Show>
      </Form>
      <Show when={needsAddress()}>
        <section class="panel due" aria-label="Your address">
          <h2>Confirm your address first</h2>
          <ConfirmAddress confirmation={confirmation} />
        </section>
      </Show>
    </>
  );
}
