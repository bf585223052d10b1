import type { JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import { inkOn } from "../../board/markup.ts";
import { BOT_MARK } from "../../board/seat-names.ts";
import type { Occupant } from "../../schema/api/seat.ts";
import type { Named } from "../../schema/program-mark.ts";
import { timeLeft } from "../../schema/words.ts";
import { session } from "../storage/session.ts";
import { createAttempt } from "./attempt.ts";
import { Name } from "./Name.tsx";
import { createNow } from "./now.ts";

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
export function NameField(props: { optional?: boolean; value?: string }): JSX.Element {
  return (
    <Show when={!session()}>
      <label>
        Your name
        <input
          name="name"
          value={props.value ?? ""}
          required={!props.optional}
          placeholder={props.optional ? "You can leave this for later" : ""}
          autocomplete="nickname"
          dir="auto"
        />
      </label>
    </Show>
  );
}

export function Copyable(props: { label: string; text: string }): JSX.Element {
  const [copied, setCopied] = createSignal("");
  const copy = async (): Promise<void> => {
    if (!navigator.clipboard) throw new Error("Select it and copy it by hand.");
    await navigator.clipboard.writeText(props.text);
    setCopied(props.text);
  };
  return (
    <Form class="row" onSubmit={copy}>
      <label class="wide">
        {props.label}
        <input readonly value={props.text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="submit">{copied() === props.text ? "Copied" : "Copy"}</button>
    </Form>
  );
}

export function Bib(props: { label: string; colour: string }): JSX.Element {
  return (
    <span class="bib" style={{ background: props.colour, color: inkOn(props.colour) }}>
      {props.label}
    </span>
  );
}

export function Swatch(props: { colour: string | undefined }): JSX.Element {
  return <span class="swatch" style={{ background: props.colour }} />;
}

function namedIn(seat: Occupant | undefined): Named {
  if (seat?.name) return { name: seat.name, program: seat.program };
  return seat?.keptFor ?? { name: seat?.kind === "open" ? "Open seat" : "Invited friend" };
}

export function PlayerName(props: { seat: Occupant | undefined }): JSX.Element {
  return (
    <>
      {!props.seat?.name && props.seat?.keptFor ? "Kept for " : ""}
      <Name of={namedIn(props.seat)} />
      <Show when={props.seat?.kind === "bot"}>
        <span innerHTML={BOT_MARK.markup} />
      </Show>
    </>
  );
}

export function SeatName(props: { seat: Occupant; brief?: boolean }): JSX.Element {
  return (
    <span class="seat">
      <Swatch colour={props.seat.colour} />
      <PlayerName seat={props.seat} />
      {props.brief ? "" : ` (${props.seat.team})`}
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

/** How long is left, kept up to date, and until when. */
export function Deadline(props: { time: string }): JSX.Element {
  const now = createNow();
  return (
    <>
      <b>{timeLeft(props.time, now())} left</b>: play by <When time={props.time} />
    </>
  );
}
