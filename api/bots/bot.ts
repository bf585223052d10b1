import type { BotLevel } from "../../schema/seat.ts";
import type { Chance } from "../rules/chance.ts";
import type { Question, Types } from "../rules/ruleset.ts";

/** All that a bot is told: what a player in its seat could see. */
export interface Situation<T extends Types = Types> {
  seat: number;
  state: T["view"];
  question: Question<T["decision"]>;
}

export interface Bot<T extends Types = Types> {
  /** Whether a decision takes long enough that others should be served before the next. */
  searches?: boolean;
  /** Gives the ids of any actions to take before it chooses, such as changes of orders. */
  act?(situation: Situation<T>, chance: Chance): string[];
  /** Gives a choice's id. `chance` is the bot's own, and tells nothing of the game's. */
  choose(situation: Situation<T>, chance: Chance): string;
}

/** Every ruleset has a `steady` bot, which also plays the turns that run out of time. */
export type Bots = { steady: Bot } & Partial<Record<BotLevel, Bot>>;
