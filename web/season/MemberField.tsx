import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import type { Player } from "../../schema/api/player.ts";
import { markedName } from "../../schema/program-mark.ts";

/** Picks one of some members, listed by name. Nobody is picked to begin with. */
export function MemberField(props: { label: string; name: string; members: Player[] }): JSX.Element {
  return (
    <label>
      {props.label}
      <select name={props.name} required>
        <option value="">Choose a member</option>
        <For each={props.members.toSorted((a, b) => a.name.localeCompare(b.name))} keyed={({ id }) => id}>
          {(member) => <option value={member().id}>{markedName(member())}</option>}
        </For>
      </select>
    </label>
  );
}
