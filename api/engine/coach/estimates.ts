import { must } from "../../platform/outcome.ts";
import type { Study } from "./coach.ts";
import { meanOf, type Tally } from "./tally.ts";

/** A few rollouts can agree by luck, so a trial's noise is judged as if it had this many more of the study's usual noise. */
const BORROWED_ROLLOUTS = 6;
/** A chance that was measured as nearer than this to 0 or 1 may well not be. */
const LEAST_DOUBT = 0.04;

/** The variance of one rollout's difference between two trials, times the degrees of freedom that it rests on. */
function scatterOf(tally: Tally, other: Tally): { squares: number; pairs: number } {
  const pairs = Math.min(tally.rollouts, other.rollouts);
  return { squares: tally.over(other).error ** 2 * pairs * (pairs - 1), pairs };
}

/**
 * What the rollouts so far say of each trial. With a `spread`, a trial's measured gain is weighed against its expected
 * one, each by how sure it is.
 */
export class Estimates {
  /** The chance of winning after the usual trial. */
  readonly usualChance: number;
  readonly #study: Study;
  readonly #usual: Tally;
  /** The variance of one rollout's difference from the usual trial, over all trials. */
  readonly #usualVariance: number;
  /** A rough chance of winning, which sets how much is at stake. */
  readonly #odds: number;

  constructor(study: Study, tallies: readonly Tally[]) {
    const usual = must(tallies[0], "a usual trial");
    this.#study = study;
    this.#usual = usual;
    const differences = tallies
      .slice(1)
      .flatMap(({ wins }) => wins.map((win, index) => win - (usual.wins[index] ?? win)));
    this.#usualVariance = meanOf(differences.map((difference) => difference ** 2));
    this.#odds = Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, usual.winShare));
    this.usualChance = study.spread === undefined ? usual.winShare : this.#pooledChance(tallies);
  }

  /** How much more often a trial wins than the usual one. */
  gainOf(tally: Tally): number {
    const { mean } = tally.over(this.#usual);
    if (this.#study.spread === undefined || tally.wins === this.#usual.wins) return mean;
    const [spread, error] = [this.#spreadOf(tally), this.#errorOf(tally, this.#usual)];
    const trust = error === 0 ? 1 : spread ** 2 / (spread ** 2 + error ** 2);
    return trust * mean + (1 - trust) * this.#expectedGainOf(tally);
  }

  /** The standard error of the difference between two trials' gains. */
  errorOfLead(tally: Tally, other: Tally): number {
    if (this.#study.spread === undefined) return tally.over(other).error;
    const spread = Math.max(this.#spreadOf(tally), this.#spreadOf(other));
    const error = this.#errorOf(tally, other);
    return error === 0 ? 0 : (spread * error) / Math.hypot(spread, error);
  }

  /** Every trial's rollouts, less its gain, also tell of the usual trial. Each seed counts once. */
  #pooledChance(tallies: readonly Tally[]): number {
    const levelled = tallies.map((tally) => {
      const gain = this.gainOf(tally);
      return tally.wins.map((win) => win - gain);
    });
    return meanOf(this.#usual.wins.map((_, index) => meanOf(levelled.flatMap((wins) => wins[index] ?? []))));
  }

  #errorOf(tally: Tally, other: Tally): number {
    const { squares, pairs } = scatterOf(tally, other);
    const variance = (squares + BORROWED_ROLLOUTS * this.#usualVariance) / (pairs - 1 + BORROWED_ROLLOUTS);
    return Math.sqrt(variance / Math.max(1, pairs));
  }

  #spreadOf({ trial }: Tally): number {
    const { spread = 0, atEvenOdds } = this.#study;
    return (trial.spread ?? spread) * (atEvenOdds ? 4 * this.#odds * (1 - this.#odds) : 1);
  }

  #expectedGainOf({ trial: { expectedGain = 0 } }: Tally): number {
    if (!this.#study.atEvenOdds) return expectedGain;
    // A gain multiplies the odds, so that no chance passes 0 or 1.
    const odds = (this.#odds / (1 - this.#odds)) * Math.exp(4 * expectedGain);
    return odds / (1 + odds) - this.#odds;
  }
}
