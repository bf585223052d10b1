import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import type { DebriefSummary } from "../../client/debrief.ts";
import { drawChances } from "./chart.ts";
import { percent, roundName } from "./words.ts";
import "../ui/chart.css";

/** `won` is null until the debrief is whole. `scope` is what the chances are of winning, such as "the race". */
export function Chances(props: { summary: DebriefSummary; won: boolean | null; scope: string }): JSX.Element {
  return (
    <section class="panel chances" aria-label="Your chance of winning">
      <h2>Your chance of winning {props.scope}</h2>
      <p class="quiet">The average over your decisions in each round, from what you could see at the time.</p>
      <div class="line-chart" innerHTML={drawChances(props.summary, props.won).markup} />
      <details>
        <summary>As a table</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">When</th>
              <th scope="col">Chance</th>
            </tr>
          </thead>
          <tbody>
            <For each={props.summary.rounds} keyed={false}>
              {(point) => (
                <tr>
                  <th scope="row">{roundName(point().round)}</th>
                  <td>{percent(point().winChance)}</td>
                </tr>
              )}
            </For>
            <tr hidden={props.won === null}>
              <th scope="row">Result</th>
              <td>{props.won ? "Won" : "Lost"}</td>
            </tr>
          </tbody>
        </table>
      </details>
    </section>
  );
}
