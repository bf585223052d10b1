import type { Chooser } from "../../../schema/common/events.ts";
import type { GameEvent } from "../../../schema/rulesets.ts";
import type { Situation } from "../bots/bot.ts";
import { evolve } from "../fold.ts";
import type { Question, Rules } from "../ruleset.ts";
import type { Snapshot } from "../snapshot.ts";
import { decisionId, questionFor } from "../step.ts";
import type { Made } from "./coach.ts";

/**
 * A decision as it stood when it opened. Nothing that happens afterwards is part of it, so it is the same whether it is
 * read while it is open or years later.
 */
export interface Moment {
  id: string;
  situation: Situation;
  /** The whole game at that time, secrets included. It never leaves the Game object. */
  snapshot: Snapshot;
}

export interface SettledMoment extends Pick<Moment, "id" | "situation"> {
  made: Made;
  by: Chooser;
}

const choiceIdsOf = ({ choices }: Question): string => choices.map(({ id }) => id).join(" ");

/** Reads a log onwards from a snapshot, and collects one seat's decisions. */
export class MomentReader {
  /** The decisions that have been settled by a choice between several, in order. */
  readonly settled: (Moment & SettledMoment)[] = [];
  snapshot: Snapshot;
  readonly #rules: Rules;
  readonly #seat: number;
  #open: Moment | null = null;

  constructor(rules: Rules, seat: number, snapshot: Snapshot) {
    this.#rules = rules;
    this.#seat = seat;
    this.snapshot = snapshot;
  }

  read(event: GameEvent): void {
    // The rules are asked only where they were when the game was played: before a move.
    if (event.type === "choice-made" || event.type === "action-taken") this.open();
    if (event.type === "choice-made" && event.decision === this.#open?.id && event.by !== "forced") {
      const made = { choice: event.choice, state: this.#rules.view(this.snapshot.state, this.#seat) };
      // An old log may hold a choice that today's rules would not offer.
      if (this.#open.situation.question.choices.some(({ id }) => id === made.choice))
        this.settled.push({ ...this.#open, made, by: event.by });
    }
    this.snapshot = evolve(this.#rules, this.snapshot, event);
  }

  /** The seat's open decision, if it has one. It opens anew if its choices have changed. */
  open(): Moment | null {
    const [seat, { snapshot }] = [this.#seat, this];
    const question = questionFor(this.#rules, snapshot, seat);
    if (!question) return null;
    const id = decisionId(seat, question);
    if (this.#open?.id !== id || choiceIdsOf(this.#open.situation.question) !== choiceIdsOf(question))
      this.#open = {
        id,
        snapshot,
        situation: { seat, question, state: this.#rules.view(snapshot.state, seat) },
      };
    return this.#open;
  }
}
