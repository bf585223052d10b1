import type { Reply } from "../../game/correspondence.ts";
import { wordsIn } from "../../rules/reading.ts";

// Telling her move from the words around it. Where that is not certain, there is no move.

export type Written = Pick<Reply, "moves" | "say" | "help" | "doubt">;

/** `unread` is a line that stood where a move should have. */
type Part = Written & { unread?: string };

const anyOf = (words: string): string => `(?:${words.split(", ").join("|")})(?![\\p{L}\\p{N}])`;

const HELLO = anyOf(
  "hi, hiya, hello, hey, dear, good (?:morning|afternoon|evening), morning, evening, greetings, bonjour, bonsoir, salut, hallo, guten \\p{L}+, hola, ciao, hej, hoi, olá",
);
const GOODBYE = anyOf(
  "(?:many )?thanks, thank you, thx, cheers, ta, (?:best |kind |warm )?regards, best(?: wishes)?, all the best, sincerely, yours, bye, good luck, merci, cordialement, (?:vielen )?danke?, (?:viele |liebe |beste )?grü(?:ß|ss)e?, mit freundlichen, gracias, saludos, grazie, groet(?:en|jes)?, bedankt, tack, mvh",
);
const GREETING = new RegExp(`^${HELLO}(?: (?:there|all|everyone|gruppetto))?[ ,.!:-]*`, "iu");
const SIGN_OFF = new RegExp(`(?:^|[ ,.!;-])${GOODBYE}`, "iu");
/** What a phone adds, above or below her words. */
const DEVICE =
  /^(?:sent (?:from|with|via|using)|get outlook|envoyé (?:de|depuis)|von meinem|gesendet (?:von|mit)|enviado (?:desde|do)|inviato da|verzonden|verstuurd|skickat från)\b/i;
const SECOND_THOUGHT = new RegExp(
  `(?:^|[^\\p{L}])${anyOf("no, not, don.?t, never, wait, actually, instead, rather, sorry, oops, means?t?, make (?:that|it), change, correction, scratch, ignore, cancel, or, if, unless, maybe, perhaps, but, otherwise")}`,
  "iu",
);
const RETRACTION =
  /^(?:p\.? ?s\b|no\b[,.! ]*(?:wait|sorry|$)|wait\b|actually\b|sorry\b|oops|correction|scratch|ignore|cancel|on second thought)/i;
const SAY = /^say ?[:：] ?(.*)$/i;
const HELP = /^(?:help|\?)[.!?]*$/i;
const INITIAL_AND_SURNAME = /^\p{Lu}\.? \p{Lu}\p{Ll}+/u;

/** No move is longer, and a reply has no more lines that matter. */
const LONGEST_MOVE = 400;
const MOST_LINES = 200;
const MOST_SAID = 5;

const NO_MOVE =
  "No move was found in your reply. Write it on a line of its own, above or below the quoted mail.";

const cannotRead = (line: string): string =>
  `"${line.length > 60 ? `${line.slice(0, 60)}…` : line}" could not be read as a move.`;

export interface Vocabulary {
  knows(word: string): boolean;
  /** What the sender calls herself, which is a signature even where it could be a move. */
  name: string;
}

/** The move on a line, less a greeting before it and a sign-off after it; null if the line is anything else. */
function moveOn(line: string, { knows }: Vocabulary): { move: string; signedOff: boolean } | null {
  if (line.length > LONGEST_MOVE) return null;
  const greeted = line.replace(GREETING, "");
  const at = greeted.search(SIGN_OFF);
  const [move, closing] = at < 0 ? [greeted, ""] : [greeted.slice(0, at), greeted.slice(at)];
  const words = wordsIn(move);
  const plainClosing =
    !SECOND_THOUGHT.test(closing) && !/[\d>?]/.test(closing) && wordsIn(closing).length <= 5;
  return words.length > 0 && words.every(knows) && plainClosing ? { move, signedOff: at >= 0 } : null;
}

function isName(line: string, { name }: Vocabulary): boolean {
  const [own, written] = [wordsIn(name), wordsIn(line)];
  return written.length > 0 && written.every((word) => own.includes(word)) && written.join("").length > 2;
}

/** Whether prose straight after a move might amend it, or be more of it mistyped. */
function mayAmend(line: string, isFirst: boolean, { knows }: Vocabulary): boolean {
  const words = wordsIn(line.slice(0, LONGEST_MOVE));
  if (SECOND_THOUGHT.test(line) && words.length <= 10 && words.some(knows)) return true;
  if (words.some((word) => /^\w+>\w/.test(word))) return true;
  const known = words.filter(knows).length;
  const mistyped =
    words[0] !== undefined &&
    knows(words[0]) &&
    !INITIAL_AND_SURNAME.test(line) &&
    !/^[\d\s()+.-]{7,}$/.test(line);
  return isFirst && (mistyped || (known > 0 && /^(?:and|then|also|plus)\b/i.test(line)));
}

function readPart(lines: readonly string[], vocabulary: Vocabulary): Part {
  const written: Part = { moves: [], say: [], help: false, doubt: null };
  let stage: "opening" | "moves" | "after" | "signature" = "opening";
  for (const line of lines.slice(0, MOST_LINES)) {
    if (line === "--") break;
    const said = SAY.exec(line)?.[1];
    if (said) written.say.push(said);
    if (said !== undefined || DEVICE.test(line) || (!/[\p{L}\p{N}?]/u.test(line) && stage !== "after"))
      continue;

    const found = isName(line, vocabulary) ? null : moveOn(line, vocabulary);
    const closes =
      !found && (isName(line, vocabulary) || (line.search(SIGN_OFF) === 0 && !/[\d>]/.test(line)));
    if (stage === "signature") {
      // A lone letter there is her initial.
      const isMore = found
        ? line.replace(/\W/g, "").length > 1 || /\d/.test(line)
        : RETRACTION.test(line) && mayRetract(line, vocabulary);
      if (isMore) written.doubt ??= cannotRead(line);
    } else if (HELP.test(line.replace(GREETING, "").replace(/,? please/i, ""))) {
      written.help = true;
    } else if (found && stage !== "after") {
      written.moves.push(found.move);
      stage = found.signedOff ? "signature" : "moves";
    } else if (closes) {
      if (stage !== "opening" || written.say.length > 0 || written.help) stage = "signature";
    } else if (stage === "opening") {
      const harmless =
        (GREETING.test(line) || line.endsWith(":")) &&
        !/\d/.test(line) &&
        !SECOND_THOUGHT.test(line) &&
        wordsIn(line).length <= 6;
      if (harmless) continue;
      written.unread ??= line;
      stage = "after";
    } else {
      if (found || RETRACTION.test(line) || mayAmend(line, stage === "moves", vocabulary))
        written.doubt ??= cannotRead(written.unread ?? line);
      stage = line ? "after" : "signature";
    }
  }
  return written;
}

function mayRetract(line: string, vocabulary: Vocabulary): boolean {
  return (
    !/^p\.? ?s\b/i.test(line) ||
    SECOND_THOUGHT.test(line) ||
    wordsIn(line.replace(/^p\.? ?s/i, "")).some(vocabulary.knows)
  );
}

/** `parts` are her lines above the quote, and those below it. */
export function readLines(parts: readonly string[][], vocabulary: Vocabulary): Written {
  const read = parts.map((lines) => readPart(lines, vocabulary));
  const moves = read.filter((part) => part.moves.length > 0).map((part) => part.moves);
  const say = read.flatMap((part) => part.say).slice(0, MOST_SAID);
  const help = read.some((part) => part.help);
  const unread = read.find((part) => part.unread)?.unread;
  const doubts = [
    moves.length > 1 && "There is a move both above and below the quoted mail.",
    ...read.map((part) => part.doubt),
    moves.length > 0 && read[0]?.unread && SECOND_THOUGHT.test(read[0].unread) && cannotRead(read[0].unread),
    moves.length === 0 && say.length === 0 && !help && (unread ? cannotRead(unread) : NO_MOVE),
  ];
  return { moves: moves.flat(), say, help, doubt: doubts.find(Boolean) || null };
}
