import { counted } from "../../schema/words.ts";
import { lastLines } from "../program/failure.ts";
import type { Contest } from "./contest.ts";
import type { RaceResult } from "./race.ts";

const TERMINAL_EVERY_MS = 100;
const LOG_EVERY_MS = 5_000;
const CLEAR_LINE = "\r\x1b[K";

/** Tells on stderr how a run is going. It describes an entrant's first failure of each kind, and only counts the rest. */
export class Progress {
  readonly #contest: Contest;
  readonly #began = performance.now();
  readonly #told = new Set<string>();
  readonly #timer: NodeJS.Timeout;
  #races = 0;
  #failures = 0;

  constructor(contest: Contest, cores: number) {
    this.#contest = contest;
    this.#say(`Riding ${counted(contest.races, "race")} on ${counted(cores, "core")}.`);
    const { isTTY } = process.stderr;
    this.#timer = setInterval(
      () => process.stderr.write(isTTY ? CLEAR_LINE + this.#status() : `${this.#status()}\n`),
      isTTY ? TERMINAL_EVERY_MS : LOG_EVERY_MS,
    );
  }

  add({ race, failures, stderr }: RaceResult): void {
    const { entrants, programs } = this.#contest;
    this.#races++;
    this.#failures += failures.length;
    for (const { entrant, kind, description } of failures)
      this.#sayOnce(
        `${entrant} ${kind}`,
        `${entrants[entrant]?.label} failed race ${race}, and is placed last in it. More failures of this kind (${kind}) are only counted.\n${description}`,
      );
    for (const [entrant, text] of stderr.entries())
      if (text.trim() && !programs.verbose)
        this.#sayOnce(
          `${entrant} stderr`,
          [
            `${entrants[entrant]?.label} wrote to stderr in race ${race}. --verbose shows it all. It ended:`,
            ...lastLines(text),
          ].join("\n"),
        );
  }

  end(): void {
    clearInterval(this.#timer);
    this.#say(`Rode ${counted(this.#races, "race")} in ${this.#seconds().toFixed(1)} s.`);
  }

  #seconds(): number {
    return (performance.now() - this.#began) / 1000;
  }

  #status(): string {
    const { races } = this.#contest;
    const secondsLeft = Math.ceil((this.#seconds() / this.#races) * (races - this.#races));
    const left = secondsLeft < 120 ? `${secondsLeft} s` : `${Math.round(secondsLeft / 60)} minutes`;
    return [
      `${this.#races} of ${races} races`,
      ...(this.#failures > 0 ? [counted(this.#failures, "failure")] : []),
      ...(this.#races > 0 ? [`about ${left} left`] : []),
    ].join(", ");
  }

  #say(text: string): void {
    process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}${text}\n`);
  }

  #sayOnce(key: string, text: string): void {
    if (!this.#told.has(key)) this.#say(text);
    this.#told.add(key);
  }
}
