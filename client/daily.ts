import type { DailyStage, MyRideList, Ride } from "../schema/api/daily.ts";
import type { RulesetId, View } from "../schema/rulesets.ts";
import type { Caller } from "./calls.ts";

/** A client's calls about the daily stage, as `client.daily`. */
export class Daily {
  readonly #client: Caller;

  constructor(client: Caller) {
    this.#client = client;
  }

  /** Today's stage or an earlier one, with a page of its board. */
  stage(ruleset: RulesetId, { date = "", after = "" } = {}): Promise<DailyStage> {
    return this.#client.call(
      "GET",
      `/daily?${new URLSearchParams({ ruleset, after, ...(date && { date }) })}`,
    );
  }

  /** Your one game of today's stage, which is started if need be. */
  ride(ruleset: RulesetId, { listed }: { listed?: boolean } = {}): Promise<View> {
    return this.#client.call("POST", "/daily", { body: { ruleset, listed }, repeatable: true });
  }

  /** Puts your name on a day's board, or takes it off. */
  setListed(ruleset: RulesetId, listed: boolean, date?: string): Promise<Ride> {
    return this.#client.call("PATCH", "/daily", { body: { ruleset, listed, date }, repeatable: true });
  }

  /** A page of your rides, the latest first. */
  rides(ruleset?: RulesetId, after = ""): Promise<MyRideList> {
    return this.#client.call(
      "GET",
      `/me/daily?${new URLSearchParams({ after, ...(ruleset && { ruleset }) })}`,
    );
  }
}
