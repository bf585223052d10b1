import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { must } from "../../api/platform/outcome.ts";
import type { View } from "../../schema/rulesets.ts";
import { playAnswer } from "../program/answer.ts";
import { describeFailure, type FailureKind, ProgramFailure } from "../program/failure.ts";
import { Program } from "../program/program.ts";
import { type Contest, drawOf } from "./contest.ts";
import { Table } from "./table.ts";

export interface EntrantFailure {
  entrant: number;
  kind: FailureKind;
  description: string;
}

export interface RaceResult {
  race: number;
  deal: number;
  /** By entrant. */
  places: number[];
  failures: EntrantFailure[];
  /** By entrant, the end of what a command wrote to stderr. */
  stderr: string[];
}

/** Built-in bots make way this often, so that a request to stop is heard during a long tour. */
const BUSY_MS = 50;
/** No game asks a seat this much in one round, but actions that undo each other could go on for ever. */
const MOST_ANSWERS_IN_A_ROUND = 1_000;

/** Whoever failed is last, and the others close up. */
export const placesAfterFailures = (placings: readonly number[], failed: readonly number[]): number[] =>
  placings.map((place, seat) =>
    failed.includes(seat)
      ? placings.length
      : 1 + placings.filter((other, at) => other < place && !failed.includes(at)).length,
  );

/** Rides a contest's races one after another, and keeps each command running from one to the next. */
export class Racer {
  readonly #contest: Contest;
  /** By entrant. The same command entered twice runs twice, so that neither sees the other's secrets. */
  readonly #programs = new Map<number, Program>();

  constructor(contest: Contest) {
    this.#contest = contest;
  }

  async ride(race: number): Promise<RaceResult> {
    const { entrants } = this.#contest;
    const draw = drawOf(this.#contest, race);
    const table = new Table(this.#contest, draw);
    const entrantIn = (seat: number): number => must(draw.seating[seat], "an entrant");
    const lastViews = new Map<number, View>();
    const failures: EntrantFailure[] = [];
    const answersByRound = new Map<string, number>();

    for (let seat = table.nextSeat, restedAt = performance.now(); seat !== undefined; seat = table.nextSeat) {
      if (table.isBuiltIn(seat)) {
        table.playBuiltIn(seat);
        if (performance.now() - restedAt > BUSY_MS) restedAt = await setImmediate(performance.now());
        continue;
      }
      const view = table.view(seat);
      const decision = must(view.you?.decision, "a decision");
      lastViews.set(entrantIn(seat), view);
      try {
        countAnswer(answersByRound, `${seat}/${view.state.stage}/${view.state.round}`);
        const line = await this.#programOf(entrantIn(seat)).ask(JSON.stringify(view));
        await playAnswer(line, decision, table.controls(seat, decision.id));
      } catch (error) {
        if (!(error instanceof ProgramFailure)) throw error;
        failures.push(await this.#fail(race, entrantIn(seat), error, view));
        table.giveToBot(seat);
      }
    }
    // Output after a last answer belongs to this race, and not to the next.
    for (const [entrant, view] of lastViews) {
      const failure = this.#programs.get(entrant)?.failure;
      if (failure && failure.kind !== "crash") failures.push(await this.#fail(race, entrant, failure, view));
    }

    const failed = failures.map(({ entrant }) => draw.seating.indexOf(entrant));
    const places = placesAfterFailures(table.placings, failed);
    if (this.#contest.save !== null) {
      const arena = table.entrants.map(({ label }, seat) => ({
        entrant: label,
        place: places[seat],
        failed: failed.includes(seat),
      }));
      this.#save(`${this.#fileName(race)}.json`, { arena, ...table.export() });
    }
    return {
      race,
      deal: draw.deal,
      places: entrants.map((_, entrant) => must(places[draw.seating.indexOf(entrant)], "a place")),
      failures,
      stderr: entrants.map((_, entrant) => this.#programs.get(entrant)?.takeStderr() ?? ""),
    };
  }

  async stop(): Promise<void> {
    await Promise.all(Array.from(this.#programs.values(), (program) => program.stop()));
  }

  #programOf(entrant: number): Program {
    const { entrants, programs } = this.#contest;
    const program =
      this.#programs.get(entrant) ?? new Program(must(entrants[entrant], "an entrant").name, programs);
    this.#programs.set(entrant, program);
    return program;
  }

  async #fail(race: number, entrant: number, failure: ProgramFailure, view: View): Promise<EntrantFailure> {
    const program = this.#programOf(entrant);
    await program.kill();
    this.#programs.delete(entrant);
    const saved = this.#save(join("failed", `${this.#fileName(race)}-entrant-${entrant + 1}.json`), view);
    const cause = describeFailure(failure, must(view.you?.decision, "a decision"), program.takeStderr());
    return {
      entrant,
      kind: failure.kind,
      description: saved ? `${cause}\n  Its view is in ${saved}` : cause,
    };
  }

  #fileName(race: number): string {
    return `race-${String(race).padStart(String(this.#contest.races).length, "0")}`;
  }

  /** Writes a line of JSON if the run is being saved, and gives the file's path. */
  #save(name: string, value: object): string | null {
    if (this.#contest.save === null) return null;
    const path = join(this.#contest.save, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify(value)}\n`);
    return path;
  }
}

function countAnswer(counts: Map<string, number>, round: string): void {
  const count = (counts.get(round) ?? 0) + 1;
  counts.set(round, count);
  if (count > MOST_ANSWERS_IN_A_ROUND)
    throw new ProgramFailure(
      "illegal-answer",
      `It gave ${MOST_ANSWERS_IN_A_ROUND} answers in one round, as its actions keep bringing a new decision.`,
    );
}
