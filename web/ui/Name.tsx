import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { PROGRAM_MARK } from "../../board/seat-names.ts";
import type { Named } from "../../schema/program-mark.ts";

/** A player's name, marked if it is a program's. `bdi` keeps a right-to-left name from reordering the words around it. */
export function Name(props: { of: Named }): JSX.Element {
  return (
    <>
      <bdi>{props.of.name}</bdi>
      <Show when={props.of.program}>
        <span innerHTML={PROGRAM_MARK.markup} />
      </Show>
    </>
  );
}
