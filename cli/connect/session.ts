import { isRunning, type MyGame } from "../../schema/api/game.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { View } from "../../schema/rulesets.ts";
import { Failure } from "../failure.ts";
import { Backoff } from "./backoff.ts";
import type { Driver } from "./driver.ts";
import { GameList } from "./game-list.ts";
import { type Job, Jobs } from "./jobs.ts";
import { nameOf, tell, warn } from "./log.ts";
import { causeOf, isFinal, isProblem, type Remote } from "./remote.ts";

const QUICKEST_POLL_MS = 50;
const SLOWEST_POLL_MS = 2_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
/** A list does not say that a built-in bot has kept a seat, so each race is looked at this often. */
const LOOK_EVERY_MS = 600_000;

/** Keeps an account playing: it takes the seats and rematches that are offered, and has the driver settle each decision. */
export class Session {
  readonly #remote: Remote;
  readonly #driver: Driver;
  readonly #list: GameList;
  readonly #jobs = new Jobs((failure) => this.#end(failure));
  readonly #polls = new Backoff(QUICKEST_POLL_MS, SLOWEST_POLL_MS);
  /** The running games, with when each was last looked at, and its ETag if there was then nothing to do. */
  readonly #running = new Map<string, { lookedAt: number; etag: string | null }>();
  /** The rematches that have been joined or refused. */
  readonly #answered = new Set<string>();
  #wake = (): void => {};
  #ending: Failure | null = null;
  #isAway = false;

  constructor(remote: Remote, driver: Driver) {
    this.#remote = remote;
    this.#driver = driver;
    this.#list = new GameList(remote);
  }

  /** Runs until the token is refused, which it throws. */
  async run(): Promise<never> {
    const retries = new Backoff(FIRST_RETRY_MS, LONGEST_RETRY_MS);
    while (!this.#ending) {
      await this.#poll();
      if (!this.#isAway) retries.reset();
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, this.#isAway ? retries.next() : this.#polls.next());
        this.#wake = () => {
          clearTimeout(timer);
          setTimeout(resolve, QUICKEST_POLL_MS);
          this.#wake = () => {};
        };
      });
    }
    throw this.#ending;
  }

  #end(failure: Failure): void {
    this.#ending = failure;
    this.#wake();
  }

  /** More is likely to follow whatever has just happened. */
  #hurry(): void {
    this.#polls.reset();
    if (!this.#isAway) this.#wake();
  }

  async #poll(): Promise<void> {
    try {
      if (await this.#list.refresh()) this.#polls.reset();
    } catch (error) {
      if (error instanceof Failure) throw error;
      if (!this.#isAway) warn(`Could not list the games: ${causeOf(error)} It will be tried again.`);
      this.#isAway = true;
      return;
    }
    if (this.#isAway) {
      tell("The server is answering again.");
      for (const known of this.#running.values()) known.lookedAt = -Infinity;
    }
    this.#isAway = false;
    const { games } = this.#list;
    this.#noteChanges(games);
    const ids = new Set(games.map(({ id }) => id));
    // An unchanged list is acted on too, as it can look the same on two turns in a row.
    this.#jobs.assign(games.flatMap((game) => this.#jobFor(game, ids) ?? []));
  }

  #noteChanges(games: MyGame[]): void {
    for (const game of games) {
      const { id, status, seat, place, seats } = game;
      if (status === "racing" && seat !== null && !this.#running.has(id)) {
        this.#running.set(id, { lookedAt: -Infinity, etag: null });
        tell(`Racing in ${nameOf(game)}: ${this.#remote.origin}/games/${id}`);
      } else if (!isRunning(game) && this.#running.delete(id)) {
        tell(
          place
            ? `Finished ${nameOf(game)} in place ${place} of ${seats.length}.`
            : `${nameOf(game)} was called off.`,
        );
      }
    }
  }

  #jobFor(game: MyGame, listed: ReadonlySet<string>): Job | null {
    const { id, rematch } = game;
    const job = (doing: string, run: () => Promise<void>): Job => ({
      key: id,
      doing: `${doing} ${nameOf(game)}`,
      run,
    });
    if (game.offered) return job("join", () => this.#join(game));
    if (game.seat === null) return null;
    if (rematch && !listed.has(rematch) && !this.#answered.has(rematch))
      return job("join the rematch of", () => this.#joinRematch(game, rematch));
    const known = this.#running.get(id);
    const isDue = known && (game.myTurn || performance.now() - known.lookedAt > LOOK_EVERY_MS);
    return isDue ? job("play in", () => this.#play(id, known)) : null;
  }

  async #join(game: MyGame): Promise<void> {
    try {
      await this.#remote.post(`/games/${game.id}/join`);
    } catch (error) {
      if (!isProblem(error, "address-needed")) throw error;
      // The host would otherwise wait for a player who cannot come.
      await this.#remote.post(`/games/${game.id}/decline`);
      warn(`Declined a seat in ${nameOf(game)}: ${error.message}`);
    }
  }

  async #joinRematch(game: MyGame, id: string): Promise<void> {
    try {
      // Naming the rematch keeps this from asking for a new one. The route counts against the limit on new games.
      await this.#remote.post(`/games/${game.id}/rematch`, { id }, { ownLimit: true });
      this.#hurry();
    } catch (error) {
      if (!isFinal(error)) throw error;
      warn(`Did not join the rematch of ${nameOf(game)}: ${error.message}`);
    }
    this.#answered.add(id);
  }

  async #play(id: string, known: { lookedAt: number; etag: string | null }): Promise<void> {
    const { status, etag, body } = await this.#remote.get<View>(`/games/${id}`, known.etag);
    let view = status === 304 ? null : body;
    if (view?.status === "racing" && (view.seats[view.you?.seat ?? -1]?.missed ?? 0) >= LIMITS.missedTurns)
      view = await this.#takeSeatBack(view);
    known.lookedAt = performance.now();
    known.etag = view?.you?.decision ? null : (etag ?? known.etag);
    try {
      while (view?.you?.decision) {
        view = await this.#driver.decide(view, view.you.decision);
        this.#hurry();
      }
    } catch (error) {
      // The clock has played the turn, or the race has ended, since the view was read.
      if (!["decision-settled", "decision-not-open", "wrong-status"].some((code) => isProblem(error, code)))
        throw error;
    }
  }

  async #takeSeatBack(view: View): Promise<View> {
    try {
      const after = await this.#remote.post<View>(`/games/${view.id}/return`);
      tell(`Took the seat back in ${nameOf(view)}, after missed turns.`);
      return after;
    } catch (error) {
      if (isFinal(error)) return view;
      throw error;
    }
  }
}
