// Turning what a person typed into a ruleset's standard words.

/** A standard word names part of a move, only joins such parts, or has no place in a move. */
export type WordKind = "move" | "joining" | "other";

/** The words of one ruleset's moves. It knows nothing of any game's state. */
export interface Vocabulary {
  /** The standard words for a line of text. Given those words again, it leaves them as they are. */
  wordsOf(text: string): string[];
  kindOf(word: string): WordKind;
  /** The words that a misspelling may have been meant as. */
  spellings: readonly string[];
}

/** Stands for any words that add nothing to a move, such as "I'll go with the". */
export const IDLE = "play";

/** Pictures that may question a move or take it back. Any other is passed over. */
export const DOUBT_SIGNS = "≠❌❎✖✗✘🚫⛔🛑✋🙅👎🤔🤷🤦❓❔↩🔙";

const WORD = new RegExp(`[\\p{L}\\p{N}>]+|[,?¿/<|+*^~${DOUBT_SIGNS}]`, "gu");

const JOINING: ReadonlySet<string> = new Set([IDLE, ",", "and", "then", "for"]);

export const isJoining = (word: string): boolean => JOINING.has(word);

/** Replaces whole words. A space in a pattern is the space between two words. */
export type Rewrite = readonly [pattern: RegExp, standard: string];

export const rewrite = (pattern: string, standard: string): Rewrite => [
  new RegExp(`(?<![^ >])(?:${pattern})(?![^ >])`, "g"),
  standard,
];

/** From 0 up. Italian is left out, as its numbers are also names and English words. */
const NUMBERS = [
  "zero",
  "one",
  "two|zwei|deux|dos|twee",
  "three|drei|trois|drie",
  "four|vier|quatre|cuatro",
  "five|funf|cinq|cinco|vijf",
  "six|sechs|seis|zes",
  "seven|sieben|sept|siete|zeven",
  "eight|acht|huit|ocho",
  "nine|neun|neuf|nueve|negen",
].map((words, number) => rewrite(words, `${number}`));

/** People leave the mark off a question. Its words are idle ones, so only their order shows it. */
const QUESTION = rewrite("(?:should|shall|do|will|am|would) (?:i|we)", "?");

const IDLE_WORDS = rewrite(
  [
    "(?:would|d) like|(?:will|ll|lets?) have|(?:will|ll) just|(?<=i )d(?= go| play)|think(?= i (?:ll|will))|(?:go|goes|going) (?:with|for)|(?:move|choice|pick|card|it) is",
    "(?:for )?this (?:round|turn|time)|for (?:me|now)",
    "i|we|ll|will|m|am|want|wants|gonna|going|to|let|lets|me|do|try|give|put|be|it|now|with|ok|okay",
    "plays?|playing|chooses?|picks?|takes?|gets?|go|goes|move|choice|the|an?|my|his|their",
    "ich|spiele|nehme|die|den|je|joue|prends|le|la|el|juego|ik|speel|de",
  ].join("|"),
  IDLE,
);

/** Takes the accents off letters, and leaves a stroke through one as a mark of its own. */
export const withoutAccents = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0335-\u0338]/g, "~")
    .replace(/[\p{M}\p{Cf}]/gu, "");

/**
 * Lower-case words with one space between them. Any pause is a comma, and `>` joins the words on each side of it.
 * A mark that may amend or question a move, as in `*3`, `7?`, `7/5`, `7... 5` and `7-5`, is a word that no ruleset knows.
 */
function plainWords(text: string): string {
  const spaced = withoutAccents(text)
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{L})['’`]s\b/gu, "")
    .replace(/(?<!\S)\*([^*\s][^*]*)(?<! )\*(?![\p{L}\p{N}])/gu, "$1")
    .replace(/(?<=\b(?:\d+|high|low)) ?(?:[-–]|[-=]>|→) ?(?=\d|high|low)|(?<=\d)[.:](?=\d)/g, "/")
    .replace(/\.{2,}(?= ?[\p{L}\p{N}])/gu, "/")
    .replace(/[-=]>|→/g, " ")
    .replace(/ ?[>›] ?/g, ">")
    .replace(/[,;.!]|(?<= )[-–]|[–—]/g, ",")
    .replace(/[([]/g, ` ${IDLE} `)
    .replace(/&/g, " and ");
  return (spaced.match(WORD) ?? []).join(" ");
}

const applied = (text: string, rewrites: readonly Rewrite[]): string =>
  rewrites.reduce((done, [pattern, standard]) => done.replace(pattern, standard), text).replace(/ +/g, " ");

/** A ruleset's `phrases` see the words as they were typed. Its `compounds` see numbers as digits, and idle words as `IDLE`. */
export function standardWords(
  text: string,
  phrases: readonly Rewrite[],
  compounds: readonly Rewrite[],
): string[] {
  const simple = applied(applied(plainWords(text), [QUESTION, ...phrases]), [...NUMBERS, IDLE_WORDS]);
  return applied(simple, compounds).split(" ").filter(Boolean);
}

/** Takes "1." and "2." off lines that are numbered in order. `isItem` says that what is left makes sense alone. */
export function withoutListNumbers(lines: readonly string[], isItem: (rest: string) => boolean): string[] {
  const mark = lines.length > 1 ? "(?:[.):]| [-–] )" : "[.)]";
  const items = lines.map(
    (line, index) => new RegExp(`^\\(?${index + 1}${mark} ?(?!\\d\\d)(.+)`).exec(line)?.[1],
  );
  return items.every((item): item is string => item !== undefined && isItem(item)) ? items : [...lines];
}
