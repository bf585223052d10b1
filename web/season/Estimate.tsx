import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { type Duration, type Overlap, roughly } from "./duration.ts";

/** How long the longest race day takes, and whether one would run into the next. */
export function Estimate(props: { duration: Duration; overlap: Overlap | null }): JSX.Element {
  return (
    <div class="estimate" role="status">
      <p>
        The longest race day has about {Math.round(props.duration.turns)} turns. If each is played in{" "}
        {roughly(props.duration.usualTurn)}, it <b>typically takes {roughly(props.duration.typical)}</b>.{" "}
        <Show when={props.duration.worst} fallback="With no clock, it can wait for ever.">
          {(worst) => (
            <>
              If every turn runs to its deadline, it takes <b>{roughly(worst())} at worst</b>, plus any quiet
              hours, holidays and pauses.
            </>
          )}
        </Show>
      </p>
      <Show when={props.overlap}>
        {(overlap) => (
          <p class={{ alert: overlap().isLikely }}>
            {overlap().isLikely
              ? `Days will overlap: day ${overlap().day} will probably still be racing when day ${overlap().day + 1} starts. Shorten the clock or spread the dates, unless members are glad to ride two races at once.`
              : `Days may overlap: a slow table of day ${overlap().day} would still be racing when day ${overlap().day + 1} starts. Its members would then ride both.`}
          </p>
        )}
      </Show>
    </div>
  );
}
