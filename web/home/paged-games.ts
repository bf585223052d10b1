import { createSignal } from "solid-js";
import type { GameSummary } from "../../schema/api/game.ts";
import { get, watch } from "../network/api.ts";

interface Page<Game> {
  games: Game[];
  next: string | null;
}

/** A list of games, as many pages of it as she has asked for. */
export interface PagedGames<Game> {
  games(): Game[];
  hasMore(): boolean;
  /** Brings the list up to date. */
  check(): Promise<void>;
  showMore(): Promise<void>;
}

export function createPagedGames<Game extends GameSummary>(path: string): PagedGames<Game> {
  const [list, setList] = createSignal<Page<Game>>({ games: [], next: null });
  let first: Page<Game> | undefined;
  let pages = 1;
  let shown: { first?: Page<Game>; pages: number } = { pages };
  const checkFirst = watch<Page<Game>>(path, (page) => {
    first = page;
  });

  // A change to the first page moves where the later ones begin, so they are read again.
  async function check(): Promise<void> {
    await checkFirst();
    if (!first || (first === shown.first && pages === shown.pages)) return;
    const wanted = { first, pages };
    let { games, next } = first;
    for (let page = 1; page < wanted.pages && next; page++) {
      const more: Page<Game> = await get(
        `${path}${path.includes("?") ? "&" : "?"}after=${encodeURIComponent(next)}`,
      );
      games = [...games, ...more.games.filter(({ id }) => !games.some((game) => game.id === id))];
      next = more.next;
    }
    if (wanted.first !== first || wanted.pages !== pages) return;
    shown = wanted;
    setList({ games, next });
  }

  return {
    games: () => list().games,
    hasMore: () => list().next !== null,
    check,
    showMore() {
      pages = shown.pages + 1;
      return check();
    },
  };
}
