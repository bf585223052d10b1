import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { View } from "../schema/rulesets.ts";
import type { Seat } from "../schema/seat.ts";
import type { Timing } from "../schema/stage-race.ts";
import { SeatName, Swatch } from "./parts.tsx";
import { gapOf } from "./words.ts";

function Timings(props: { view: View; timings: Timing[] }): JSX.Element {
  const nameOf = (id: string): string | undefined =>
    props.view.state.riders.find((rider) => rider.id === id)?.name;
  return (
    <ol>
      <For each={props.timings}>
        {(timing) => (
          <li>
            <Swatch colour={props.view.seats[timing.seat]?.colour} />
            {nameOf(timing.rider)} <span class="quiet">{gapOf(timing)}</span>
          </li>
        )}
      </For>
    </ol>
  );
}

/** Teams by points. Of equals, the winner comes first, and then the best on time. */
export function TeamPoints(props: { view: View }): JSX.Element {
  const score = ({ seat }: Seat): number =>
    seat === props.view.result?.winner ? Infinity : (props.view.state.points[seat] ?? 0);
  const onTime = ({ seat }: Seat): number =>
    [...props.view.state.classification, ...props.view.seats].findIndex((one) => one.seat === seat);
  return (
    <ol>
      <For each={props.view.seats.toSorted((a, b) => score(b) - score(a) || onTime(a) - onTime(b))}>
        {(seat) => (
          <li>
            <SeatName seat={seat} />: <b>{props.view.state.points[seat.seat]}</b>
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
      <Show when={props.view.state.classification.length > 0}>
        <section aria-label="Classification">
          <h2>Classification</h2>
          <Timings view={props.view} timings={props.view.state.classification} />
        </section>
      </Show>
      <section aria-label="Stages">
        <h2>Stages</h2>
        <For each={props.view.state.stages} keyed={false}>
          {(stage, index) => (
            <Show
              when={stage().results.length > 0}
              fallback={<p class="quiet">{`${index + 1}. ${stage().name}`}</p>}
            >
              <details open={index + 2 === props.view.state.stage && props.view.state.round <= 1}>
                <summary>{`${index + 1}. ${stage().name}`}</summary>
                <Timings view={props.view} timings={stage().results} />
              </details>
            </Show>
          )}
        </For>
      </section>
    </Show>
  );
}

/** Says which stage of a tour this is and, at its start, who won the last; nothing in a single race. */
export function stageOf({ state: { stage, stages, course, round, riders } }: View): string {
  if (stages.length === 1) return "";
  const winner = round <= 1 && riders.find(({ id }) => id === stages[stage - 2]?.results[0]?.rider);
  return `${winner ? `${winner.name} won stage ${stage - 1}. ` : ""}Stage ${stage}: ${course.name}. `;
}
