import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import { leavingsOf } from "../../board/seat-names.ts";
import type { View } from "../../schema/rulesets.ts";
import { Name } from "../ui/Name.tsx";
import { When } from "../ui/parts.tsx";

/** Those who rode part of the race. */
export function FormerPlayers(props: { view: View }): JSX.Element {
  return (
    <For each={leavingsOf(props.view)} keyed={false}>
      {(leaving) => (
        <p class="quiet">
          <Name of={leaving()} /> {leaving().did} on <When time={leaving().at} />.
        </p>
      )}
    </For>
  );
}
