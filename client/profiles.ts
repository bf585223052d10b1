import type { Profile } from "../schema/api/profile.ts";
import type { Caller } from "./calls.ts";

/** A client's calls about players' profiles, as `client.profiles`. */
export class Profiles {
  readonly #client: Caller;

  constructor(client: Caller) {
    this.#client = client;
  }

  /** A profile as you may see it. For more of her public races, `after` is the `next` of the page before. */
  get(player: string, after = ""): Promise<Profile> {
    return this.#client.call(
      "GET",
      `/players/${encodeURIComponent(player)}?${new URLSearchParams({ after })}`,
    );
  }
}
