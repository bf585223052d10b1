import type { GameRatings, Leaderboard, Pool } from "../schema/api/ratings.ts";
import type { RulesetId } from "../schema/rulesets.ts";
import type { Caller } from "./calls.ts";

/** A client's calls about ratings, as `client.ratings`. */
export class Ratings {
  readonly #client: Caller;

  constructor(client: Caller) {
    this.#client = client;
  }

  /** `after` is the `next` of the page before. */
  leaderboard(ruleset: RulesetId, pool: Pool = "people", after = ""): Promise<Leaderboard> {
    return this.#client.call("GET", `/leaderboard?${new URLSearchParams({ ruleset, pool, after })}`);
  }

  changesIn(game: string): Promise<GameRatings> {
    return this.#client.call("GET", `/games/${game}/ratings`);
  }
}
