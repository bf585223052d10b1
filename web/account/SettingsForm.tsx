import type { JSX } from "@solidjs/web";
import { type ComponentProps, createSignal, onSettled, untrack } from "solid-js";
import { Form, Select } from "../ui/parts.tsx";
import { createDraft } from "./draft.ts";

/** A setting's list, which keeps what she has picked while other settings are saved. `value` is the saved one. */
export function SettingSelect(props: Omit<ComponentProps<typeof Select>, "onChange">): JSX.Element {
  const draft = createDraft(
    untrack(() => props.name ?? props.label),
    () => props.value,
  );
  return (
    <div data-unsaved={draft.isEdited()}>
      <Select
        label={props.label}
        name={props.name}
        options={props.options}
        value={draft.value()}
        onChange={draft.set}
      />
    </div>
  );
}

/** A form that says whether what it shows has been saved. */
export function SettingsForm(props: {
  button: string;
  save(form: FormData): Promise<void>;
  children: JSX.Element;
}): JSX.Element {
  const [status, setStatus] = createSignal("");
  let edits = 0;
  const noteEdit = (): void => {
    edits++;
    setStatus("Not saved yet.");
  };
  let fields: HTMLDivElement | undefined;
  // She may have come back to edits that she left unsaved.
  onSettled(() => {
    if (fields?.querySelector("[data-unsaved]")) noteEdit();
  });
  const save = async (form: FormData): Promise<void> => {
    const sent = edits;
    await props.save(form);
    if (edits === sent) setStatus("Saved.");
  };
  return (
    <Form onSubmit={save}>
      <div ref={fields} onInput={noteEdit}>
        {props.children}
      </div>
      <button type="submit">{props.button}</button> <span role="status">{status()}</span>
    </Form>
  );
}
