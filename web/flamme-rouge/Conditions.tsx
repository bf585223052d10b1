import type { JSX } from "@solidjs/web";
import { createMemo, For, Show } from "solid-js";
import { stakesOf } from "../../board/flamme-rouge/bidding.ts";
import {
  type Condition,
  fairWeather,
  roadsOn,
  weatherOn,
  whereAndWhat,
} from "../../board/flamme-rouge/conditions.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import { listOf } from "../../schema/words.ts";

function ownRidersIn({ state, you }: View, { squares }: Condition): string[] {
  return state.riders.flatMap(({ seat, place, name }) =>
    seat === you?.seat && place && squares.includes(place.square) ? name : [],
  );
}

function Listed(props: { view: View; conditions: Condition[] }): JSX.Element {
  return (
    <ul>
      <For each={props.conditions} keyed={false}>
        {(condition) => {
          const here = createMemo(() => ownRidersIn(props.view, condition()));
          return (
            <li class={{ here: here().length > 0 }}>
              <b>{condition().name}</b> {whereAndWhat(condition())}
              <Show when={here().length > 0}>
                <i>{` ${listOf(here())} ${here().length === 1 ? "is" : "are"} here.`}</i>
              </Show>
            </li>
          );
        }}
      </For>
    </ul>
  );
}

/** The stage's break-away, weather and special roads. A stage of the base game has none. */
export function Conditions(props: { view: View }): JSX.Element {
  const weather = createMemo(() => weatherOn(props.view.state.course));
  const roads = createMemo(() => roadsOn(props.view.state.course));
  // While she bids, her turn says what is at stake.
  const stakes = (): string | null =>
    props.view.state.phase === "bidding" && props.view.you ? null : stakesOf(props.view);
  return (
    <Show when={stakes() || fairWeather(props.view) || weather().length + roads().length > 0}>
      <section class="panel conditions" aria-label="Conditions">
        <Show when={stakes()}>
          <h2>The break-away</h2>
          <p>{stakes()}</p>
        </Show>
        <Show when={fairWeather(props.view) || weather().length > 0}>
          <h2>Weather</h2>
          <Show when={fairWeather(props.view)} fallback={<Listed view={props.view} conditions={weather()} />}>
            {(fair) => <p>{fair()}</p>}
          </Show>
        </Show>
        <Show when={roads().length > 0}>
          <details>
            <summary>The road: {listOf(roads().map(({ name }) => name.toLowerCase()))}</summary>
            <Listed view={props.view} conditions={roads()} />
          </details>
        </Show>
      </section>
    </Show>
  );
}
