import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { RulesetId } from "../../schema/rulesets.ts";

/** The goal, for someone who came to a race without the lesson. */
export function Goal(props: { ruleset: RulesetId; text: string | null }): JSX.Element {
  return (
    <Show when={props.text}>
      <p class="stakes goal">
        <b>Goal:</b> {props.text} <a href={`/learn/${props.ruleset}`}>New to this?</a>
      </p>
    </Show>
  );
}
