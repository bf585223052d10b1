import type { Vocabulary, WordKind } from "../../engine/typed-words.ts";

// What a ruleset's vocabulary says of a piece of text.

/** No move is longer. */
export const LONGEST_MOVE = 400;

export const kindsIn = (text: string, { wordsOf, kindOf }: Vocabulary): WordKind[] =>
  wordsOf(text.slice(0, LONGEST_MOVE)).map(kindOf);

export const mentionsMove = (text: string, vocabulary: Vocabulary): boolean =>
  kindsIn(text, vocabulary).includes("move");

/** Whether every word has a place in a move. */
export function isMove(text: string, vocabulary: Vocabulary): boolean {
  const kinds = kindsIn(text, vocabulary);
  return text.length <= LONGEST_MOVE && kinds.includes("move") && !kinds.includes("other");
}

export const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}][\p{L}\p{N}'’]*/gu) ?? [];

/** The same vocabulary, for one reply. Each piece of a line is looked at many times, and rewriting its words is most of the cost. */
export function remembering(vocabulary: Vocabulary): Vocabulary {
  const known = new Map<string, string[]>();
  const wordsOf = (text: string): string[] => {
    const words = known.get(text) ?? vocabulary.wordsOf(text);
    known.set(text, words);
    return words;
  };
  return { ...vocabulary, wordsOf };
}
