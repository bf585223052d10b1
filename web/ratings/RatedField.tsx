import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { Select } from "../ui/parts.tsx";

const CHOICES = [
  ["", "Not rated"],
  ["rated", "Rated"],
] as const;

/** The choice of a rated race or season. `obstacles` are shown only once it is chosen. */
export function RatedField(props: {
  rated: boolean;
  onChange(rated: boolean): void;
  obstacles: string[];
  /** What being rated means here. */
  hint: string;
}): JSX.Element {
  return (
    <div class="explained">
      <Select
        label="Ratings"
        options={CHOICES}
        value={props.rated ? "rated" : ""}
        onChange={(value) => props.onChange(value !== "")}
      />
      <div aria-live="polite">
        <Show when={props.rated}>
          <For each={props.obstacles}>{(obstacle) => <p class="alert">{obstacle}</p>}</For>
          <p class="quiet">
            {props.hint} <a href="/manual/ratings">How ratings work</a>
          </p>
        </Show>
      </div>
    </div>
  );
}
