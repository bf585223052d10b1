import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Decision, View } from "../../schema/rulesets.ts";
import type { Choosing } from "../race/choosing.ts";
import { Hint } from "../race/lazy-parts.ts";
import "./ask-coach.css";

/** It lives only as long as one decision, so it can never show advice for an earlier one. */
export function AskCoach(props: { view: View; decision: Decision; choosing: Choosing }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <div class="ask-coach">
      <button
        type="button"
        class="small"
        aria-expanded={isOpen() ? "true" : "false"}
        onClick={() => setOpen((was) => !was)}
      >
        {isOpen() ? "Hide the advice" : "Ask the coach"}
      </button>
      {/* The server advises anew if an action has changed the decision's choices. */}
      <Show when={isOpen() && props.decision.choices.map(({ id }) => id).join()} keyed>
        {(_) => <Hint view={props.view} decision={props.decision} choosing={props.choosing} />}
      </Show>
    </div>
  );
}
