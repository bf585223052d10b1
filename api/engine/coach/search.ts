import { must } from "../../platform/outcome.ts";
import type { Study, Trial } from "./coach.ts";
import { Estimates } from "./estimates.ts";
import { Tally } from "./tally.ts";

/** Work that is done a little at a time. Each pause gives the work done so far, so that its caller can rest. */
export type Sliced<Value> = Generator<number, Value, void>;

export function whole<Value>(sliced: Sliced<Value>): Value {
  for (;;) {
    const { done, value } = sliced.next();
    if (done) return value;
  }
}

/** The budget is spent in this many equal parts, and after each the worse half of the trials drops out. */
const PARTS = 3;
/** So few trials all stay in, as each is shown with its chance. */
const FEWEST_KEPT = 4;
const FEWEST_ROLLOUTS = 4;
/** A difference is real beyond this many standard errors. It is more than the usual two, as the best of several was picked. */
const NOISE_ERRORS = 2.5;
/** A smaller difference is never called real, because the imagined rivals are not the real ones. */
const LEAST_NOISE = 0.01;

/** The search of one study. Every trial is measured against the usual one, on the same seeds. */
export class Search {
  readonly usual: Tally;
  readonly #study: Study;
  readonly #seed: number;
  readonly #tallies: Tally[] = [];
  #estimates: Estimates;

  constructor(study: Study, seed: number) {
    this.#study = study;
    this.#seed = seed;
    for (const trial of study.trials) this.#tallies.push(new Tally(trial, seed, this.#find(trial.sameAs)));
    this.usual = must(this.#tallies[0], "a usual trial");
    this.#estimates = new Estimates(study, this.#tallies);
  }

  /** Spends the budget, and gives the tallies, the best first. */
  *run(): Sliced<Tally[]> {
    const { rollouts, fewestRollouts = FEWEST_ROLLOUTS, usualRollouts = 0 } = this.#study;
    const distinct = this.#tallies.filter(({ trial }) => !trial.sameAs);
    let remaining = distinct;
    for (let part = 0; part < PARTS; part++) {
      const playing = [...new Set([this.usual, ...remaining])];
      const more = Math.ceil(rollouts / PARTS / playing.length);
      yield* this.#playUntil(playing, Math.max(fewestRollouts, this.usual.rollouts + more));
      this.#estimates = new Estimates(this.#study, distinct);
      remaining = this.#ranked(distinct).slice(0, Math.max(FEWEST_KEPT, Math.ceil(remaining.length / 2)));
    }
    yield* this.#playUntil([this.usual], usualRollouts);
    this.#estimates = new Estimates(this.#study, distinct);
    return this.#ranked(this.#tallies);
  }

  /** After `run`, gives a trial's tally. One that was not in the study is played out now, which changes no other. */
  *tallyOf(trial: Trial): Sliced<Tally> {
    const known = this.#find(trial);
    const tally = known ?? new Tally(trial, this.#seed);
    if (!known) yield* this.#playUntil([tally], this.usual.rollouts);
    return tally;
  }

  winChance(tally: Tally): number {
    return Math.min(1, Math.max(0, this.#estimates.usualChance + this.#estimates.gainOf(tally)));
  }

  /** By how much one trial beats another, or 0 if it does not, or if luck in the rollouts could explain it. */
  leadOf(tally: Tally, other: Tally): number {
    const lead = this.winChance(tally) - this.winChance(other);
    return lead > Math.max(LEAST_NOISE, NOISE_ERRORS * this.#estimates.errorOfLead(tally, other)) ? lead : 0;
  }

  #find(trial: Trial | undefined): Tally | undefined {
    return this.#tallies.find((tally) => tally.trial === trial);
  }

  #ranked(tallies: readonly Tally[]): Tally[] {
    const gains = new Map(tallies.map((tally) => [tally, this.#estimates.gainOf(tally)]));
    return tallies.toSorted((a, b) => (gains.get(b) ?? 0) - (gains.get(a) ?? 0));
  }

  *#playUntil(tallies: readonly Tally[], rollouts: number): Sliced<void> {
    for (const tally of tallies) {
      while (tally.rollouts < rollouts) {
        tally.playOne();
        yield this.#study.work();
      }
    }
  }
}
