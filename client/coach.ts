import type { Advice, DebriefPage, JudgedDecision } from "../schema/api/coach.ts";
import type { View } from "../schema/rulesets.ts";
import type { Caller } from "./calls.ts";
import type { Debrief } from "./debrief.ts";

/** A client's calls to the coach, as `client.coach`. */
export class Coach {
  readonly #client: Caller;

  constructor(client: Caller) {
    this.#client = client;
  }

  advice(id: string, decision: string): Promise<Advice> {
    return this.#client.call("GET", `/games/${id}/advice?${new URLSearchParams({ decision })}`);
  }

  pastView(id: string, decision: string): Promise<View> {
    return this.#client.call("GET", `/games/${id}/past-view?${new URLSearchParams({ decision })}`);
  }

  /** Fetches every page of a stage's debrief. `onPage` is given all that has come so far. */
  async debrief(id: string, stage = 1, onPage?: (soFar: Debrief) => void): Promise<Debrief> {
    let decisions: JudgedDecision[] = [];
    for (let after = ""; ; ) {
      const path = `/games/${id}/debrief?${new URLSearchParams({ stage: String(stage), after })}`;
      const { next, ...page } = await this.#client.call<DebriefPage>("GET", path);
      decisions = [...decisions, ...page.decisions];
      onPage?.({ ...page, decisions });
      if (next === null) return { ...page, decisions };
      after = next;
    }
  }
}
