import type { JSX } from "@solidjs/web";
import type { Kept } from "../storage/tab-storage.ts";
import type { Fields } from "./Field.tsx";

/** Null if she left the field blank. */
export const raceNameIn = (fields: Kept<Fields>): string | null => fields.get().raceName?.trim() || null;

export function RaceNameField(props: { fields: Kept<Fields> }): JSX.Element {
  return (
    <label>
      Name of the race
      <input
        placeholder="Optional"
        autocomplete="off"
        dir="auto"
        value={props.fields.get().raceName ?? ""}
        onInput={(event) => props.fields.change({ raceName: event.currentTarget.value })}
      />
    </label>
  );
}
