import { Failure } from "../failure.ts";
import { Backoff } from "./backoff.ts";
import { warn } from "./log.ts";
import { causeOf, retryAfterMs } from "./remote.ts";

export interface Job {
  /** A job does not start while another with its key is running, or is resting after an error. */
  key: string;
  /** What it does, as it would follow "Could not". */
  doing: string;
  run(): Promise<void>;
}

const MOST_AT_ONCE = 8;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 60_000;

/** Runs a few jobs at a time. One that meets an error rests by itself, so that a broken game holds up no other. */
export class Jobs {
  readonly #running = new Set<string>();
  readonly #resting = new Map<string, { until: number; waits: Backoff }>();
  readonly #onFailure: (failure: Failure) => void;
  #waiting: Job[] = [];

  constructor(onFailure: (failure: Failure) => void) {
    this.#onFailure = onFailure;
  }

  /** Takes all that is to be done now, the most urgent first, in place of any jobs that have yet to start. */
  assign(jobs: readonly Job[]): void {
    const keys = new Set(jobs.map(({ key }) => key));
    for (const key of this.#resting.keys()) if (!keys.has(key)) this.#resting.delete(key);
    this.#waiting = [...jobs];
    this.#startMore();
  }

  #startMore(): void {
    while (this.#running.size < MOST_AT_ONCE) {
      const job = this.#waiting.shift();
      if (!job) return;
      const isResting = performance.now() < (this.#resting.get(job.key)?.until ?? 0);
      if (!isResting && !this.#running.has(job.key)) void this.#run(job);
    }
  }

  async #run({ key, doing, run }: Job): Promise<void> {
    this.#running.add(key);
    try {
      await run();
      this.#resting.delete(key);
    } catch (error) {
      if (error instanceof Failure) return this.#onFailure(error);
      const earlier = this.#resting.get(key);
      if (!earlier) warn(`Could not ${doing}: ${causeOf(error)} It will be tried again.`);
      const waits = earlier?.waits ?? new Backoff(FIRST_RETRY_MS, LONGEST_RETRY_MS);
      this.#resting.set(key, {
        until: performance.now() + Math.max(waits.next(), retryAfterMs(error)),
        waits,
      });
    }
    this.#running.delete(key);
    this.#startMore();
  }
}
