import { createSignal } from "solid-js";
import { isUnanswered } from "../network/api.ts";
import { poll } from "../network/poll.ts";

export interface Listed<Item> {
  items(): Item[];
  /** Shows at once what she has just changed, and fetches the list again. */
  change(edit?: (items: Item[]) => Item[]): void;
  /** Passes on the failure to add an item. If only the answer was lost, the item shows up, and she is told to look for it. */
  recheck(failure: unknown): never;
}

/** Keeps a list fresh. A failure leaves the last one on show, and the page around it says that the server is away. */
export function listed<Item>(load: () => Promise<Item[]>): Listed<Item> {
  const [items, setItems] = createSignal<Item[]>([]);
  let changes = 0;
  const reload = poll(async () => {
    const before = changes;
    const fresh = await load().catch(() => null);
    // An answer that a change has overtaken would undo it on the page.
    if (fresh && changes === before) setItems(fresh);
    return "same";
  });
  return {
    items,
    change(edit) {
      changes++;
      if (edit) setItems(edit);
      reload();
    },
    recheck(failure) {
      if (!isUnanswered(failure)) throw failure;
      reload();
      throw new Error(
        `${failure.message} It may have been made all the same: if it shows up above, remove it before you try again.`,
      );
    },
  };
}
