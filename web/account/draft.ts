import { createMemo, createSignal } from "solid-js";

export interface Draft {
  value(): string;
  set(value: string): void;
}

/**
 * A field that she may have edited and not yet saved. It follows the saved value only when that value changes, and not
 * whenever the account that holds it does.
 */
export function createDraft(saved: () => string): Draft {
  const unchanged = createMemo(saved);
  const [value, setValue] = createSignal(() => unchanged());
  return { value, set: (edited) => void setValue(edited) };
}
