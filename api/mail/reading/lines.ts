import { type Vocabulary, withoutAccents } from "../../engine/typed-words.ts";
import { guessesAt } from "./guess.ts";
import { isMove, mentionsMove, remembering, wordsIn } from "./move-words.ts";
import { atStart, SECOND_THOUGHT, YES } from "./phrases.ts";
import type { OwnLines } from "./quotes.ts";
import type { Request } from "./requests.ts";
import { type ReadLine, RoleFinder } from "./roles.ts";
import { takeTalk } from "./talk.ts";

// What a reply means. It is sure if every line is accounted for, and unsure if there is a doubt.

/** What a person meant by a reply. */
export interface ReplyText {
  /** The lines that hold her move. Empty if there is a doubt. */
  moves: string[];
  /** Her messages for the other players. */
  say: string[];
  requests: Request[];
  /** Why the reply is unsure, if it is. */
  doubt: string | null;
  /** The moves that an unsure reply may have meant, each as its lines, with the likeliest first. */
  guesses: string[][];
  /** A line that was taken for her name, though it could have been more of her move. */
  initial: string | null;
  /** Whether a word such as "yes" comes before her move. */
  opensWithYes: boolean;
}

export const NOTHING_TYPED: ReplyText = {
  moves: [],
  say: [],
  requests: [],
  doubt: null,
  guesses: [],
  initial: null,
  opensWithYes: false,
};

/** A reply has no more lines of her own, on either side of the quote. */
const MOST_LINES = 200;
/** A footer of one paragraph fits in this. The limit bounds the time that a reply takes to read. */
const LONGEST_LINE = 4_000;
/** Only so many lines that could not be read are searched for a guess. */
const MOST_GUESSED_LINES = 12;

const AGREEMENT = atStart(YES);

export const quoted = (line: string): string => `"${line.length > 60 ? `${line.slice(0, 60)}…` : line}"`;

const withinLimits = (lines: readonly string[]): string[] =>
  lines.slice(0, MOST_LINES).map((line) => line.slice(0, LONGEST_LINE));

/** A star or a letter before each of several lines is a bullet. Before only one, a star marks a correction. */
function withoutBullets(lines: readonly string[]): readonly string[] {
  const bullet = /^(?:\*|\(?[a-d]\)) /;
  const isList = lines.filter((line) => bullet.test(line)).length > 1;
  return isList ? lines.map((line) => line.replace(bullet, "")) : lines;
}

function doubtOf(read: readonly ReadLine[]): string | null {
  const moves = read.filter(({ is }) => is === "move");
  const unread = read.find(({ is }) => is === "unread")?.line;
  if (unread !== undefined)
    return `${quoted(unread)} ${moves.length > 0 ? "leaves your move in doubt" : "is not a clear move"}.`;
  const answers = read.flatMap((line) => (line.is === "request" ? { ...line.request, line: line.line } : []));
  const refusal = answers.find(({ kind }) => kind === "no");
  const isMixed = refusal && (moves.length > 0 || answers.some(({ kind }) => kind !== "no"));
  return isMixed ? `${quoted(refusal.line)} leaves your move in doubt.` : null;
}

/** A request that changes something falls with any line that may take it back. A `yes` beside a move only leads in to it. */
function requestsOf(read: readonly ReadLine[], hasOtherDoubt: boolean): Request[] {
  const requests = read.flatMap((line) => (line.is === "request" ? line.request : []));
  const isInDoubt =
    hasOtherDoubt ||
    requests.some(({ kind }) => kind === "no") ||
    read.some((line) => line.is === "unread" && !line.mayBeSignature);
  const hasMove = read.some(({ is }) => is === "move");
  return requests.filter(
    ({ kind }) => ["help", "status", "no"].includes(kind) || !(isInDoubt || (kind === "yes" && hasMove)),
  );
}

/** `names` are any names that she goes by, as a line with one of them is her signature. */
export function readLines(
  { parts, inline }: OwnLines,
  gameWords: Vocabulary,
  names: readonly string[],
): ReplyText {
  const vocabulary = remembering(gameWords);
  const finder = new RoleFinder({
    vocabulary,
    names: wordsIn(withoutAccents(names.join(" ")).toLowerCase()),
  });
  const talks = parts.map((lines) => takeTalk(withinLimits(lines), (line) => isMove(line, vocabulary)));
  const read = talks.flatMap((talk) => finder.read(withoutBullets(talk.lines)));
  const tail = talks.find((talk) => talk.tail)?.tail;
  const stray = withinLimits(inline).filter(
    (line) => mentionsMove(line, vocabulary) || SECOND_THOUGHT.test(line),
  );
  const otherDoubts = [
    parts.some((lines) => lines.slice(MOST_LINES).some(Boolean)) &&
      `A reply has at most ${MOST_LINES} lines of your own.`,
    parts.some((lines) => lines.some((line) => line.length > LONGEST_LINE)) &&
      `A line of your own has at most ${LONGEST_LINE} characters.`,
    tail && `${quoted(tail)} could be a move, or the end of your message. Leave a blank line after say:.`,
    stray[0] && `${quoted(stray[0])} is inside the quoted mail, where it could be our words.`,
  ];
  const doubt = otherDoubts.find(Boolean) || doubtOf(read);
  const moves = read.flatMap((line) => (line.is === "move" ? line.move : []));
  const open = read.flatMap((line) =>
    line.is === "move" ? line.move : line.is === "unread" ? line.line : [],
  );
  return {
    moves: doubt ? [] : moves,
    say: talks.flatMap((talk) => talk.say),
    requests: requestsOf(read, otherDoubts.some(Boolean)),
    doubt,
    guesses: doubt ? guessesAt([...open, ...stray].slice(0, MOST_GUESSED_LINES), vocabulary) : [],
    initial: read.find(({ is }) => is === "initial")?.line ?? null,
    opensWithYes: moves.length > 0 && read.some(({ line }) => AGREEMENT.test(line)),
  };
}
