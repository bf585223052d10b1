import { Dynamic, type JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { View, You } from "../../schema/rulesets.ts";
import { createAttempt } from "../attempt.ts";
import { Alert, When } from "../parts.tsx";
import { PAGES } from "../rulesets.ts";
import type { LiveGame } from "./live.ts";

function Offers(props: {
  offers: readonly { id: string; label: string }[];
  busy: boolean;
  onPick(id: string): void;
}): JSX.Element {
  // The second click of a double click would land on the next decision, which she has not read.
  const pick = (event: MouseEvent, id: string): void => {
    if (event.detail <= 1) props.onPick(id);
  };
  return (
    <div class="offers">
      <For each={props.offers} keyed={false}>
        {(offer) => (
          <button
            type="button"
            aria-disabled={props.busy ? "true" : "false"}
            onClick={(event) => pick(event, offer().id)}
          >
            {offer().label}
          </button>
        )}
      </For>
    </div>
  );
}

/** A seated player's part of a running race: her decision if she has one, and what she holds. */
export function Turn(props: { game: LiveGame; view: View; you: You }): JSX.Element {
  const attempt = createAttempt();
  const send = (route: string, body: object): void => void attempt.run(() => props.game.send(route, body));

  return (
    <section class={["panel", { turn: props.you.decision !== null }]} aria-label="Your turn">
      <Show when={props.you.decision} fallback={<h2>Nothing to decide for now</h2>}>
        {(decision) => (
          <div data-decision={decision().id}>
            <h2>{decision().prompt}</h2>
            <Offers
              offers={decision().choices}
              busy={attempt.busy()}
              onPick={(choice) => send("moves", { decision: decision().id, choice })}
            />
            <Show when={decision().deadline}>
              {(deadline) => (
                <p class="quiet">
                  A bot plays this turn if you have not by <When time={deadline()} />.
                </p>
              )}
            </Show>
          </div>
        )}
      </Show>
      <Alert message={attempt.error()} />
      <Dynamic component={PAGES[props.view.ruleset].Holdings} view={props.view} />
    </section>
  );
}
