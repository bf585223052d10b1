import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { hasJerseys, jerseyPointsOf, racesWonBy } from "../../board/tour/standings.ts";
import { stageWord, teamsInOrder } from "../../board/words.ts";
import type { Seat } from "../../schema/api/seat.ts";
import type { View } from "../../schema/tour/contract.ts";
import { Bib } from "../ui/parts.tsx";

function Row(props: {
  view: View;
  label: string;
  cell(seat: number): JSX.Element;
  class?: string;
}): JSX.Element {
  return (
    <tr class={props.class}>
      <th scope="row">{props.label}</th>
      <For each={teamsInOrder(props.view)} keyed={false}>
        {(seat) => <td>{props.cell(seat().seat)}</td>}
      </For>
    </tr>
  );
}

/** A column for each team and a row for each stage, so that a long tour still fits a phone. */
export function PointsByStage(props: { view: View }): JSX.Element {
  const state = (): View["state"] => props.view.state;
  const isPaid = (): boolean => state().phase === "finished";
  const letterOf = ({ seat }: Seat): string =>
    state()
      .riders.find((rider) => rider.seat === seat)
      ?.bib.charAt(0) ?? "";
  const hasWon = (stage: number, seat: number): boolean => state().raceRankings[stage]?.[0] === seat;
  const title = (): string => `Points by ${stageWord(props.view).toLowerCase()}`;
  return (
    <section class="panel" aria-label={title()}>
      <h2>{title()}</h2>
      <section class="sideways" aria-label="Table of points" tabindex="0">
        <table class="points">
          <thead>
            <tr>
              <th scope="col">{stageWord(props.view)}</th>
              <For each={teamsInOrder(props.view)} keyed={false}>
                {(seat) => (
                  <th scope="col" aria-label={seat().team} title={seat().team}>
                    <Bib label={letterOf(seat())} colour={seat().colour} />
                  </th>
                )}
              </For>
            </tr>
          </thead>
          <tbody>
            <For each={state().stagePoints} keyed={false}>
              {(points, stage) => (
                <Row
                  view={props.view}
                  label={`${stage + 1}. ${state().stages[stage]?.name}`}
                  cell={(seat) => `${points()[seat]}${hasWon(stage, seat) ? "★" : ""}`}
                />
              )}
            </For>
            <Show when={hasJerseys(state()) && isPaid()}>
              <Row view={props.view} label="Jerseys" cell={(seat) => jerseyPointsOf(state(), seat)} />
            </Show>
            <Row view={props.view} class="total" label="Total" cell={(seat) => state().points[seat]} />
            <Show when={hasJerseys(state()) && !isPaid()}>
              <Row
                view={props.view}
                label="Jerseys, if kept"
                cell={(seat) => `+${jerseyPointsOf(state(), seat)}`}
              />
              <Row
                view={props.view}
                label="Total with them"
                cell={(seat) => (state().points[seat] ?? 0) + jerseyPointsOf(state(), seat)}
              />
            </Show>
            <Show when={state().format.season}>
              <Row view={props.view} label="Races won ★" cell={(seat) => racesWonBy(state(), seat)} />
            </Show>
          </tbody>
        </table>
      </section>
    </section>
  );
}
