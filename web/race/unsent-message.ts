import { onSettled } from "solid-js";
import { recallInTab, rememberInTab } from "../storage/tab-storage.ts";

interface Unsent {
  text: string;
  /** The value of the "To" list. */
  to: string;
}

const RECIPIENT_GONE = "The player that this was for has left. Choose who gets it.";

export interface UnsentMessage {
  /** Goes on the form that has the message's field and its "To" list. */
  ref(form: HTMLFormElement): void;
  /** Call once the message has been sent. */
  forget(): void;
}

/** Keeps a half-typed message, and who it is for, through a reload of the tab. */
export function keepUnsentMessage(key: () => string): UnsentMessage {
  let form: HTMLFormElement | undefined;
  onSettled(() => {
    const [field, list] = [form?.querySelector("input"), form?.querySelector("select")];
    if (!form || !field || !list) return;
    const kept = recallInTab<Unsent>(key());
    let to = kept?.to ?? "";
    field.value = kept?.text ?? "";
    list.value = to;
    // Words that were meant for one player must not fall to the whole table.
    if (list.value !== to) list.setCustomValidity(RECIPIENT_GONE);
    form.addEventListener("input", ({ target }) => {
      if (target === list) {
        to = list.value;
        list.setCustomValidity("");
      }
      rememberInTab(key(), field.value ? { text: field.value, to } : null);
    });
  });
  return {
    ref(element) {
      form = element;
    },
    forget: () => rememberInTab(key(), null),
  };
}
