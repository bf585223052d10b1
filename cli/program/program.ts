import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { ProgramFailure, quoted } from "./failure.ts";
import { killGroup, startCommand } from "./shell.ts";

export interface ProgramSettings {
  /** The seconds for an answer. */
  timeLimit: number;
  /** The seconds for the first answer after a start, if that is more. */
  startLimit: number;
  /** Whether the program's stderr is passed on to ours. */
  verbose: boolean;
}

const LONGEST_ANSWER = 16_384;
/** The most that may go to stderr from one answer to the next. */
const MOST_STDERR = 10_000_000;
const STDERR_KEPT = 4_000;
/** The time that a program has to end by itself, and that its last output has to arrive. */
const GRACE_MS = 500;

export const DEBUG_ADVICE = "Stdout takes one line for each view, so print anything else to stderr.";

const running = new Set<number>();

// However this process ends, short of SIGKILL, it takes its programs with it.
process.on("exit", () => running.forEach(killGroup));

/** One run of a command that answers each line with a line. After a failure it is dead, and a new one takes its place. */
export class Program {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #settings: ProgramSettings;
  readonly #closed: Promise<void>;
  #question: { resolve(line: string): void; reject(failure: ProgramFailure): void } | null = null;
  #failure: ProgramFailure | null = null;
  #lastAnswer: string | null = null;
  #unfinishedLine = "";
  #stderr = "";
  #stderrSinceAnswer = 0;

  constructor(command: string, settings: ProgramSettings) {
    const child = startCommand(command);
    this.#child = child;
    this.#settings = settings;
    if (child.pid) running.add(child.pid);
    child.on("error", ({ message }) => this.#fail("crash", `It could not be started: ${message}.`));
    // A write to a program that has ended fails, and its exit says more.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#readStdout(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.#readStderr(text));
    child.on("exit", () => {
      this.#kill();
      // A process that has left the group may still hold the pipes open.
      setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe.destroy()), GRACE_MS).unref();
    });
    this.#closed = new Promise((resolve) =>
      child.on("close", (code, signal) => {
        const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
        const advice = code === 0 ? " A bot keeps reading lines until its stdin is closed." : "";
        this.#fail("crash", `It ${how}, and gave no answer.${advice}`);
        resolve();
      }),
    );
  }

  /** What it has done wrong since its last answer, if anything. */
  get failure(): ProgramFailure | null {
    return this.#failure;
  }

  /** Sends a line and gives the answer, or throws a `ProgramFailure`. It takes one question at a time. */
  ask(line: string): Promise<string> {
    if (this.#failure) return Promise.reject(this.#failure);
    const { timeLimit, startLimit } = this.#settings;
    const seconds = this.#lastAnswer === null ? Math.max(timeLimit, startLimit) : timeLimit;
    const timer = setTimeout(() => this.#timeOut(seconds), 1000 * seconds);
    return new Promise<string>((resolve, reject) => {
      this.#question = { resolve, reject };
      this.#child.stdin.write(`${line}\n`);
    }).finally(() => clearTimeout(timer));
  }

  /** The end of what it has written to stderr since this was last called. */
  takeStderr(): string {
    const text = this.#stderr;
    this.#stderr = "";
    return text;
  }

  /** Ends it at once, with all that it started, and waits for the rest of its stderr. */
  kill(): Promise<void> {
    this.#kill();
    return this.#closed;
  }

  /** Closes its stdin, and kills whatever has not ended a moment later. */
  async stop(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#kill(), GRACE_MS);
    await this.#closed;
    clearTimeout(timer);
  }

  #kill(): void {
    const { pid } = this.#child;
    if (pid && running.delete(pid)) killGroup(pid);
  }

  #fail(kind: ProgramFailure["kind"], message: string): void {
    this.#failure ??= new ProgramFailure(kind, message);
    this.#kill();
    this.#question?.reject(this.#failure);
    this.#question = null;
  }

  #timeOut(seconds: number): void {
    const advice = this.#unfinishedLine
      ? `It wrote ${quoted(this.#unfinishedLine)} with no newline after it.`
      : this.#lastAnswer === null
        ? "Does it read one line at a time, and flush stdout after each answer? If it is slow to start, raise --start-limit."
        : "If it needs longer, raise --time-limit.";
    this.#fail("timeout", `It gave no answer in ${seconds} s. ${advice}`);
  }

  #readStdout(text: string): void {
    if (this.#failure) return;
    const written = this.#unfinishedLine + text;
    const end = written.indexOf("\n");
    const question = this.#question;
    if (written.length > LONGEST_ANSWER) {
      this.#fail("flood", `It flooded stdout, beginning ${quoted(written)}. ${DEBUG_ADVICE}`);
    } else if (!question) {
      const when =
        this.#lastAnswer === null ? "before it was asked" : `after its answer ${quoted(this.#lastAnswer)}`;
      this.#fail("extra-output", `It wrote ${quoted(written)} ${when}. ${DEBUG_ADVICE}`);
    } else if (end < 0) {
      this.#unfinishedLine = written;
    } else if (end < written.length - 1) {
      this.#fail("extra-output", `It wrote more than one line: ${quoted(written)}. ${DEBUG_ADVICE}`);
    } else {
      this.#lastAnswer = written.trim();
      this.#unfinishedLine = "";
      this.#stderrSinceAnswer = 0;
      this.#question = null;
      question.resolve(this.#lastAnswer);
    }
  }

  #readStderr(text: string): void {
    if (this.#settings.verbose) process.stderr.write(text);
    this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    this.#stderrSinceAnswer += text.length;
    if (this.#stderrSinceAnswer > MOST_STDERR)
      this.#fail("flood", `It flooded stderr, with more than ${MOST_STDERR / 1e6} MB for one answer.`);
  }
}
