import { html } from "../../board/markup.ts";
import type { Standings } from "../../schema/api/season.ts";
import { GENTLE, type News, Poller } from "../network/poller.ts";
import { spectate } from "./spectate.ts";
import { progressOf, standingsTable } from "./standings-table.ts";

const UNREACHABLE = "The standings cannot be reached. Trying again.";

const FRAME = html`<header><a target="_blank" rel="noopener" dir="auto"></a><span></span></header><div class="scores" role="region" tabindex="0"></div><p><small></small></p><p class="trouble" role="status"></p>`;

/** One season's standings, live, in a plain element. */
export class Scoreboard {
  readonly #root: HTMLElement;
  readonly #site: string;
  readonly #id: string;
  readonly #poller = new Poller(() => this.#check(), GENTLE);
  /** That of the standings on show. */
  #revision: number | null = null;
  #table = "";
  #closed = false;

  constructor(root: HTMLElement, site: string, id: string) {
    [this.#root, this.#site, this.#id] = [root, site, id];
    this.#say("Loading the standings…");
    this.#poller.start();
  }

  close(): void {
    this.#closed = true;
    this.#poller.stop();
  }

  #say(message: string): void {
    [this.#revision, this.#table] = [null, ""];
    this.#root.innerHTML = html`<p class="notice" role="status">${message}</p>`.markup;
  }

  #part(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }

  async #check(): Promise<News> {
    const query = this.#revision === null ? "" : `?after=${this.#revision}`;
    const response = await spectate<Standings | null>(
      this.#site,
      `/seasons/${this.#id}/standings${query}`,
    ).catch(() => undefined);
    if (this.#closed) return "done";
    if (response === null) {
      this.#say("This season is private, or does not exist.");
      return "done";
    }
    const season = response?.body;
    if (season) this.#present(season);
    if (this.#revision === null) this.#say(UNREACHABLE);
    else this.#part(".trouble").textContent = response ? "" : UNREACHABLE;
    if (season?.status === "finished" || season?.status === "cancelled") this.#poller.stop();
    return season ? "changed" : "same";
  }

  /** The scrolling box stays, so the reader keeps her place and her focus in it. */
  #present(season: Standings): void {
    if (this.#revision === null) this.#root.innerHTML = FRAME.markup;
    this.#revision = season.revision;
    Object.assign(this.#part("a"), { href: `${this.#site}/seasons/${season.id}`, textContent: season.name });
    this.#part("header span").innerHTML = html`<bdi>${season.club.name}</bdi> · ${progressOf(season)}`.markup;
    this.#part(".scores").ariaLabel = `Standings of ${season.name}`;
    this.#part("small").textContent = season.bestDays
      ? `The total is of each member's best ${season.bestDays > 1 ? `${season.bestDays} days` : "day"}. Points in brackets do not count.`
      : "";
    // Most changes in a club leave a season's table as it is.
    const { markup } = standingsTable(season);
    if (markup !== this.#table) this.#part(".scores").innerHTML = markup;
    this.#table = markup;
  }
}
