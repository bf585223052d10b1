import type { JSX } from "@solidjs/web";
import type { View } from "../../schema/rulesets.ts";
import { ordinal } from "../../schema/words.ts";

/** How her first race went, and where to go from it. */
export function WhatNext(props: { view: View }): JSX.Element {
  const place = (): number => props.view.seats[props.view.you?.seat ?? -1]?.place ?? 0;
  return (
    <section class="panel due" aria-label="What next">
      <h2>{place() === 1 ? "You won your first race" : `You came ${ordinal(place())} in your first race`}</h2>
      <p>The debrief shows which of your choices mattered. Today's stage is one race that everyone rides.</p>
      <div class="row">
        <a class="button small primary" href={`/games/${props.view.id}/debrief`}>
          See the debrief
        </a>
        <a class="button small" href={`/daily/${props.view.ruleset}`}>
          Ride today's stage
        </a>
        <a class="button small" href={`/new/${props.view.ruleset}`}>
          Set up a full race
        </a>
      </div>
    </section>
  );
}
