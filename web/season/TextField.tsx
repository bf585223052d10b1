import type { JSX } from "@solidjs/web";
import { createEffect, createUniqueId, Show } from "solid-js";

/** With this as its limit, a date field moves on once four digits of a year are typed. */
const LAST_FOUR_DIGIT_YEAR = "9999-12-31T23:59";

/** A field with its hint, or in place of that what is wrong with it. */
export function TextField(props: {
  label: string;
  value: string;
  onInput(value: string): void;
  type?: "datetime-local" | "search";
  numeric?: boolean;
  hint?: string;
  fault?: string | null;
}): JSX.Element {
  const noteId = createUniqueId();
  let input: HTMLInputElement | undefined;
  // A date that is half typed has no value, and writing that back would wipe the other half.
  createEffect(
    () => props.value,
    (value) => {
      if (input && input.value !== value) input.value = value;
    },
  );
  return (
    <div class="explained">
      <label>
        {props.label}
        <input
          ref={input}
          type={props.type ?? "text"}
          inputmode={props.numeric ? "numeric" : undefined}
          dir={props.type ? undefined : "auto"}
          autocomplete="off"
          max={props.type === "datetime-local" ? LAST_FOUR_DIGIT_YEAR : undefined}
          aria-invalid={props.fault ? "true" : undefined}
          aria-describedby={noteId}
          onInput={(event) => props.onInput(event.currentTarget.value)}
        />
      </label>
      <p id={noteId} class={props.fault ? "alert" : "quiet"}>
        {props.fault ?? props.hint}
      </p>
    </div>
  );
}

/** What is wrong with a part of a form that is not one field. */
export function PartFault(props: { message: string | null }): JSX.Element {
  return (
    <Show when={props.message}>
      <p class="alert fault" tabindex="-1">
        {props.message}
      </p>
    </Show>
  );
}
