import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { winningRule } from "../../board/tour/standings.ts";
import { restsOf } from "../../board/tour/words.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Weather } from "../../schema/tour/weather.ts";
import { WEATHER_WORDS } from "../../schema/tour/weather-words.ts";
import { listOf } from "../../schema/words.ts";

function ownBibsIn({ state, you }: View, { from, to }: Weather[number]): string[] {
  const lastRow = state.course.rows.length - 1;
  return state.riders.flatMap(({ seat, space, bib }) => {
    const row = Math.min(Number(space?.slice(1)), lastRow);
    return seat === you?.seat && row >= from && row <= to ? bib : [];
  });
}

function Stretch(props: { view: View; stretch: Weather[number] }): JSX.Element {
  const here = (): string[] => ownBibsIn(props.view, props.stretch);
  return (
    <li class={{ here: here().length > 0 }}>
      <b>{WEATHER_WORDS[props.stretch.kind].name}</b>
      {` on rows ${props.stretch.from} to ${props.stretch.to}`}
      {props.stretch.kind === "fair" ? "." : `: ${WEATHER_WORDS[props.stretch.kind].effect}.`}
      <Show when={here().length > 0}>
        <i>{` ${listOf(here())} ${here().length === 1 ? "is" : "are"} here.`}</i>
      </Show>
    </li>
  );
}

/** What wins, the weather on the road, and who sits this race out. */
export function Conditions(props: { view: View }): JSX.Element {
  return (
    <section class="panel conditions" aria-label="Conditions">
      <h2>What wins</h2>
      <p>{winningRule(props.view)}</p>
      <Show when={props.view.state.weather.length > 0}>
        <h2>Weather</h2>
        <ul>
          <For each={props.view.state.weather} keyed={false}>
            {(stretch) => <Stretch view={props.view} stretch={stretch()} />}
          </For>
        </ul>
      </Show>
      <Show when={restsOf(props.view.state)}>
        {(rests) => (
          <>
            <h2>Resting</h2>
            <p>{rests()}</p>
          </>
        )}
      </Show>
    </section>
  );
}
