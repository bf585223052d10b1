import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import { heartOf } from "../../board/tour/words.ts";
import type { Rider, Ratings as Values } from "../../schema/tour/rider.ts";

const RATINGS = ["sprint", "mountain", "power", "resilience"] as const;

/** A bar for each rating: what is left, out of what is printed. */
export function Ratings(props: { left: Values; printed: Values }): JSX.Element {
  return (
    <span class="ratings">
      <For each={RATINGS}>
        {(rating) => (
          <span class={rating} style={{ "--left": props.left[rating], "--printed": props.printed[rating] }}>
            {rating} {props.left[rating]}
          </span>
        )}
      </For>
    </span>
  );
}

export function Heart(props: { rider: Pick<Rider, "heart" | "ratings"> }): JSX.Element {
  const name = (): string => heartOf(props.rider).name;
  return (
    <span class={["heart", heartOf(props.rider).colour]} role="img" aria-label={name()} title={name()}>
      {heartOf(props.rider).mark}
    </span>
  );
}
