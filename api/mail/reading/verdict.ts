import { applyInstructions, type InstructionsApplied, meaningOf } from "../../engine/instructions.ts";
import type { Reader } from "../../engine/reading.ts";
import type { Step, StepContext } from "../../engine/step.ts";
import type { ReplyText } from "./lines.ts";

/** A move to offer a player whose reply was unsure: in words that the reader is sure of, and in plain ones. */
export interface Suggestion {
  lines: string[];
  meaning: string;
}

/** A sure reply has steps, and an unsure one has trouble and perhaps a suggestion. One with no move has none of them. */
export interface Verdict {
  steps: Step[];
  trouble: string | null;
  suggestion: Suggestion | null;
}

/** Works out what a reply's move does in a seat's present turn. `shown` is the key of the decision that she was looking at. */
export function verdictOn(
  { moves, doubt, guesses }: ReplyText,
  context: StepContext,
  reader: Reader,
  seat: number,
  shown: string,
): Verdict {
  const { steps, trouble, guess }: InstructionsApplied = doubt
    ? { steps: [], trouble: doubt }
    : applyInstructions(context, reader, seat, { lines: moves, shown });
  if (!trouble || steps.length > 0) return { steps, trouble, suggestion: null };

  const candidates = guess ? [[guess]] : guesses;
  for (const lines of candidates) {
    const meaning = meaningOf(context, reader, seat, { lines, shown });
    if (meaning) return { steps, trouble, suggestion: { lines, meaning } };
  }
  return { steps, trouble, suggestion: null };
}
