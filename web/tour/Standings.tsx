import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { Seat } from "../../schema/seat.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Rider } from "../../schema/tour/rider.ts";
import type { Jerseys } from "../../schema/tour/state.ts";
import { SeatName, Swatch } from "../parts.tsx";
import { TeamPoints } from "../StageRace.tsx";
import { lastMoveOf, whereaboutsOf } from "./words.ts";

const RATINGS = ["sprint", "mountain", "power", "resilience"] as const;
const HEARTS = { green: "#2e7d32", yellow: "#f2c200", red: "#c62828" } as const;
const JERSEYS: readonly [keyof Jerseys, string][] = [
  ["yellow", "Yellow"],
  ["lightBlue", "Light blue"],
  ["green", "Green"],
  ["polkaDot", "Polka dot"],
];

function nameOf(view: View, id: string | null): string {
  const rider = view.state.riders.find((each) => each.id === id);
  return rider ? `${rider.name} (${rider.bib})` : "vacant";
}

function ScoreSheet(props: { view: View }): JSX.Element {
  const lines = (): string[] =>
    Array.from(
      Map.groupBy(
        props.view.state.awards.filter(({ points }) => points > 0),
        ({ line, row }) => `The ${line} line at row ${row}`,
      ),
      ([line, awards]) =>
        `${line}: ${awards.map(({ rider, points }) => `${nameOf(props.view, rider)} ${points}`).join(", ")}`,
    );
  return (
    <section aria-label="Score sheet">
      <h2>Score sheet</h2>
      <TeamPoints view={props.view} />
      <For each={lines()}>{(line) => <p class="quiet">{line}</p>}</For>
    </section>
  );
}

function JerseyList(props: { view: View }): JSX.Element {
  return (
    <section aria-label="Jerseys">
      <h2>Jerseys</h2>
      <dl>
        <For each={JERSEYS}>
          {([jersey, name]) => (
            <>
              <dt>{name}</dt>
              <dd>{nameOf(props.view, props.view.state.jerseys[jersey])}</dd>
            </>
          )}
        </For>
      </dl>
    </section>
  );
}

function TeamBoard(props: { seat: Seat; riders: Rider[] }): JSX.Element {
  return (
    <table class="team">
      <caption>
        <SeatName seat={props.seat} />
      </caption>
      <thead>
        <tr>
          <th>Rider</th>
          <For each={RATINGS}>
            {(rating) => (
              <th>
                <abbr title={`${rating} left`}>{rating.slice(0, 3)}</abbr>
              </th>
            )}
          </For>
          <th>Heart</th>
        </tr>
      </thead>
      <tbody>
        <For each={props.riders}>
          {(rider) => (
            <tr>
              <th scope="row">
                {rider.bib} {rider.name}
                {rider.star ? " ★" : ""}
                <small>{[whereaboutsOf(rider), lastMoveOf(rider)].filter(Boolean).join(" · ")}</small>
              </th>
              <For each={RATINGS}>{(rating) => <td>{rider.ratings[rating]}</td>}</For>
              <td>
                <Swatch colour={HEARTS[rider.heart]} />
                {rider.heart}
              </td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

export function Standings(props: { view: View }): JSX.Element {
  return (
    <Show when={props.view.state.riders.length > 0}>
      <ScoreSheet view={props.view} />
      <Show when={props.view.state.stages.length > 1}>
        <JerseyList view={props.view} />
      </Show>
      <div class="holdings">
        <For each={props.view.seats}>
          {(seat) => (
            <TeamBoard
              seat={seat}
              riders={props.view.state.riders.filter((rider) => rider.seat === seat.seat)}
            />
          )}
        </For>
      </div>
    </Show>
  );
}
