import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Effect, Place } from "../../schema/flamme-rouge/course.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { Legend, Swatch } from "../parts.tsx";
import { TERRAINS } from "./board.ts";
import { Cards } from "./Cards.tsx";

type Placed = RiderView & { place: Place };

const EFFECTS: Readonly<Record<Effect, string>> = {
  descent: "sped by the descent",
  ascent: "held by the climb",
  "road-end": "reached the road's end",
  blocked: "blocked",
};

function accountOf({ lastRide, place }: Placed): string {
  if (!lastRide) return "";
  const { from, moved, effects, exhausted } = lastRide;
  return [
    `moved ${moved.square - from.square}`,
    ...effects.map((effect) => EFFECTS[effect]),
    ...(place.square > moved.square ? [`slipstreamed ${place.square - moved.square}`] : []),
    ...(exhausted ? ["took exhaustion"] : []),
  ].join(", ");
}

export function Standings(props: { view: View }): JSX.Element {
  const riders = (): Placed[] =>
    props.view.state.riders
      .filter((rider): rider is Placed => rider.place !== null)
      .sort((a, b) => b.place.square - a.place.square || a.place.lane - b.place.lane);

  return (
    <>
      <Show when={riders().length > 0}>
        <table>
          <caption>{props.view.result ? "Result" : "Road order"}</caption>
          <thead>
            <tr>
              <th>Rider</th>
              <th>Square</th>
              <th>Last round</th>
              <th>Played</th>
            </tr>
          </thead>
          <tbody>
            <For each={riders()}>
              {(rider, index) => (
                <tr>
                  <th scope="row">
                    {index() + 1}. <Swatch colour={props.view.seats[rider.seat]?.colour} />
                    {rider.name}
                    <bdi class="quiet">{props.view.seats[rider.seat]?.name}</bdi>
                  </th>
                  <td>{rider.place.square}</td>
                  <td>
                    <Cards cards={rider.played.slice(-1)} /> {accountOf(rider)}
                  </td>
                  <td class="quiet">
                    {rider.played.join(" ")}
                    <Show when={rider.exhaustionTaken > 0}>
                      <div>{rider.exhaustionTaken} exhaustion taken</div>
                    </Show>
                  </td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </Show>
      <details>
        <summary>How to play</summary>
        <Legend entries={Object.values(TERRAINS)} />
        <ul>
          <li>
            Your Rouleur is drawn round and your Sprinteur pointed. The rider furthest past the line wins for
            his team.
          </li>
          <li>Each round, pick a rider and commit one of his four cards; then do the same for the other.</li>
          <li>Riders move from the front of the race to the back. A played card is gone for good.</li>
          <li>A move that touches an ascent is at most 5. One that starts on a descent is at least 5.</li>
          <li>A pack with exactly one empty square ahead slipstreams into it, except on an ascent.</li>
          <li>A rider who then has an empty square ahead takes an exhaustion card, worth 2.</li>
        </ul>
      </details>
    </>
  );
}
