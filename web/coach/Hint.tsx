import type { JSX } from "@solidjs/web";
import { createEffect, For, Show, untrack } from "solid-js";
import { stageWord } from "../../board/words.ts";
import type { Advice } from "../../schema/api/coach.ts";
import type { Decision, View } from "../../schema/rulesets.ts";
import { counted } from "../../schema/words.ts";
import type { Choosing } from "../race/choosing.ts";
import { PAGES } from "../rulesets.ts";
import { Advised } from "./Advised.tsx";
import { Failure } from "./Failure.tsx";
import { createFetched } from "./fetched.ts";
import { rankOf, tieAmong } from "./words.ts";

const UNFOLDED = 3;

function Choices(props: { advice: Advice; from: number; to?: number; choosing: Choosing }): JSX.Element {
  return (
    <ol class="advice" start={props.from + 1}>
      <For each={props.advice.choices.slice(props.from, props.to)}>
        {(choice, index) => (
          <Advised choice={choice} caption={rankOf(choice, props.from + index())}>
            <button
              type="button"
              class={["small", { primary: props.from + index() === 0 }]}
              aria-label={`Play: ${choice.label}`}
              onClick={() => props.choosing.play(props.advice.decision, choice)}
            >
              Play
            </button>
          </Advised>
        )}
      </For>
    </ol>
  );
}

/** Scrolls the advice into view, but never so far that her own choices leave the screen. */
function reveal(hint: HTMLElement): void {
  const room = document.querySelector("[data-decision]")?.getBoundingClientRect().top ?? 0;
  const hidden = hint.getBoundingClientRect().bottom - innerHeight;
  scrollBy(0, Math.max(0, Math.min(hidden, room)));
}

/** The coach's advice on her open decision. */
export function Hint(props: { view: View; decision: Decision; choosing: Choosing }): JSX.Element {
  const { answer, failure, retry } = createFetched<Advice>(
    untrack(() => `/games/${props.view.id}/advice?${new URLSearchParams({ decision: props.decision.id })}`),
  );
  const lead = ({ chanceOf, choices }: Advice): string => {
    const scope = chanceOf === "stage" ? `, for this ${stageWord(props.view).toLowerCase()}` : "";
    return `Your chance of winning${scope}. ${tieAmong(choices) ?? ""}`;
  };
  const status = (advice = answer()): string =>
    advice ? lead(advice) : failure() ? "" : "The coach is thinking…";
  let section: HTMLElement | undefined;
  createEffect(answer, (advice) => {
    if (advice && section) reveal(section);
  });

  return (
    <section aria-label="The coach's advice" ref={section}>
      <p class="quiet" role="status">
        {status()}
      </p>
      <Failure failure={failure()} retry={retry} />
      <Show when={answer()}>
        {(advice) => (
          <>
            <Choices advice={advice()} from={0} to={UNFOLDED} choosing={props.choosing} />
            <Show when={advice().choices.length > UNFOLDED}>
              <details>
                <summary>{counted(advice().choices.length - UNFOLDED, "more choice")}</summary>
                <Choices advice={advice()} from={UNFOLDED} choosing={props.choosing} />
              </details>
            </Show>
            <Show when={PAGES[props.view.ruleset].aboutOrders?.includes(props.decision.kind)}>
              <p class="quiet">The coach has not seen any orders that you changed during this decision.</p>
            </Show>
          </>
        )}
      </Show>
    </section>
  );
}
