import { createEffect, createMemo, untrack } from "solid-js";
import { session } from "../storage/session.ts";
import { keepInTab } from "../storage/tab-storage.ts";

export interface Draft {
  value(): string;
  isEdited(): boolean;
  set(value: string): void;
}

/** A field that she may have edited and not yet saved. The edit outlasts a visit to another page, but not a change of the saved value. */
export function createDraft(name: string, saved: () => string = () => ""): Draft {
  const unchanged = createMemo(saved);
  const edit = keepInTab<{ of?: string; value?: string }>(
    `settings.${untrack(session)?.player.id}.${name}`,
    {},
  );
  createEffect(unchanged, (now) => {
    if (untrack(edit.get).of !== now) edit.change({ of: undefined, value: undefined });
  });
  const value = (): string => edit.get().value ?? unchanged();
  return {
    value,
    isEdited: () => value() !== unchanged(),
    set: (edited) => edit.change({ of: untrack(unchanged), value: edited }),
  };
}
