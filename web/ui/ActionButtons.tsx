import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { type Action, activeOf, shortLabel, stakesOf } from "../../board/actions.ts";

/** Actions of which one at most is in effect, each with what it gains and costs. */
export function ActionButtons(props: {
  label: string;
  actions: Action[];
  act(action: string): Promise<void>;
}): JSX.Element {
  return (
    <fieldset class="options" hidden={props.actions.length === 0}>
      <legend>{props.label}</legend>
      <For each={props.actions} keyed={(action) => action.id}>
        {(action) => (
          <button
            type="button"
            aria-pressed={action().id === activeOf(props.actions)?.id ? "true" : "false"}
            onClick={() => props.act(action().id)}
          >
            <b>{shortLabel(action())}</b>
            <small>{stakesOf(action()).effect}</small>
            <Show when={stakesOf(action()).warning}>
              {(warning) => <small class="warning">{warning()}</small>}
            </Show>
          </button>
        )}
      </For>
    </fieldset>
  );
}
