import type { JSX } from "@solidjs/web";
import { createContext, useContext } from "solid-js";
import type { Kept } from "../storage/tab-storage.ts";
import { Select } from "../ui/parts.tsx";

/** What she has chosen or typed, by the field's name. A field that she has not touched has no entry. */
export type Fields = Record<string, string | undefined>;

/** Where the fields inside it keep their values. */
export const KeptFields = createContext<Kept<Fields>>();

/** A choice that keeps its value while it is hidden, and while she is on another page. */
export function Field(props: {
  label: string;
  name: string;
  /** Each a value and its label. */
  options: readonly (readonly [string, string])[];
  /** The first option, if left out. */
  initial?: string;
}): JSX.Element {
  const fields = useContext(KeptFields);
  return (
    <Select
      label={props.label}
      name={props.name}
      options={props.options}
      value={fields.get()[props.name] ?? props.initial ?? props.options[0]?.[0] ?? ""}
      onChange={(value) => fields.change({ [props.name]: value })}
    />
  );
}
