import type { JSX } from "@solidjs/web";
import { createMemo, For, flush, Show } from "solid-js";
import type { ReadyMadeTour } from "../../schema/common/stage-race.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import type { Kept } from "../storage/tab-storage.ts";
import { CourseCards } from "./CourseCards.tsx";
import { CourseEditor } from "./CourseEditor.tsx";
import type { CourseChecker } from "./course-check.ts";
import {
  isFull,
  isSameCourse,
  type Kind,
  type NamedStage,
  nounOf,
  type Road,
  type Stage,
  stageOf,
  underItsName,
  withDraftSettled,
  withKind,
  withStage,
} from "./road.ts";
import type { Catalogue } from "./ruleset-form.ts";
import { FORMS } from "./rulesets.ts";
import { StageList } from "./StageList.tsx";

const KIND_LABELS: Readonly<Record<Kind, string>> = {
  single: "One stage",
  "stage-race": "A tour",
  season: "A season",
};

function hintFor(road: Road): string {
  if (road.kind === "single") return "Pick a course.";
  return isFull(road)
    ? `The most is ${LIMITS.stages} ${nounOf(road)}s. Remove one to add another.`
    : `Each course that you pick is added as the next ${nounOf(road)}.`;
}

/** Picks one course or a list of them, for any ruleset. */
export function StagePicker(props: {
  info: RulesetInfo;
  seats: number;
  catalogue: Catalogue;
  road: Kept<Road>;
  /** The courses to be ridden, apart from the draft. */
  stages: Stage[];
  check: CourseChecker;
  /** More courses to pick from, such as a club's. */
  shelf?: NamedStage[];
}): JSX.Element {
  const road = (): Road => props.road.get();
  const kinds = (): Kind[] =>
    FORMS[props.info.id].seasonHelp ? ["single", "stage-race", "season"] : ["single", "stage-race"];
  const boxed = createMemo(() => props.catalogue.courses.map(stageOf));
  const expanded = createMemo(() => props.catalogue.expansion?.courses.map(stageOf) ?? []);
  const shelved = createMemo(() => props.shelf?.map((stage) => ({ ...stage, ...underItsName(stage) })) ?? []);
  const own = (): Stage[] => road().own.filter((stage) => !shelved().some((one) => isSameCourse(one, stage)));

  const pick = async (stage: Stage): Promise<void> => {
    const { draft } = road();
    // In a series a good draft keeps its place before the pick, so its verdict is needed first.
    const verdict =
      draft && road().kind !== "single" ? await props.check(draft).catch(() => undefined) : null;
    const isSettled = verdict !== undefined && road().draft === draft;
    props.road.change(
      withStage(isSettled ? withDraftSettled(road(), verdict?.stage ?? null) : road(), stage),
    );
    // Another pick may be waiting for the same verdict.
    flush();
  };
  const takeTour = (stages: { id: string }[]): void =>
    props.road.change({
      kind: road().kind === "single" ? "stage-race" : road().kind,
      series: stages.flatMap(({ id }) =>
        [...boxed(), ...expanded()].filter(({ course }) => course.id === id),
      ),
      draft: null,
    });
  const tourButtons = (tours: () => ReadyMadeTour[]): JSX.Element => (
    <For each={tours()}>
      {({ name, stages }) => (
        <button type="button" onClick={() => takeTour(stages)}>
          {name.replace("stage", nounOf(road()))}
        </button>
      )}
    </For>
  );
  const cards = (offered: () => Stage[]): JSX.Element => (
    <CourseCards
      ruleset={props.info.id}
      offered={offered()}
      chosen={props.stages}
      disabled={isFull(road())}
      onPick={pick}
    />
  );

  return (
    <section class="panel" aria-label="The road">
      <h2>The road</h2>
      <div class="row">
        <For each={kinds()}>
          {(kind) => (
            <button
              type="button"
              aria-pressed={kind === road().kind ? "true" : "false"}
              onClick={() => props.road.change(withKind(road(), kind))}
            >
              {KIND_LABELS[kind]}
            </button>
          )}
        </For>
        {tourButtons(() => props.info.tours)}
      </div>
      <p class="quiet">
        {road().kind === "season" ? `${FORMS[props.info.id].seasonHelp} ` : ""}
        {hintFor(road())} {props.catalogue.note}
      </p>
      <input type="hidden" name="kind" value={road().kind} />
      {cards(() => [...shelved(), ...boxed(), ...own()])}
      <Show when={props.catalogue.expansion}>
        {(expansion) => (
          <details
            class="expansion"
            open={road().showsExpansion}
            onToggle={(event) => props.road.change({ showsExpansion: event.currentTarget.open })}
          >
            <summary>{expansion().name}</summary>
            <Show when={road().showsExpansion}>
              {cards(expanded)}
              {tourButtons(() => expansion().tours)}
            </Show>
          </details>
        )}
      </Show>
      <button
        type="button"
        aria-expanded={road().isEditing ? "true" : "false"}
        onClick={() => props.road.change({ isEditing: !road().isEditing })}
      >
        Design my own course
      </button>
      <Show when={road().isEditing}>
        <CourseEditor ruleset={props.info.id} seats={props.seats} road={props.road} check={props.check} />
      </Show>
      <StageList ruleset={props.info.id} road={props.road} stages={props.stages} check={props.check} />
    </section>
  );
}
