import type { Decision } from "../../schema/rulesets.ts";

export type FailureKind = "crash" | "timeout" | "flood" | "extra-output" | "illegal-answer";

/** What a program did wrong. The message is a sentence or two about "it". */
export class ProgramFailure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

const MOST_CHOICES = 30;
const MOST_LINES = 12;
const MOST_CHARACTERS = 300;

export const shortened = (text: string, most = MOST_CHARACTERS): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

/** A program's own words, short and with nothing in them that a terminal would obey. */
export const quoted = (text: string): string => JSON.stringify(shortened(text, 80)).replace(/\p{Cc}/gu, " ");

/** The last lines that a program wrote to stderr, set off from ours. */
export const lastLines = (stderr: string): string[] =>
  stderr
    .trimEnd()
    .split(/\r?\n/)
    .slice(-MOST_LINES)
    .map((line) => `  | ${shortened(line).replace(/\p{Cc}/gu, " ")}`);

/** The cause of a failure, with what the program had been asked and its last words. */
export function describeFailure(failure: ProgramFailure, decision: Decision, stderr: string): string {
  const ids = decision.choices.map(({ id }) => id);
  const more = ids.length > MOST_CHOICES ? ` and ${ids.length - MOST_CHOICES} more` : "";
  return [
    `  ${failure.message}`,
    `  Decision ${decision.id} (${decision.kind}): ${decision.prompt}`,
    `  Legal choices: ${ids.slice(0, MOST_CHOICES).join(" ")}${more}`,
    ...(stderr.trim() ? ["  Its stderr ended:", ...lastLines(stderr)] : []),
  ].join("\n");
}
