import { Dynamic, type JSX } from "@solidjs/web";
import { createEffect, createMemo, For, Show } from "solid-js";
import type { Decision, View } from "../../schema/rulesets.ts";
import { AskCoach } from "../coach/AskCoach.tsx";
import { PAGES } from "../rulesets.ts";
import { Alert, Deadline, Select } from "../ui/parts.tsx";
import type { Choosing } from "./choosing.ts";

function Choices(props: { view: View; decision: Decision; choosing: Choosing }): JSX.Element {
  const offers = createMemo(
    () => PAGES[props.view.ruleset].offers(props.view) ?? props.decision.choices.map(({ id }) => id),
  );
  const labelOf = (id: string | null): string | undefined =>
    props.decision.choices.find((choice) => choice.id === id)?.label;
  const isInstant = (): boolean => PAGES[props.view.ruleset].instant.includes(props.decision.kind);
  const awaitsTap = (id: string): boolean =>
    props.choosing.selected() === id && !isInstant() && !props.choosing.sending();
  // The second click of a double click may land on the next decision, which she has not read. A key held down would too.
  const click = (event: MouseEvent, id: string): unknown =>
    (event.detail <= 1 || props.choosing.selected() === id) && props.choosing.tap(id);
  const ignoreRepeat = (event: KeyboardEvent): unknown =>
    event.repeat && event.key === "Enter" && event.preventDefault();

  return (
    <div
      data-decision={props.decision.id}
      class={{ pinned: PAGES[props.view.ruleset].aboutOrders?.includes(props.decision.kind) ?? false }}
    >
      <div class={["offers", props.decision.kind]}>
        <For each={offers()} keyed={false}>
          {(id) => (
            <button
              type="button"
              class={{ "awaits-tap": awaitsTap(id()) }}
              data-choice={id()}
              title={labelOf(id())}
              aria-pressed={props.choosing.selected() === id() ? "true" : "false"}
              onKeyDown={ignoreRepeat}
              onClick={(event) => click(event, id())}
            >
              <Dynamic component={PAGES[props.view.ruleset].Offer} view={props.view} id={id()} />
            </button>
          )}
        </For>
      </div>
      <Show when={props.decision.choices.some(({ id }) => !offers().includes(id))}>
        <Select
          label="Or tap the road, or pick from them all"
          options={[["", "…"], ...props.decision.choices.map(({ id, label }) => [id, label] as const)]}
          value={props.choosing.selected() ?? ""}
          onChange={(id) => props.choosing.select(id || null)}
        />
      </Show>
      <div class="preview" hidden={isInstant() && !props.choosing.sending()}>
        <p aria-live="polite">
          {props.choosing.sending()
            ? "Sending…"
            : (labelOf(props.choosing.selected()) ??
              "Tap one to see what it does, and again to make it your move.")}
        </p>
        <Show when={!isInstant() && props.choosing.selected()}>
          {(id) => (
            <button
              type="button"
              class="primary"
              onKeyDown={ignoreRepeat}
              onClick={(event) => click(event, id())}
            >
              Confirm
            </button>
          )}
        </Show>
      </div>
    </div>
  );
}

/** Her decision, if she has one. */
export function Turn(props: {
  view: View;
  choosing: Choosing;
  act(action: string): Promise<void>;
  children: JSX.Element;
}): JSX.Element {
  const decision = (): Decision | null => props.view.you?.decision ?? null;
  const id = createMemo(() => decision()?.id);
  const missed = (): number => props.view.seats[props.view.you?.seat ?? -1]?.missed ?? 0;
  let heading: HTMLHeadingElement | undefined;

  // The heading outlives the buttons, so the keyboard keeps its place.
  createEffect(props.choosing.sending, (sending) => {
    if (sending) heading?.focus({ preventScroll: true });
  });

  return (
    <section class={["panel", { due: decision() !== null }]} aria-label="Your turn">
      <h2 tabindex="-1" aria-live="polite" ref={heading}>
        {decision()?.prompt ?? "Nothing to decide for now"}
      </h2>
      <Show when={missed() > 0}>
        <p>
          Time ran out, so your last {missed() === 1 ? "turn was" : `${missed()} turns were`} played for you.
        </p>
      </Show>
      <Dynamic component={PAGES[props.view.ruleset].Briefing} view={props.view} act={props.act} />
      <Show when={id()} keyed>
        {(_) => (
          <Show when={decision()}>
            {(asked) => (
              <>
                <Choices view={props.view} decision={asked()} choosing={props.choosing} />
                <Show when={props.view.you?.hints}>
                  <AskCoach view={props.view} decision={asked()} choosing={props.choosing} />
                </Show>
              </>
            )}
          </Show>
        )}
      </Show>
      <Alert message={props.choosing.error()} />
      <div class="quiet">
        <Show when={decision()?.deadline}>
          {(deadline) => (
            <p>
              <Deadline time={deadline()} />, or it is played for you.
            </p>
          )}
        </Show>
        {props.children}
      </div>
    </section>
  );
}
