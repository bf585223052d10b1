import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { clockText } from "../../board/clock-words.ts";
import { drawProfileThumbnail } from "../../board/picture.ts";
import { RATED_TERMS } from "../../board/rating-words.ts";
import { layOutAny } from "../../board/rulesets.ts";
import type { Visibility } from "../../schema/api/game.ts";
import type { GameSetup } from "../../schema/api/setup.ts";
import type { Course } from "../../schema/rulesets.ts";

const AUDIENCES: Readonly<Record<Visibility, string>> = {
  public: "It is listed for everyone to see.",
  unlisted: "Anyone with its address can watch.",
  private: "Only its players can watch.",
};

/** More courses than this are folded away, so that the button to join stays within reach on a phone. */
const MOST_COURSES_SHOWN = 4;

function Courses(props: { courses: Course[] }): JSX.Element {
  return (
    <ol class="profiles" aria-label="Courses">
      <For each={props.courses} keyed={false}>
        {(course, index) => (
          <li>
            <b>
              {props.courses.length > 1 ? `${index + 1}. ` : ""}
              <bdi>{course().name}</bdi>
            </b>
            <span innerHTML={drawProfileThumbnail(layOutAny(course())).markup} />
          </li>
        )}
      </For>
    </ol>
  );
}

function Sentences(props: { label: string; each: string[] }): JSX.Element {
  return (
    <ul class="news" aria-label={props.label}>
      <For each={props.each}>{(sentence) => <li>{sentence}</li>}</For>
    </ul>
  );
}

/** What a player agrees to by joining: the courses, the clock, who can watch, and the options. */
export function RaceSetup(props: {
  setup: GameSetup;
  /** The rules that matter most. If they are given, the full list of options is folded away under them. */
  terms?: string[];
}): JSX.Element {
  return (
    <>
      <Show
        when={props.setup.courses.length > MOST_COURSES_SHOWN}
        fallback={<Courses courses={props.setup.courses} />}
      >
        <details>
          <summary>The {props.setup.courses.length} courses</summary>
          <Courses courses={props.setup.courses} />
        </details>
      </Show>
      <Sentences
        label="Rules of this race"
        each={[
          `Clock: ${clockText(props.setup.clock?.seconds ?? null)}.`,
          ...(props.setup.rated ? [RATED_TERMS] : []),
          AUDIENCES[props.setup.visibility],
          ...(props.terms ?? props.setup.rules),
        ]}
      />
      <Show when={props.terms}>
        <details>
          <summary class="quiet">All the options</summary>
          <Sentences label="Options" each={props.setup.rules} />
        </details>
      </Show>
    </>
  );
}
