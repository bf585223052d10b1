export type News = "changed" | "same" | "done";

export interface Pace {
  quickestMs: number;
  slowestMs: number;
}

/** For what changes a few times a day, such as a club. */
export const GENTLE: Pace = { quickestMs: 5_000, slowestMs: 60_000 };

const SLOWING = 1.25;

/** Calls `check` quickly after it reports a change, ever more slowly while it reports none, and not at all in a hidden tab. */
export class Poller {
  readonly #check: () => Promise<News>;
  readonly #pace: Pace;
  readonly #running = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #delay = 0;
  /** Counts interruptions, so that a check which was overtaken schedules no other. */
  #run = 0;

  constructor(check: () => Promise<News>, pace = { quickestMs: 500, slowestMs: 15_000 }) {
    this.#check = check;
    this.#pace = pace;
  }

  start(): void {
    const { signal } = this.#running;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#halt() : this.hurry()), {
      signal,
    });
    for (const event of ["focus", "online"]) addEventListener(event, () => this.hurry(), { signal });
    this.#timer = setTimeout(() => this.hurry());
  }

  /** Checks again at once. */
  hurry(): void {
    this.#halt();
    this.#delay = this.#pace.quickestMs;
    if (!this.#running.signal.aborted) void this.#tick(this.#run);
  }

  stop(): void {
    this.#running.abort();
    this.#halt();
  }

  #halt(): void {
    clearTimeout(this.#timer);
    this.#run++;
  }

  async #tick(run: number): Promise<void> {
    const news = await this.#check();
    if (run !== this.#run || news === "done" || document.hidden) return;
    this.#delay =
      news === "changed" ? this.#pace.quickestMs : Math.min(this.#delay * SLOWING, this.#pace.slowestMs);
    this.#timer = setTimeout(() => this.#tick(run), this.#delay);
  }
}
