import { createEffect, createSignal } from "solid-js";

/** A value that outlasts a reload and a visit to another page, for as long as the tab is open. */
export interface Kept<Value> {
  get(): Value;
  change(changes: Partial<Value>): void;
  /** Leaves the value as it is on this page, but the next page starts afresh. */
  forget(): void;
}

/** Where storage is blocked or full, a value lasts as long as its page. */
function inStorage<Answer>(use: (storage: Storage) => Answer): Answer | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export const recallInTab = <Value>(name: string): Value | null =>
  inStorage((storage) => JSON.parse(storage.getItem(`gruppetto.${name}`) ?? "null"));

/** Null forgets the name. */
export function rememberInTab(name: string, value: object | null): void {
  const key = `gruppetto.${name}`;
  inStorage((storage) => (value ? storage.setItem(key, JSON.stringify(value)) : storage.removeItem(key)));
}

export function keepInTab<Value extends object>(name: string, initial: Value): Kept<Value> {
  const [kept, setKept] = createSignal({
    value: { ...initial, ...recallInTab<Partial<Value>>(name) } as Value,
  });
  createEffect(kept, ({ value }) => rememberInTab(name, value), { defer: true });
  return {
    get: () => kept().value,
    change: (changes) => setKept(({ value }) => ({ value: { ...value, ...changes } })),
    forget: () => rememberInTab(name, null),
  };
}
