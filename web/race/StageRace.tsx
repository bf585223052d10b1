import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { gapOf, stageWord, teamsInOrder } from "../../board/words.ts";
import type { Timing } from "../../schema/common/stage-race.ts";
import type { View } from "../../schema/rulesets.ts";
import { SeatName, Swatch } from "../ui/parts.tsx";

const nameOf = (view: View, id: string | undefined): string | undefined =>
  view.state.riders.find((rider) => rider.id === id)?.name;

function Timings(props: { view: View; timings: Timing[] }): JSX.Element {
  return (
    <ol class="ranking">
      <For each={props.timings} keyed={false}>
        {(timing) => (
          <li>
            <span>
              <Swatch colour={props.view.seats[timing().seat]?.colour} />
              {nameOf(props.view, timing().rider)}
            </span>
            <b>{gapOf(timing())}</b>
          </li>
        )}
      </For>
    </ol>
  );
}

export function TeamPoints(props: { view: View }): JSX.Element {
  return (
    <ol class="ranking">
      <For each={teamsInOrder(props.view)} keyed={false}>
        {(seat) => (
          <li>
            <SeatName seat={seat()} />
            <b>{props.view.state.points[seat().seat]}</b>
          </li>
        )}
      </For>
    </ol>
  );
}

/** A tour's classification and its stages' results, for any ruleset. */
export function StageRace(props: { view: View }): JSX.Element {
  return (
    <Show when={props.view.state.stages.length > 1}>
      <div class="columns">
        <section
          class="panel"
          aria-label="Classification"
          hidden={props.view.state.classification.length === 0}
        >
          <h2>Classification</h2>
          <Timings view={props.view} timings={props.view.state.classification} />
        </section>
        <section class="panel" aria-label={`${stageWord(props.view)}s`}>
          <h2>{stageWord(props.view)}s</h2>
          <For each={props.view.state.stages} keyed={false}>
            {(stage, index) => (
              <Show
                when={stage().results[0]}
                fallback={<p class="quiet">{`${index + 1}. ${stage().name}`}</p>}
              >
                {(winner) => (
                  <details>
                    <summary>{`${index + 1}. ${stage().name}: ${nameOf(props.view, winner().rider)}`}</summary>
                    <Timings view={props.view} timings={stage().results} />
                  </details>
                )}
              </Show>
            )}
          </For>
        </section>
      </div>
    </Show>
  );
}
