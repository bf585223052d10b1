import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, Show, untrack } from "solid-js";
import { captionOf } from "../playback/caption.ts";
import type { Teaching } from "./FirstRace.tsx";
import { type Lesson, type Tip, tipsFor } from "./lesson.ts";
import { type Progress, progressIn, rememberProgress } from "./progress.ts";
import { WhatNext } from "./WhatNext.tsx";
import "./learn.css";

/** Stands for the decision's id once the race is over. */
const AT_THE_FINISH = "finish";

/** Marks the controls that a selector finds, and gives the way to unmark them. */
function markControls(selector: string | undefined): () => void {
  const controls = selector ? [...document.querySelectorAll(`.side :is(${selector})`)] : [];
  for (const control of controls) control.setAttribute("data-pointed", "");
  return () => {
    for (const control of controls) control.removeAttribute("data-pointed");
  };
}

/** One tip at a time, between the board and her choices. */
export function Tips(props: Teaching & { lesson: Lesson }): JSX.Element {
  const { id, ruleset } = untrack(() => props.view);
  const [progress, setProgress] = createSignal<Progress>(
    untrack(() => progressIn(props.view)) ?? { game: id, told: [], skipped: false },
  );
  createEffect(progress, (latest) => rememberProgress(ruleset, latest), { defer: true });

  const at = createMemo(() => props.view.you?.decision?.id ?? AT_THE_FINISH);
  const toldBefore = (): string[] => progress().told.flatMap((one) => (one.at === at() ? [] : one.idea));
  const tips = createMemo(() => (progress().skipped ? [] : tipsFor(props.lesson, props.view, toldBefore())));
  const index = (): number => Math.max(0, progress().told.length - toldBefore().length - 1);
  // A tip is about the road as it stands, so it waits for the riders to get there.
  const isAtRest = (): boolean => {
    const moment = props.replay.moment();
    return Boolean(moment?.live && !moment.playing && moment.view.seq >= props.view.seq);
  };
  const tip = createMemo(() => (isAtRest() ? tips()[index()] : undefined));
  const next = (): Tip | undefined => tip() && tips()[index() + 1];
  const untold = (): string[] =>
    props.lesson.ideas.flatMap((idea) =>
      progress().told.some((one) => one.idea === idea.id) ? [] : idea.id,
    );
  const isOver = (): boolean => props.view.result !== null;

  const tell = (idea: string, when: string): unknown =>
    setProgress((before) =>
      before.told.some((one) => one.idea === idea)
        ? before
        : { ...before, told: [...before.told, { idea, at: when }] },
    );
  createEffect(
    () => ({ shown: tip(), when: at() }),
    ({ shown, when }) => {
      if (shown) tell(shown.idea, when);
      props.onTip(shown);
      return markControls(shown?.controls);
    },
  );

  let words: HTMLDivElement | undefined;
  // A phone has room for the board, a tip and her choices, but not for the page's heading too.
  createEffect(
    createMemo(() => tip()?.idea),
    (idea) => {
      const board = document.querySelector(".race > .stage");
      if (idea && board && words && board.getBoundingClientRect().bottom < words.getBoundingClientRect().top)
        board.scrollIntoView();
    },
  );

  // The button that she pressed may be gone, so the keyboard goes to what took its place.
  const showNext = (): void => {
    const following = next();
    if (following) tell(following.idea, at());
    words?.focus({ preventScroll: true });
  };
  const skip = (): void => {
    setProgress((before) => ({ ...before, skipped: true }));
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".side h2[tabindex]")?.focus());
  };
  const commentary = (): string => {
    const moment = props.replay.moment();
    return moment && moment.rounds > 0 ? captionOf(moment) : "Your move. The next tip comes when it matters.";
  };

  return (
    <>
      <Show when={isOver() ? tip() : props.view.status === "racing" && !progress().skipped}>
        <section
          class={["panel lesson", { opening: progress().told.length <= 1 && Boolean(next()) && !isOver() }]}
          aria-label="Lesson"
          data-untold={untold().join(" ")}
        >
          <div aria-live="polite" aria-atomic="true" tabindex="-1" ref={words}>
            <Show when={tip()}>
              {(shown) => (
                <p data-idea={shown().idea}>
                  <b>{shown().title}.</b> {shown().text}
                </p>
              )}
            </Show>
          </div>
          <p hidden={Boolean(tip())}>{commentary()}</p>
          <div class="lesson-controls">
            <Show when={next()}>
              <button type="button" class="small primary" onClick={showNext}>
                Next tip
              </button>
            </Show>
            <small class="quiet">
              {progress().told.length} of {props.lesson.ideas.length}
            </small>
            <button type="button" class="link" onClick={skip}>
              Skip the lesson
            </button>
          </div>
        </section>
      </Show>
      <Show when={isOver()}>
        <WhatNext view={props.view} />
      </Show>
    </>
  );
}
