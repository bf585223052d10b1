import type { JSX } from "@solidjs/web";
import { createMemo, For, Show, untrack } from "solid-js";
import { stageWord } from "../../board/words.ts";
import { summarise } from "../../client/debrief.ts";
import type { DebriefPage } from "../../schema/api/coach.ts";
import type { View } from "../../schema/rulesets.ts";
import { RULESETS } from "../rulesets.ts";
import { Causes } from "./Causes.tsx";
import { Chances } from "./Chances.tsx";
import { Failure } from "./Failure.tsx";
import { createDebrief, type LiveDebrief } from "./live-debrief.ts";
import { PastDecision } from "./PastDecision.tsx";
import { tallyOf } from "./words.ts";

function Progress(props: { live: LiveDebrief }): JSX.Element {
  const [done, total] = [() => props.live.answer()?.decisions.length ?? 0, () => props.live.answer()?.total];
  return (
    <section class="panel" aria-label="Progress">
      <label class="wide">
        {total()
          ? `The coach has been through ${done()} of your ${total()} decisions`
          : "The coach is starting"}
        <progress max={total() || 1} value={done()} />
      </label>
      <p class="quiet" role="status">
        {props.live.isWaiting() && !props.live.failure()
          ? "You have asked the coach a lot in a short time. It will carry on by itself in a moment."
          : ""}
      </p>
      <Failure failure={props.live.failure()} retry={props.live.retry} />
    </section>
  );
}

function Findings(props: { view: View; debrief: DebriefPage }): JSX.Element {
  const summary = createMemo(() => summarise(props.debrief));
  const isWhole = (): boolean => props.debrief.next === null;
  const scope = (): string =>
    props.debrief.chanceOf === "stage" ? `this ${stageWord(props.view).toLowerCase()}` : "the race";
  return (
    <>
      <div class="overview">
        <Chances summary={summary()} won={isWhole() ? props.debrief.won : null} scope={scope()} />
        <Show when={summary().luck !== null}>
          <Causes
            summary={summary()}
            won={props.debrief.won === true}
            fortune={RULESETS[props.view.ruleset].fortune}
          />
        </Show>
      </div>
      <section class="panel" aria-label="Turning points">
        <h2>The decisions that mattered most{isWhole() ? "" : " so far"}</h2>
        <p>{isWhole() ? tallyOf(summary().counts) : ""}</p>
        <ol class="decisions">
          <For each={summary().turningPoints}>
            {(decision, index) => (
              <PastDecision gameId={props.view.id} decision={decision} rank={index() + 1} />
            )}
          </For>
        </ol>
        <p class="quiet" hidden={summary().turningPoints.length === 0}>
          Open one to see the board as it stood. A cost is counted from the coach's best choice, and a gain
          from a steady bot's.
        </p>
      </section>
      <details class="panel">
        <summary>All your decisions ({props.debrief.total})</summary>
        <ol class="decisions">
          <For each={props.debrief.decisions}>
            {(decision) => <PastDecision gameId={props.view.id} decision={decision} />}
          </For>
        </ol>
      </details>
    </>
  );
}

/** One stage's debrief, which fills in as the coach goes through it. */
export function StageDebrief(props: { view: View; stage: number }): JSX.Element {
  const live = untrack(() => createDebrief(props.view.id, props.stage));
  const isWhole = (): boolean => live.answer()?.next === null;
  const note = (): string => {
    if (!isWhole()) return "";
    if (live.answer()?.total === 0)
      return "You had no decision to make here, so there is nothing to go through.";
    return live.answer()?.won === null
      ? "This was called off before the finish, so it has no result to explain."
      : "";
  };
  return (
    <>
      <Show when={!isWhole()}>
        <Progress live={live} />
      </Show>
      <p class={note() ? "panel" : "unseen"} role="status">
        {note() || (isWhole() ? "Your debrief is ready." : "")}
      </p>
      <Show when={live.answer()?.total ? live.answer() : undefined}>
        {(debrief) => <Findings view={props.view} debrief={debrief()} />}
      </Show>
    </>
  );
}
