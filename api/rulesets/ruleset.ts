import type { GeneratorRequest } from "../../schema/rulesets.ts";
import type { Bots } from "../engine/bots/bot.ts";
import type { Chance } from "../engine/chance.ts";
import type { Coach } from "../engine/coach/coach.ts";
import type { DailyRules } from "../engine/daily/stage.ts";
import type { Reader } from "../engine/reading.ts";
import type { Analyser, Rules, SetupRules, Types } from "../engine/ruleset.ts";
import type { Narrator } from "../engine/story.ts";
import type { Outcome } from "../platform/outcome.ts";
import type { MailSection } from "./mail-section.ts";

export interface CourseGenerator<T extends Types = Types> {
  /** Makes a course with a bounded amount of work, or says why it cannot be made. */
  generate(request: GeneratorRequest, chance: Chance): Outcome<T["courseRequest"]>;
}

/** All that the server knows of one board game, with a part for each job. Each ruleset's `index.ts` exports one. */
export interface Ruleset<T extends Types = Types> {
  /** Sets a game up and plays it. */
  rules: SetupRules<T> & Rules<T>;
  /** Reads what people type. */
  reader: Reader<T>;
  /** Tells what happened. */
  narrator: Narrator<T>;
  analyser: Analyser<T>;
  /** Makes new courses. A ruleset that has one also has a `generatorRequest` in its contract. */
  generator?: CourseGenerator<T>;
  bots: Bots;
  /** Advises a player, from what her seat can see. */
  coach: Coach;
  mail: MailSection;
  /** Picks the course of each day's stage, and measures a margin for its board. */
  daily: DailyRules<T>;
}
