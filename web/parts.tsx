import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { Occupant } from "../schema/seat.ts";
import { createAttempt } from "./attempt.ts";
import { session } from "./session.ts";

export function Alert(props: { message: string | null }): JSX.Element {
  return (
    <Show when={props.message}>
      <p class="alert" role="alert">
        {props.message}
      </p>
    </Show>
  );
}

/** A form that shows its own error, and is not sent twice at once. */
export function Form(props: {
  onSubmit(form: FormData): Promise<unknown>;
  children: JSX.Element;
  class?: string;
}): JSX.Element {
  const attempt = createAttempt();
  const submit: JSX.EventHandler<HTMLFormElement, SubmitEvent> = (event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget, event.submitter);
    if (!attempt.busy()) void attempt.run(() => props.onSubmit(form));
  };
  return (
    <form class={props.class} aria-busy={attempt.busy() ? "true" : "false"} onSubmit={submit}>
      {props.children}
      <Alert message={attempt.error()} />
    </form>
  );
}

export function Select(props: {
  label: string;
  name?: string;
  /** Each a value and its label. */
  options: readonly (readonly [string, string])[];
  value: string;
  onChange?(value: string): void;
}): JSX.Element {
  return (
    <label>
      {props.label}
      <select name={props.name} onChange={(event) => props.onChange?.(event.currentTarget.value)}>
        <For each={props.options} keyed={false}>
          {(option) => (
            <option value={option()[0]} selected={option()[0] === props.value}>
              {option()[1]}
            </option>
          )}
        </For>
      </select>
    </label>
  );
}

/** Asks a visitor's name, which is all that playing needs. `signUp` reads it from the form. */
export function NameField(): JSX.Element {
  return (
    <Show when={!session()}>
      <label>
        Your name
        <input name="name" required autocomplete="nickname" dir="auto" />
      </label>
    </Show>
  );
}

export function Swatch(props: { colour: string | undefined }): JSX.Element {
  return <span class="swatch" style={{ background: props.colour }} />;
}

/** What a board's colours mean. */
export function Legend(props: { entries: { name: string; fill: string }[] }): JSX.Element {
  return (
    <p class="row">
      <For each={props.entries}>
        {({ name, fill }) => (
          <span>
            <Swatch colour={fill} />
            {name}
          </span>
        )}
      </For>
    </p>
  );
}

/** `bdi` keeps a right-to-left name from reordering the words around it. */
export function SeatName(props: { seat: Occupant }): JSX.Element {
  return (
    <span class="seat">
      <Swatch colour={props.seat.colour} />
      <bdi>{props.seat.name ?? (props.seat.kind === "open" ? "Open seat" : "Invited friend")}</bdi> (
      {props.seat.team})
    </span>
  );
}

export function When(props: { time: string }): JSX.Element {
  const style = {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  } as const;
  return <time datetime={props.time}>{new Date(props.time).toLocaleString(undefined, style)}</time>;
}
