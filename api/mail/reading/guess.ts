import { distance } from "fastest-levenshtein";
import { IDLE, type Vocabulary, withoutAccents } from "../../engine/typed-words.ts";
import { isMove, kindsIn, LONGEST_MOVE } from "./move-words.ts";
import { NEGATION, SECOND_THOUGHT } from "./phrases.ts";

// What an unsure reply most likely meant. A guess is only ever offered to the player, and never played.

/** Text in which fewer of the words are a move's is about something else. */
const LEAST_SHARE = 1 / 3;

/** Swapped letters count as one slip, though the distance counts two. Too many words are one letter away from a short one. */
function isSlipFor(word: string, right: string): boolean {
  const sorted = (text: string): string => [...text].sort().join("");
  const slips = distance(word, right);
  return (
    word[0] === right[0] &&
    (slips <= (right.length > 6 ? 2 : right.length > 3 ? 1 : 0) ||
      (slips === 2 && sorted(word) === sorted(right)))
  );
}

export function respelled(text: string, vocabulary: Vocabulary): string {
  return text.slice(0, LONGEST_MOVE).replace(/\p{L}{3,}/gu, (word) => {
    const right = vocabulary.spellings.find((one) => isSlipFor(word.toLowerCase(), one));
    return right && kindsIn(word, vocabulary).includes("other") ? right : word;
  });
}

/** The words of a move in the last thing that a line says and does not deny. */
function lastWish(line: string, vocabulary: Vocabulary, leastShare: number): string | null {
  const said = withoutAccents(line)
    .replace(/\b(?:any(?:thing|one)|all) but\b|\bexcept\b/gi, "not")
    .split(/\b(?:or|but|wait|actually|instead|rather|meant?|sorry)\b|[/→*~]|[-=]>|\bno(?:[,.!]|(?= \S+$))/i);
  const clauses = (part: string): string[] =>
    part.split(/[,;.]/).flatMap((clause) => clause.slice(0, NEGATION.exec(clause)?.index));
  const wishes = said.map((part) => {
    const words = vocabulary.wordsOf(clauses(part).join(",")).filter((word) => word !== IDLE);
    const count = (kind: string): number => words.filter((word) => vocabulary.kindOf(word) === kind).length;
    const isAboutMove = count("move") > 0 && count("move") / (count("move") + count("other")) >= leastShare;
    return isAboutMove ? words.filter((word) => vocabulary.kindOf(word) !== "other").join(" ") : null;
  });
  return wishes.findLast(Boolean) ?? null;
}

/**
 * Readings of a reply, each as the lines of a move, with the likeliest first.
 * `lines` are those that were read as moves and those that could not be read, in her order.
 */
export function guessesAt(lines: readonly string[], vocabulary: Vocabulary): string[][] {
  const clear = lines.filter((line) => isMove(line, vocabulary));
  const mended = lines.map((line) => respelled(line, vocabulary));
  const mistyped = mended.filter((line) => isMove(line, vocabulary));
  const wishes = mended.flatMap(
    (line) => lastWish(line, vocabulary, clear.length > 0 ? 0 : LEAST_SHARE) ?? [],
  );
  // A later line adds to an earlier one, unless something says that it takes its place.
  const isAmended = lines.some((line) => SECOND_THOUGHT.test(line));
  const wished = isAmended ? [wishes.slice(-1), wishes] : [wishes, wishes.slice(-1)];
  const guesses = [mistyped.length > clear.length ? mistyped : [], ...wished, clear];
  // With only a remark beside her move, the move as a whole is likelier than its last line.
  return (wishes.length === clear.length ? [clear, ...guesses] : guesses).filter((guess) => guess.length > 0);
}
