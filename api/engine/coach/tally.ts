import { deriveSeed } from "../bots/quick-chance.ts";
import type { Trial } from "./coach.ts";

export interface Difference {
  mean: number;
  /** The standard error of that mean. */
  error: number;
}

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/** One trial's rollouts so far. The Nth rollout of every tally has the same seed, so two can be compared pair by pair. */
export class Tally {
  readonly trial: Trial;
  readonly #seed: number;
  readonly #wins: number[];
  readonly #sums: Record<string, number>;

  /** With `sameAs`, the rollouts of either tally count for both. */
  constructor(trial: Trial, seed: number, sameAs?: Tally) {
    this.trial = trial;
    this.#seed = seed;
    this.#wins = sameAs ? sameAs.#wins : [];
    this.#sums = sameAs ? sameAs.#sums : {};
  }

  get wins(): readonly number[] {
    return this.#wins;
  }

  get rollouts(): number {
    return this.#wins.length;
  }

  get winShare(): number {
    return meanOf(this.#wins);
  }

  get means(): Record<string, number> {
    return Object.fromEntries(Object.entries(this.#sums).map(([name, sum]) => [name, sum / this.rollouts]));
  }

  playOne(): void {
    const { win, measures } = this.trial.play(deriveSeed(this.#seed, this.rollouts));
    this.#wins.push(win);
    for (const name in measures) this.#sums[name] = (this.#sums[name] ?? 0) + (measures[name] ?? 0);
  }

  /** How much more often this trial won than another, over the seeds that both have met. */
  over(other: Tally): Difference {
    const pairs = this.#wins.slice(0, other.rollouts).map((win, index) => win - (other.#wins[index] ?? 0));
    const mean = meanOf(pairs);
    const variance = meanOf(pairs.map((difference) => (difference - mean) ** 2));
    return { mean, error: Math.sqrt(variance / Math.max(1, pairs.length - 1)) };
  }
}
