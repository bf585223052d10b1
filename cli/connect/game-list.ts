import { isRunning, type MyGame, type MyGameList } from "../../schema/api/game.ts";
import type { Remote } from "./remote.ts";

interface Page {
  etag: string | null;
  body: MyGameList;
}

/** An account's running games and the latest to end, kept up to date with conditional requests. */
export class GameList {
  readonly #remote: Remote;
  /** By path. */
  #pages = new Map<string, Page>();

  constructor(remote: Remote) {
    this.#remote = remote;
  }

  /** The most urgent first. */
  get games(): MyGame[] {
    return [...this.#pages.values()].flatMap(({ body }) => body.games);
  }

  /** Gives whether anything has changed. */
  async refresh(): Promise<boolean> {
    const pages = new Map<string, Page>();
    let changed = false;
    for (let path: string | null = "/me/games"; path !== null; ) {
      const known = this.#pages.get(path);
      const response = await this.#remote.get<MyGameList>(path, known?.etag);
      const page: Page = known && response.status === 304 ? known : response;
      const { games, next } = page.body;
      pages.set(path, page);
      changed ||= page !== known;
      // Running games come first, so a page that has any other kind has the last of them.
      path = next && games.every(isRunning) ? `/me/games?${new URLSearchParams({ after: next })}` : null;
    }
    this.#pages = pages;
    return changed;
  }
}
