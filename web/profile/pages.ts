import { createSignal, flush } from "solid-js";
import { loadOnce } from "../season/loading.ts";

export interface Pages<Page> {
  /** Empty until the first page has come. */
  all(): Page[];
  trouble(): string | null;
  hasMore(): boolean;
  /** Adds a page, and moves the focus to the first new match of `links`, as the button that was pressed moves or goes. */
  showMore(links: string): Promise<void>;
}

/** A list that is fetched a page at a time. `load` is given the `next` of the page before. */
export function createPages<Page extends { next: string | null }>(
  load: (after: string) => Promise<Page>,
): Pages<Page> {
  const first = loadOnce(() => load(""));
  const [later, setLater] = createSignal<Page[]>([]);
  const all = (): Page[] => [first.value() ?? [], later()].flat() as Page[];
  return {
    all,
    trouble: first.trouble,
    hasMore: () => Boolean(all().at(-1)?.next),
    async showMore(links) {
      const shown = document.querySelectorAll(links).length;
      const page = await load(all().at(-1)?.next ?? "");
      setLater((pages) => [...pages, page]);
      flush();
      document.querySelectorAll<HTMLElement>(links)[shown]?.focus();
    },
  };
}
