import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../client/transport.ts";
import type { Decision, View } from "../../schema/rulesets.ts";
import { Illegal, playAnswer, type SeatControls } from "../program/answer.ts";
import { describeFailure, lastLines, ProgramFailure } from "../program/failure.ts";
import { Program, type ProgramSettings } from "../program/program.ts";
import { Backoff } from "./backoff.ts";
import { nameOf, warn } from "./log.ts";
import type { Remote } from "./remote.ts";

/** After this many failures at one decision the first choice is made, so that nobody waits on a bug. */
const MOST_TRIES = 3;
const FIRST_RESTART_MS = 250;
const LONGEST_RESTART_MS = 30_000;
/** Once the driver is stopped, decisions are left as they are, and the end of the program is no failure. */
const NEVER = new Promise<never>(() => {});

/** Puts the decisions of all games to one program, one at a time, and starts it again when it fails. */
export class Driver {
  readonly #remote: Remote;
  readonly #command: string;
  readonly #settings: ProgramSettings;
  readonly #restarts = new Backoff(FIRST_RESTART_MS, LONGEST_RESTART_MS);
  #program: Program | null = null;
  #restartAt = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #hasShownStderr = false;
  #isStopped = false;

  constructor(remote: Remote, command: string, settings: ProgramSettings) {
    this.#remote = remote;
    this.#command = command;
    this.#settings = settings;
  }

  /** Settles a view's decision, and gives the view afterwards. It throws whatever the server refuses but an illegal id. */
  async decide(view: View, decision: Decision): Promise<View> {
    let latest = view;
    const post = async (route: string, body: object): Promise<string | undefined> => {
      latest = await this.#remote.post<View>(`/games/${view.id}/${route}`, body).catch((error) => {
        const isIllegal = error instanceof ApiError && [413, 422].includes(error.problem.status);
        throw isIllegal ? new Illegal(error.message) : error;
      });
      return latest.you?.decision?.id;
    };
    const controls: SeatControls = {
      act: (action) => post("actions", { action }),
      move: (choice) => post("moves", { decision: decision.id, choice }),
    };

    for (let tries = 1; tries <= MOST_TRIES; tries++) {
      const { program, answer } = await this.#ask(latest);
      try {
        if (answer instanceof ProgramFailure) throw answer;
        await playAnswer(answer, decision, controls);
        this.#restarts.reset();
        this.#showStderrOnce(program);
        return latest;
      } catch (error) {
        if (!(error instanceof ProgramFailure)) throw error;
        await this.#inTurn(() => this.#retire(program));
        if (this.#isStopped) await NEVER;
        const cause = describeFailure(error, decision, program.takeStderr());
        const failed = `${this.#command} failed in ${nameOf(view)}`;
        warn(
          tries === 1
            ? `${failed}, and will be started again.\n${cause}`
            : `${failed} again. ${error.message}`,
        );
        if (latest.you?.decision?.id !== decision.id) return latest;
      }
    }
    const first = decision.choices[0]?.id ?? "";
    warn(`After ${MOST_TRIES} failures, the first choice (${first}) is made for decision ${decision.id}.`);
    await controls.move(first);
    return latest;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#program?.stop();
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #ask(view: View): Promise<{ program: Program; answer: string | ProgramFailure }> {
    return this.#inTurn(async () => {
      if (performance.now() < this.#restartAt) await sleep(this.#restartAt - performance.now());
      if (this.#isStopped) await NEVER;
      this.#program ??= new Program(this.#command, this.#settings);
      const program = this.#program;
      const answer = await program.ask(JSON.stringify(view)).catch((failure: ProgramFailure) => failure);
      // It is retired before the next game's turn, so that no other game is charged with this failure.
      if (answer instanceof ProgramFailure) await this.#retire(program);
      return { program, answer };
    });
  }

  async #retire(program: Program): Promise<void> {
    if (program !== this.#program) return;
    this.#program = null;
    this.#restartAt = performance.now() + this.#restarts.next();
    await program.kill();
  }

  #showStderrOnce(program: Program): void {
    const text = program.failure ? "" : program.takeStderr();
    if (!text.trim() || this.#hasShownStderr || this.#settings.verbose) return;
    this.#hasShownStderr = true;
    warn(
      [`${this.#command} wrote to stderr. --verbose shows it all. It ended:`, ...lastLines(text)].join("\n"),
    );
  }
}
