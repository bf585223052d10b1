import { Dynamic, type JSX } from "@solidjs/web";
import { createEffect, createMemo, For, Show } from "solid-js";
import type { Decision, View, You } from "../../schema/rulesets.ts";
import { createAttempt } from "../attempt.ts";
import { Alert, When } from "../parts.tsx";
import { PAGES } from "../rulesets.ts";
import type { LiveGame } from "./live.ts";

interface Seated {
  game: LiveGame;
  view: View;
  you: You;
}

/** A longer list shows only its first few as buttons. */
const MOST_BUTTONS = 10;
const FIRST_FEW = 8;

function Choices(props: {
  choices: Decision["choices"];
  busy: boolean;
  onPick(id: string): void;
}): JSX.Element {
  const buttons = (): number => (props.choices.length > MOST_BUTTONS ? FIRST_FEW : MOST_BUTTONS);
  // The second click of a double click would land on the next decision, which she has not read.
  const click = (event: MouseEvent, id: string): void => {
    if (event.detail <= 1) props.onPick(id);
  };
  const submit: JSX.EventHandler<HTMLFormElement, SubmitEvent> = (event) => {
    event.preventDefault();
    props.onPick(String(new FormData(event.currentTarget).get("choice")));
  };
  return (
    <>
      <div class="offers">
        <For each={props.choices.slice(0, buttons())} keyed={false}>
          {(choice) => (
            <button
              type="button"
              aria-disabled={props.busy ? "true" : "false"}
              onClick={(event) => click(event, choice().id)}
            >
              {choice().label}
            </button>
          )}
        </For>
      </div>
      <Show when={props.choices.length > buttons()}>
        <form class="row" onSubmit={submit}>
          <label class="wide">
            Or another
            <select name="choice">
              <For each={props.choices.slice(buttons())} keyed={false}>
                {(choice) => <option value={choice().id}>{choice().label}</option>}
              </For>
            </select>
          </label>
          <button type="submit">Choose</button>
        </form>
      </Show>
    </>
  );
}

/** Her decision, if she has one. */
export function Turn(props: Seated): JSX.Element {
  const attempt = createAttempt();
  const decisionId = createMemo(() => props.you.decision?.id);
  const connected = createMemo(() => props.game.trouble() === null);
  const missed = (): number => props.view.seats[props.you.seat]?.missed ?? 0;
  let heading: HTMLHeadingElement | undefined;

  // An error is about one decision, or one loss of connection.
  createEffect(() => [decisionId(), connected()], attempt.clearError, { defer: true });

  const pick = (choice: string): void => {
    if (attempt.busy()) return;
    const decision = decisionId();
    // The heading outlives the buttons, so the keyboard keeps its place, and a key held down chooses only once.
    heading?.focus({ preventScroll: true });
    void attempt.run(() => props.game.send("moves", { decision, choice }));
  };

  return (
    <section class={["panel", { turn: props.you.decision !== null }]} aria-label="Your turn">
      <h2 tabindex="-1" aria-live="polite" ref={heading}>
        {props.you.decision?.prompt ?? "Nothing to decide for now"}
      </h2>
      <Show when={missed() > 0}>
        <p>
          Time ran out, so your last {missed() === 1 ? "turn was" : `${missed()} turns were`} played for you.
        </p>
      </Show>
      <Dynamic component={PAGES[props.view.ruleset].Briefing} view={props.view} />
      <Show when={decisionId()} keyed>
        {(id) => (
          <div data-decision={id}>
            <Choices choices={props.you.decision?.choices ?? []} busy={attempt.busy()} onPick={pick} />
          </div>
        )}
      </Show>
      <Show when={props.you.decision?.deadline}>
        {(deadline) => (
          <p class="quiet">
            Play by <When time={deadline()} />, or the turn is played for you.
          </p>
        )}
      </Show>
      <Alert message={attempt.error()} />
    </section>
  );
}

/** What she holds, and what she may change at any time. */
export function Holdings(props: Seated): JSX.Element {
  const attempt = createAttempt();
  const act = (action: string): Promise<void> => attempt.run(() => props.game.send("actions", { action }));
  return (
    <section aria-label="Your team">
      <Alert message={attempt.error()} />
      <Dynamic component={PAGES[props.view.ruleset].Holdings} view={props.view} act={act} />
    </section>
  );
}
