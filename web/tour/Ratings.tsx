import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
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

/** Hearts differ in shape as well as in colour. */
export function Heart(props: { heart: Rider["heart"] }): JSX.Element {
  return (
    <span
      class={["heart", props.heart]}
      role="img"
      aria-label={`${props.heart} heart`}
      title={`${props.heart} heart`}
    >
      {{ green: "♥", yellow: "♥!", red: "♥!!" }[props.heart]}
    </span>
  );
}
