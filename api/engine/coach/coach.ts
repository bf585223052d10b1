import type { Situation } from "../bots/bot.ts";
import type { Types } from "../ruleset.ts";

// What the engine asks of a ruleset's coach. The ruleset imagines races, and search.ts does the sums.

/** What one rollout came to. */
export interface Sample<Measure extends string = string> {
  /** From 0 to 1. Its mean is the chance of winning, so a narrow result may count as part of a win. */
  win: number;
  /** What reasons are made from. A trial gives the same measures every time. */
  measures: Record<Measure, number>;
}

/** One way to settle a decision, ready to be played out again and again. */
export interface Trial<Measure extends string = string> {
  /** The choice's id. Several trials may share one, and then only the best of them is advised. */
  id: string;
  /** The ids of the actions to take before the choice. */
  actions: string[];
  /** What to call it, if the choice's own label does not say enough. */
  label?: string;
  /** How much better than the usual trial this kind of trial is known to be. It counts only with a `spread`. */
  expectedGain?: number;
  /** This trial's own `spread`, if it is not the study's. */
  spread?: number;
  /** An earlier trial that plays out just as this one does. The two share their rollouts, and the earlier ranks first. */
  sameAs?: Trial<Measure>;
  /** Plays one rollout. Every trial is given the same seeds. */
  play(seed: number): Sample<Measure>;
}

/** A trial, and the mean of each of its measures. */
export interface Measured<Measure extends string = string> {
  trial: Trial<Measure>;
  winChance: number;
  means: Record<Measure, number>;
}

/** How a decision was really settled. */
export interface Made<T extends Types = Types> {
  choice: string;
  /** The seat's view just before the choice, which has any orders that were given since the decision opened. */
  state: T["view"];
}

/** A decision, prepared for the search. */
export interface Study<T extends Types = Types, Measure extends string = string> {
  /** At least one for each choice. The first is the usual one: what `steady` would do. */
  trials: Trial<Measure>[];
  /** The budget of rollouts, over all trials. */
  rollouts: number;
  /**
   * By how much a trial's true gain typically differs from its `expectedGain`. Where rollouts are few, giving this pulls
   * each noisy estimate towards what was expected.
   */
  spread?: number;
  /** Whether spreads and expected gains are those of an even race. They then shrink as it is nearly won or lost. */
  atEvenOdds?: boolean;
  /** The rollouts that every trial gets, whatever the budget; 4 if not given. */
  fewestRollouts?: number;
  /** The fewest rollouts of the usual trial, from which all chances are counted. It matters where many trials share the budget. */
  usualRollouts?: number;
  /** The work that rollouts have done so far, in units of about a millisecond. */
  work(): number;
  /** The trial for what was really done: one of `trials` if it is among them. */
  trialOf(made: Made<T>): Trial<Measure>;
  /**
   * Says in a cyclist's words what sets one trial apart from the others, which come the best first. Of trials with the
   * same chance, only the one that is advised `isBest`.
   */
  explain(measured: Measured<Measure>, others: readonly Measured<Measure>[], isBest: boolean): string;
}

export interface Coach<T extends Types = Types> {
  /** The same situation must always give the same study. */
  study(situation: Situation<T>): Study<T>;
  /** The seat that won a stage, in the sense of a sample's `win`, from a view as the stage ended; null if it has not. */
  winner(state: T["view"], stage: number): number | null;
}
