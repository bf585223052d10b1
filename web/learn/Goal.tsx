import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";

/** The goal, for someone who came to a race without the lesson. It has no link, so that Tab goes from the prompt to the choices. */
export function Goal(props: { text: string | null }): JSX.Element {
  return (
    <Show when={props.text}>
      <p class="stakes goal">
        <b>Goal:</b> {props.text}
      </p>
    </Show>
  );
}
