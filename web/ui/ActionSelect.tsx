import type { JSX } from "@solidjs/web";
import { createEffect, For, flush, Show } from "solid-js";
import { type Action, activeOf, groupedByEffect, optionText, stakesOf } from "../../board/actions.ts";

function Options(props: { actions: Action[] }): JSX.Element {
  return (
    <For each={props.actions} keyed={false}>
      {(action) => <option value={action().id}>{optionText(action())}</option>}
    </For>
  );
}

/** Shows the action that is in effect, as the server has it, and takes another. */
export function ActionSelect(props: {
  label: string;
  actions: Action[];
  act(action: string): Promise<void>;
}): JSX.Element {
  let select: HTMLSelectElement | undefined;
  const active = (): Action | undefined => activeOf(props.actions);
  const showActive = (action: Action | undefined): void => {
    if (select) select.value = action?.id ?? "";
  };
  // The options may be regrouped while the same one stays in effect, so this follows the whole list.
  createEffect(
    () => [active()],
    ([action]) => showActive(action),
  );
  const change = async (id: string): Promise<void> => {
    await props.act(id);
    flush();
    showActive(active());
  };
  return (
    <div hidden={props.actions.length === 0}>
      <label>
        {props.label}
        <select ref={select} onChange={(event) => change(event.currentTarget.value)}>
          <Show when={!active()}>
            <option value="" disabled>
              …
            </option>
          </Show>
          <For each={groupedByEffect(props.actions)} keyed={false}>
            {(group) => (
              <Show when={group()[0]} fallback={<Options actions={group()[1]} />}>
                <optgroup label={group()[0]}>
                  <Options actions={group()[1]} />
                </optgroup>
              </Show>
            )}
          </For>
        </select>
      </label>
      <Show when={active()}>{(action) => <small class="quiet">{stakesOf(action()).effect}</small>}</Show>
    </div>
  );
}
