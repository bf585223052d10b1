import type { Account } from "../schema/api/account.ts";
import type { ProgramDeclaration, ProgramList } from "../schema/api/programs.ts";
import type { BotSeating } from "../schema/api/seat.ts";
import type { RulesetId, View } from "../schema/rulesets.ts";
import type { Caller } from "./calls.ts";

/** A client's calls about programs, as `client.programs`. */
export class Programs {
  readonly #client: Caller;

  constructor(client: Caller) {
    this.#client = client;
  }

  /** Declares the account a program, which cannot be undone. A listing lists it, and null unlists it. */
  declare(listing?: ProgramDeclaration["listing"]): Promise<Account> {
    return this.#client.call("POST", "/me/program", { body: { listing }, repeatable: true });
  }

  /** The listed programs that have been seen lately. `after` is the `next` of the page before. */
  list(ruleset?: RulesetId, after = ""): Promise<ProgramList> {
    return this.#client.call(
      "GET",
      `/programs?${new URLSearchParams({ ...(ruleset && { ruleset }), after })}`,
    );
  }

  /** For the host: gives one free seat to a built-in bot, as when its program has not come. */
  seatBot(game: string, seat: number, level?: BotSeating["level"]): Promise<View> {
    return this.#client.call("POST", `/games/${game}/bots`, { body: { seat, level }, repeatable: true });
  }
}
