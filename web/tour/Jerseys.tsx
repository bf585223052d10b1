import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import { JERSEYS } from "../../board/tour/drawing.ts";
import { contendersFor, holderOf } from "../../board/tour/standings.ts";
import type { View } from "../../schema/tour/contract.ts";
import { JERSEY_RULES, type Jersey } from "../../schema/tour/jerseys.ts";
import { Bib } from "../ui/parts.tsx";

function Contest(props: { view: View; jersey: Jersey; colour: string }): JSX.Element {
  const holder = (): string => {
    const rider = holderOf(props.view.state, props.jersey);
    return rider ? `${rider.name} (${rider.bib})` : "vacant";
  };
  return (
    <div class="contest">
      <p>
        <span class={["jersey", props.jersey]} style={{ "background-color": props.colour }} />
        <b>{JERSEY_RULES[props.jersey].name}</b> {holder()}
        <small class="quiet">
          {`${JERSEY_RULES[props.jersey].bonus} points at the end, for ${JERSEY_RULES[props.jersey].wonBy}`}
        </small>
      </p>
      <ol>
        <For each={contendersFor(props.view.state, props.jersey)} keyed={false}>
          {(contender) => (
            <li>
              <span>
                <Bib
                  label={contender().rider.bib}
                  colour={props.view.seats[contender().rider.seat]?.colour ?? ""}
                />
                {`${contender().rider.name}, ${contender().rider.age}`}
              </span>
              <b>{contender().score}</b>
            </li>
          )}
        </For>
      </ol>
    </div>
  );
}

export function JerseyList(props: { view: View }): JSX.Element {
  return (
    <section class="panel" aria-label="Jerseys">
      <h2>Jerseys</h2>
      <p class="quiet" hidden={props.view.state.phase === "finished"}>
        They change hands when a stage ends.
      </p>
      <For each={JERSEYS}>
        {([jersey, , colour]) => <Contest view={props.view} jersey={jersey} colour={colour} />}
      </For>
    </section>
  );
}
