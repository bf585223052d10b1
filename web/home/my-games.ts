import { createSignal } from "solid-js";
import type { MyGame, MyGameList } from "../../schema/api/game.ts";
import { get, watch } from "../network/api.ts";

/** Her list of games, as many pages of it as she has asked for. */
export interface MyGames {
  games(): MyGame[];
  hasMore(): boolean;
  /** Brings the list up to date. */
  check(): Promise<void>;
  showMore(): Promise<void>;
}

export function createMyGames(): MyGames {
  const [list, setList] = createSignal<MyGameList>({ games: [], next: null });
  let first: MyGameList | undefined;
  let pages = 1;
  let shown: { first?: MyGameList; pages: number } = { pages };
  const checkFirst = watch<MyGameList>("/me/games", (page) => {
    first = page;
  });

  // A change to the first page moves where the later ones begin, so they are read again.
  async function check(): Promise<void> {
    await checkFirst();
    if (!first || (first === shown.first && pages === shown.pages)) return;
    const wanted = { first, pages };
    let { games, next } = first;
    for (let page = 1; page < wanted.pages && next; page++) {
      const more: MyGameList = await get(`/me/games?after=${encodeURIComponent(next)}`);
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
