import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Effect } from "../../schema/flamme-rouge/course.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { TRAITS } from "../../schema/flamme-rouge/traits.ts";
import { Swatch } from "../parts.tsx";
import { TeamPoints } from "../StageRace.tsx";
import { Cards } from "./Cards.tsx";

const EFFECTS: Readonly<Record<Effect, string>> = {
  descent: "sped by the descent",
  ascent: "held by the climb",
  "road-end": "reached the road's end",
  blocked: "blocked",
};

const homeAs = ({ finish }: RiderView): number => finish?.place ?? Number.MAX_SAFE_INTEGER;

function exhaustionOf({ exhaustionCarried: carried, exhaustionTaken: taken }: RiderView): string {
  const counts = [...(carried > 0 ? [`${carried} carried`] : []), ...(taken > 0 ? [`${taken} taken`] : [])];
  return counts.length > 0 ? `Exhaustion: ${counts.join(", ")}` : "";
}

function accountOf({ lastRide, place }: RiderView): string {
  if (!lastRide) return "";
  const { from, moved, effects, exhausted } = lastRide;
  return [
    `moved ${moved.square - from.square}`,
    ...effects.map((effect) => EFFECTS[effect]),
    ...(place && place.square > moved.square ? [`slipstreamed ${place.square - moved.square}`] : []),
    ...(exhausted ? ["took exhaustion"] : []),
  ].join(", ");
}

export function Standings(props: { view: View }): JSX.Element {
  const riders = (): RiderView[] =>
    props.view.state.riders.toSorted(
      (a, b) =>
        homeAs(a) - homeAs(b) ||
        (b.place?.square ?? -1) - (a.place?.square ?? -1) ||
        (a.place?.lane ?? 0) - (b.place?.lane ?? 0),
    );

  return (
    <>
      <Show when={props.view.status !== "lobby"}>
        <table>
          <caption>{props.view.result ? "At the finish" : "Road order"}</caption>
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
                    <Show when={rider.trait}>
                      {(trait) => (
                        <small title={TRAITS[trait()].effect}>
                          {TRAITS[trait()].name}
                          {rider.traitSpent ? " (spent)" : ""}
                        </small>
                      )}
                    </Show>
                  </th>
                  <td>{rider.finish ? "home" : rider.place?.square}</td>
                  <td>
                    <Cards cards={rider.lastRide ? [rider.lastRide.card] : []} /> {accountOf(rider)}
                  </td>
                  <td class="quiet">
                    {rider.played.join(" ")}
                    <div>{exhaustionOf(rider)}</div>
                  </td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </Show>
      <Show when={props.view.state.stages.length > 1}>
        <section aria-label="Tour Points">
          <h2>Tour Points</h2>
          <TeamPoints view={props.view} />
        </section>
      </Show>
    </>
  );
}
