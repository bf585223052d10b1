import type { JSX } from "@solidjs/web";
import { createMemo, createSignal, Show } from "solid-js";
import type { Player } from "../../schema/api/player.ts";
import { isMe } from "./live-season.ts";
import { TextField } from "./TextField.tsx";

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Shows the start of a long list, with whatever is her own, and lets her search it by name or see it all. */
export function SearchableList<Item>(props: {
  items: Item[];
  /** How many are shown at first. */
  first: number;
  /** The plural of what is listed. */
  noun: string;
  playersOf(item: Item): Player[];
  children(shown: () => Item[]): JSX.Element;
}): JSX.Element {
  const [sought, setSought] = createSignal("");
  const [showsAll, setShowsAll] = createSignal(false);
  const isLong = (): boolean => props.items.length > props.first;
  const found = createMemo(() => {
    const part = plain(sought());
    return props.items.filter((item) => props.playersOf(item).some(({ name }) => plain(name).includes(part)));
  });
  const shown = createMemo(() =>
    found().filter((item, index) => showsAll() || index < props.first || props.playersOf(item).some(isMe)),
  );
  return (
    <>
      <Show when={isLong()}>
        <TextField
          type="search"
          label="Find a member"
          value={sought()}
          hint={found().length === 0 ? "Nobody here has that name." : ""}
          onInput={setSought}
        />
      </Show>
      {props.children(shown)}
      <Show when={found().length > props.first}>
        <button type="button" class="small" onClick={() => setShowsAll(!showsAll())}>
          {showsAll() ? `Show only the first ${props.first}` : `Show all ${found().length} ${props.noun}`}
        </button>
      </Show>
    </>
  );
}
