import type { Decision } from "../../schema/rulesets.ts";
import { accept, type Outcome, type Refusal, refuse } from "../platform/outcome.ts";
import type { Question, Types } from "./ruleset.ts";
import type { Vocabulary } from "./typed-words.ts";

/** One part of what a person typed. A choice is worked out only when its decision comes up. */
export type Instruction<Asked extends Decision = Decision> = {
  /** The instruction in plain words, for a player to confirm. Empty if it goes without saying. */
  meaning: string;
} & (
  | { action: string }
  | {
      /** Gives a choice's id, or null to make none. The question is null once the turn is over. */
      choose(question: Question<Asked> | null): Outcome<string | null>;
      /** Whether the choice uses chance or reveals something. Such a choice stands, whatever fails after it: there is no undo past chance. */
      irreversible: boolean;
    }
);

/** A refusal of words that can be read in two ways has a `guess`: the likelier way, in words that have only that reading. */
export type Reading<Value> = Outcome<Value> & { guess?: string };

/** What a person typed, and the key of the decision that she was looking at. */
export interface TypedText {
  lines: readonly string[];
  shown: string;
}

/** The part of a ruleset that reads what people type. */
export interface Reader<T extends Types = Types> {
  /** Mail uses the vocabulary to tell a move from the words around it. */
  vocabulary: Vocabulary;
  /** Reads what a person typed in answer to `question`, and refuses at once what could not work whatever is drawn. */
  read(
    state: T["state"],
    seat: number,
    question: Question<T["decision"]>,
    typed: TypedText,
  ): Reading<Instruction<T["decision"]>[]>;
}

export const unclear = (why: string): Refusal => refuse("illegal-choice", why);

export const ambiguous = (why: string, guess: string): Reading<never> => ({ ...unclear(why), guess });

export const notAChoice = (typed: string): Refusal => unclear(`"${typed}" is not one of your choices.`);

export const MOVED_ON = unclear(
  "This turn has moved on since the mail that you answered, so it is unclear which rider you mean. Name him, or answer this mail.",
);

export function ifOffered(question: Question | null, id: string): Outcome<string> {
  if (!question) return unclear(`Your turn is over before "${id}".`);
  return question.choices.some((choice) => choice.id === id) ? accept(id) : notAChoice(id);
}

export const labelOf = ({ choices }: Question, id: string): string =>
  choices.find((choice) => choice.id === id)?.label ?? id;

/** An instruction to make exactly this choice. */
export function chooseExactly(id: string, meaning: string, irreversible: boolean): Instruction {
  return { meaning, irreversible, choose: (question) => ifOffered(question, id) };
}
