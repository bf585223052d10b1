import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { CUT_OFF_RULE, hasCutOff, ridersByTime, timeOf } from "../../board/flamme-rouge/cut-off.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import { Swatch } from "../ui/parts.tsx";

/** Each rider's time on a Grand Tour's tracker, and the limit. */
export function CutOff(props: { view: View }): JSX.Element {
  return (
    <Show when={hasCutOff(props.view)}>
      <section class="panel" aria-label="Cut-off">
        <h2>Times, and the cut-off</h2>
        <p class="quiet">
          {CUT_OFF_RULE} From a stage's first finish, each round adds a minute for those still racing.{" "}
          <a href="/manual/flamme-rouge#time">How time is kept</a>
        </p>
        <ol class="ranking">
          <For each={ridersByTime(props.view)} keyed={(rider) => rider.id}>
            {(rider) => (
              <li>
                <span>
                  <Swatch colour={props.view.seats[rider().seat]?.colour} />
                  {rider().name}
                </span>
                <b>{timeOf(rider())}</b>
              </li>
            )}
          </For>
        </ol>
      </section>
    </Show>
  );
}
