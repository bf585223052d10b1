import { createSignal } from "solid-js";
import { poll } from "../network/poll.ts";

export interface Listed<Item> {
  items(): Item[];
  /** Shows at once what she has just changed, and fetches the list again. */
  change(edit?: (items: Item[]) => Item[]): void;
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
  };
}
