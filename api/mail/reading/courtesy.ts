import { DOUBT_SIGNS } from "../../engine/typed-words.ts";
import { isMove, mentionsMove, wordsIn } from "./move-words.ts";
import {
  ADDRESSEES,
  anyOf,
  atStart,
  EXCUSES,
  GOODBYE,
  HELLO,
  LEAD_INS,
  NEGATION,
  PLEASE,
  RESERVATION,
  SAYINGS,
  SECOND_THOUGHT,
  THANKS,
  WISHES,
  within,
  YES,
} from "./phrases.ts";
import { couldBeName, isOwnName, type Writer } from "./signature.ts";

// Knowing the friendly words around a move. Words are passed over only when they are known to be harmless.

const SAYING = new RegExp(anyOf(SAYINGS), "giu");
const POLITE = new RegExp(anyOf(PLEASE), "giu");
const FORMULA = new RegExp(anyOf(THANKS, GOODBYE, HELLO, PLEASE), "giu");
const FILLING = new RegExp(anyOf(ADDRESSEES, "and, et, und, y, e(?= \\p{L})"), "giu");
const WISH = new RegExp(`^(?:(?:i|we)(?:['’]m| am)? |and |really )*${anyOf(WISHES)}`, "iu");
const GREETING = atStart(HELLO);
const CLOSING = new RegExp(anyOf(THANKS, GOODBYE, WISHES, SAYINGS), "giu");
const OPENING = new RegExp(
  `^(?:${anyOf(HELLO, THANKS)}(?: ${anyOf(ADDRESSEES)})*(?! for )|${anyOf(LEAD_INS, YES)})[ ,.!:–—-]*`,
  "iu",
);
const EXCUSE = within(EXCUSES);
const ABOUT_THE_GAME = within("play, cards?, orders?, riders?, every(?:one|body), others");
/** After these words, what follows may only tell of a move. */
const UNFINISHED = /\b(?:typed|chose|picked|tried)\b|\b(?:played|wrote|said|was|had|about|with|the):?$/i;
const PAUSE = /[,.;:!()…]+|(?<!\p{L})[-–—/]+|[–—]/gu;
const LONGEST_CLAUSE = 14;
/** A line is tried with no more cuts at each end than this, as every pair of cuts is read. */
const MOST_CUTS = 6;
const SAYS_SOMETHING = new RegExp(`[\\p{L}\\p{N}?*${DOUBT_SIGNS}]`, "u");

const clausesOf = (text: string): string[] =>
  text
    .split(PAUSE)
    .map((clause) => clause.trim())
    .filter((clause) => SAYS_SOMETHING.test(clause));

/** "Thanks a lot Anna", or "Good luck on the climb". */
function isFriendlyClause(clause: string, writer: Writer): boolean {
  const wish = WISH.exec(clause)?.[0];
  if (wish === undefined) {
    const rest = clause.replace(FORMULA, "");
    if (rest === clause) return false;
    const left = rest.replace(FILLING, "").trim();
    return (
      left === "" ||
      isOwnName(left, writer) ||
      (couldBeName(left, writer) && clause.search(POLITE) < 0) ||
      (WISH.test(left) && isFriendlyClause(left, writer))
    );
  }
  const rest = clause.slice(wish.length);
  return (
    wordsIn(rest).length <= LONGEST_CLAUSE &&
    !SECOND_THOUGHT.test(rest) &&
    !mentionsMove(rest, writer.vocabulary)
  );
}

/** Whether text holds only greetings, thanks, good wishes and a name, and so is harmless even after a move. */
export function isCourtesy(text: string, writer: Writer): boolean {
  const clauses = clausesOf(text.replace(/^p\.? ?s\b\.?/i, "").replace(SAYING, "good luck"));
  const isName = (clause: string, at: number): boolean =>
    isOwnName(clause, writer) || (at > 0 && couldBeName(clause, writer));
  return (
    clauses.length > 0 &&
    clauses.every((clause, at) => isFriendlyClause(clause, writer) || isName(clause, at))
  );
}

/** Whether text ends as a letter does, so that a name is likely to follow. */
export const isSignOff = (text: string): boolean => text.search(CLOSING) >= 0 && !GREETING.test(text);

export const isGreeting = (text: string, writer: Writer): boolean =>
  GREETING.test(text) && isCourtesy(text, writer);

/** Whether text is harmless before a move: a courtesy, an apology with its excuse, or "Here is my move". */
export function isPreamble(text: string, writer: Writer): boolean {
  const plain = text.replace(SAYING, "sorry");
  const rest = clausesOf(plain).filter(
    (clause) => !isFriendlyClause(clause, writer) && clause.replace(OPENING, "") !== "",
  );
  if (rest.length === 0 || isCourtesy(text, writer)) return true;
  const excuse = rest.join(", ");
  return (
    EXCUSE.test(excuse) &&
    !UNFINISHED.test(text) &&
    !RESERVATION.test(excuse) &&
    !ABOUT_THE_GAME.test(excuse) &&
    !mentionsMove(excuse, writer.vocabulary) &&
    !(NEGATION.test(excuse) && /[^.!)]$/.test(text) && !EXCUSE.test(rest[0] ?? ""))
  );
}

const cutsAt = (pattern: RegExp, text: string, side: "before" | "after"): number[] =>
  Array.from(text.matchAll(pattern), (found) => found.index + (side === "after" ? found[0].length : 0));

/** The line less any preamble. There may be several ways to cut it, and the one that cuts least comes first. */
function withoutOpenings(line: string, writer: Writer): string[] {
  const afterClauses = cutsAt(PAUSE, line, "after")
    .slice(0, MOST_CUTS)
    .filter((at) => isPreamble(line.slice(0, at), writer));
  return [0, ...afterClauses].flatMap((at) => {
    const rest = line.slice(at).trim();
    return [rest, rest.replace(OPENING, "")];
  });
}

/** The line less any courtesy or name at its end. The way that cuts least comes first. */
function withoutClosings(line: string, writer: Writer): string[] {
  const starts = [
    ...cutsAt(PAUSE, line, "before").slice(-MOST_CUTS),
    ...cutsAt(CLOSING, line, "before").slice(-MOST_CUTS),
    ...cutsAt(/ /g, line, "before").slice(-3),
  ];
  const cuts = [...new Set(starts)].sort((a, b) => b - a).filter((at) => isCourtesy(line.slice(at), writer));
  return [line, ...cuts.map((at) => line.slice(0, at))];
}

/** What is left of a line without the friendly words around it, if some way of cutting them off passes the test. */
export function coreOf(
  line: string,
  isFirst: boolean,
  writer: Writer,
  passes: (core: string) => boolean,
): string | null {
  const bare = line.replace(POLITE, " ").replace(/ +/g, " ").trim();
  const openings = new Set(isFirst ? withoutOpenings(bare, writer) : [bare]);
  for (const opened of openings) {
    const core = withoutClosings(opened, writer).find(passes);
    if (core !== undefined) return core.trim();
  }
  return null;
}

export function moveOn(line: string, isFirst: boolean, writer: Writer): string | null {
  if (!mentionsMove(line, writer.vocabulary)) return null;
  return coreOf(line, isFirst, writer, (core) => isMove(core, writer.vocabulary) && core.search(SAYING) < 0);
}
