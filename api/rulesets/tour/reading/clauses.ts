import { isJoining } from "../../../engine/typed-words.ts";
import { isGroup, isOrder, isRiderName, isSpace } from "./vocabulary.ts";

// Cutting a line of standard words into who is to do what.

/** With no subjects, a clause is one word that stands alone: a choice, or an action that is about no rider. */
export interface Clause {
  /** Riders, `all` or `others`. */
  subjects: string[];
  words: string[];
}

const isSubject = (word: string): boolean => isRiderName(word) || isGroup(word);
const isPause = (word: string): boolean => word === "," || word === "then";

/** A rider can be given an order or a space, or be left as he is. */
const isPredicate = (word: string): boolean =>
  isOrder(word) || isSpace(word) || word === "same" || word === "keep";

/** Turns "break with 1 and 2" round. */
function subjectsFirst(words: readonly string[]): string[] {
  const content = words.filter((word) => !isJoining(word));
  const at = content.findIndex((word) => !isOrder(word));
  const subjects = content.slice(at);
  return at > 0 && subjects.every(isSubject) ? [...subjects, ...content.slice(0, at)] : content;
}

/** Leaves out the joining words, but for a comma at each pause. */
function inStandardOrder(words: readonly string[]): string[] {
  const phrases: string[][] = [[]];
  for (const word of words) {
    if (isPause(word)) phrases.push([]);
    else phrases.at(-1)?.push(word);
  }
  return phrases.flatMap((phrase) => [...subjectsFirst(phrase), ","]);
}

/** `isOwn` tells one of the player's riders from a space or a rival that has the same name. */
export function clausesOf(line: readonly string[], isOwn: (word: string) => boolean): Clause[] {
  const words = inStandardOrder(line);
  const clauses: Clause[] = [];
  let subjects: string[] = [];
  let open: Clause | null = null;
  const standAlone = (...alone: string[]): void => {
    clauses.push(...alone.map((word) => ({ subjects: [], words: [word] })));
    [subjects, open] = [[], null];
  };
  for (const [at, word] of words.entries()) {
    if (word === ",") continue;
    // In "1 b2" a bib is a space, and in "1 b2 break" it is a rider.
    const isDestination = isSpace(word) && subjects.length > 0 && !isOrder(words[at + 1] ?? "");
    if (!isDestination && (isOwn(word) || isGroup(word))) {
      subjects.push(word);
      open = null;
    } else if (subjects.length > 0 && isPredicate(word)) {
      open = { subjects, words: [word] };
      clauses.push(open);
      subjects = [];
    } else if (open && isOrder(word)) open.words.push(word);
    else standAlone(...subjects, word);
  }
  standAlone(...subjects);
  return clauses;
}
