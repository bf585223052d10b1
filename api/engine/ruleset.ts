import type { BotLevel } from "../../schema/api/seat.ts";
import type {
  Analysis,
  AnalysisRequest,
  Course,
  CourseRequest,
  Decision,
  GameCreated,
  NewGame,
  Result,
  RulesEvent,
  RulesetInfo,
  View,
  You,
} from "../../schema/rulesets.ts";
import type { Outcome } from "../platform/outcome.ts";
import type { Chance } from "./chance.ts";

// What the engine asks of a ruleset, as pure functions, with one interface for each job.
// Two more stand beside the code that uses them: `Reader` in reading.ts, and `Narrator` in story.ts.

/** The types that a ruleset narrows to its own. Code that serves all rulesets uses them as they stand. */
export interface Types {
  /** The whole truth, secrets included. The state is plain JSON, and never leaves the Game object. */
  state: unknown;
  info: RulesetInfo;
  courseRequest: CourseRequest;
  options: NewGame["options"];
  setup: GameCreated["setup"];
  event: RulesEvent;
  decision: Decision;
  action: You["actions"][number];
  view: View["state"];
  result: Result;
  analysisRequest: AnalysisRequest;
  analysis: Analysis;
}

/** A decision as the rules see it. The game adds the seat to its id, and the deadline. */
export type Question<Asked extends Decision = Decision> = Asked extends unknown
  ? Pick<Asked, "kind" | "prompt" | "choices"> & {
      /** Names the decision. A key is lower-case, and never used twice for one seat in one game. */
      key: string;
      /** Names the turn, for all to see. A seat's clock restarts when this changes. */
      turn: string;
    }
  : never;

/** Who may see an event: everyone, or the listed seats. */
export type Audience = "everyone" | readonly number[];

/** Checking what a host asks for, before there is a game. */
export interface SetupRules<T extends Types = Types> {
  readonly info: T["info"];
  /** Lays out a course. `field` is where the course stands in the request, for a refusal to name. */
  parseCourse(request: T["courseRequest"], field: string): Outcome<Course>;
  /** Checks a new game's options, given each seat's bot or null. The setup is logged, so it holds all that `initial` needs. */
  prepare(options: T["options"], levels: readonly (BotLevel | null)[]): Outcome<T["setup"]>;
  /** The options from which `prepare` makes this setup again. */
  optionsOf(setup: T["setup"]): T["options"];
  /** A sentence for each option but the courses. A rematch's changes are the sentences that differ. */
  describeOptions(setup: T["setup"]): string[];
  /** The name of an option that holds some seats back in this setup, or null. A ruleset with no such option leaves this out. */
  handicapIn?(setup: T["setup"]): string | null;
}

/** Reading a log. None of these functions applies a rule, so an old log still reads after a rule is corrected. */
export interface LogRules<T extends Types = Types> {
  /** The state before the ruleset's first event. */
  initial(setup: T["setup"], seats: number): T["state"];
  /** The state after an event. */
  evolve(state: T["state"], event: T["event"]): T["state"];
  /** Who may see an event. The answer is fixed for good once the event is logged, because each viewer's `seq` counts by it. */
  audience(event: T["event"]): Audience;
}

/** Playing a game. `advance`, `decide` and `act` say what happens, as events; only `evolve` says what the state is afterwards. */
export interface Rules<T extends Types = Types> extends LogRules<T> {
  readonly info: T["info"];

  /**
   * What happens next with nobody asked: a deal, a reveal, a move on standing orders. The engine calls it until it gives no events.
   * A call that uses chance must give an event that all may see.
   */
  advance(state: T["state"], chance: Chance): T["event"][];

  /** What a seat must decide now. Any number of seats may be asked at once. A lone choice is made unasked. */
  ask(state: T["state"], seat: number): Question<T["decision"]> | null;
  /** What a choice leads to. `choice` is always one that `ask` offered. */
  decide(
    state: T["state"],
    seat: number,
    choice: T["decision"]["choices"][number],
    chance: Chance,
  ): T["event"][];

  /** What a seat may do now without holding anyone up. */
  actions(state: T["state"], seat: number): T["action"][];
  /** What an action leads to. An action that is already in effect gives no events, which makes a repeat harmless. */
  act(state: T["state"], seat: number, action: string): Outcome<T["event"][]>;

  /** What a seat may see, or with null a spectator. A view is built field by field, and changed only by events that its viewer may see. */
  view(state: T["state"], seat: number | null): T["view"];
  /** What views and lists call a game that has no name. */
  title(state: T["state"]): string;

  /** The game's result; null until the game is over. */
  result(state: T["state"]): T["result"] | null;
  /**
   * Each seat's final place, in seat order: `[2, 1, 3]` says that seat 1 won. The winner alone has place 1.
   * Seats that the rules cannot part share the better place, and the next is skipped, as in `[1, 2, 2, 4]`.
   * Only the logged result is read, so the places can be had from a view or an export.
   */
  placings(result: T["result"]): number[];
}

/** Working out a move on a road that the caller describes, outside any game. */
export interface Analyser<T extends Types = Types> {
  analyse(request: T["analysisRequest"]): Outcome<T["analysis"]>;
}
