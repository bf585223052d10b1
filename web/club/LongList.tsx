import type { JSX } from "@solidjs/web";
import { createSignal, For, flush, Show } from "solid-js";

const FIRST_ROWS = 20;
const MORE_ROWS = 100;

/** A list that may have a thousand rows. It shows the first few, and more on request. */
export function LongList<Item>(props: {
  items: readonly Item[];
  keyOf(item: Item): string;
  children(item: () => Item): JSX.Element;
}): JSX.Element {
  const [shown, setShown] = createSignal(FIRST_ROWS);
  let list: HTMLUListElement | undefined;
  const hidden = (): number => props.items.length - shown();
  const showMore = (): void => {
    const before = shown();
    setShown(before + MORE_ROWS);
    flush();
    // The keyboard goes on from the first new row.
    list?.querySelectorAll<HTMLElement>(":scope > li")[before]?.focus();
  };
  return (
    <>
      <ul ref={list} class="club-list">
        <For each={props.items.slice(0, shown())} keyed={props.keyOf}>
          {(item) => <li tabindex="-1">{props.children(item)}</li>}
        </For>
      </ul>
      <Show when={hidden() > 0}>
        <button type="button" class="small" onClick={showMore}>
          {hidden() > MORE_ROWS ? `Show ${MORE_ROWS} more of ${hidden()}` : `Show ${hidden()} more`}
        </button>
      </Show>
    </>
  );
}
