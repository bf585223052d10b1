import { FIRST_LINE_QUOTED, LAST_LINE, squeezed } from "../marks.ts";

// Finding what a player wrote, around the mail that she quotes.

export interface OwnLines {
  /** Her lines above the quote, those at its top, and those below it. */
  parts: string[][];
  /** Lines that she seems to have typed between the quote's. They may also be bits of ours, from a badly wrapped quote. */
  inline: string[];
}

const QUOTED = /^[>|]/;
const DIVIDER = /^(?:[-_=*—]{8,}|-{2,} ?\p{L}[^-]{3,40}-{2,})$/u;
/** `From: …`, in any language. Bold turns into stars in plain text. */
const FIELD = /^\*?(?!say\b|ps\b)\p{L}[\p{L} .-]{0,24}[:：]/iu;
const OURS = /gruppetto|turn\+/i;
const WROTE =
  /(?:wrote|writes|écrit|schrieb|escribió|ha scritto|escreveu|schreef|skrev|kirjoitti|napisał|napsal|писал|写道|書きました)/i;
const DAY = /\b20\d\d\b|\d[./]\d\d?[./]\d/;
const DATED = /\d[:.h]\d\d\b|\b20\d\d\b|\d\/\d\d?\/\d/;
/** The longest that a wrapped "On … wrote:" gets. */
const ATTRIBUTION_LINES = 4;
/** One of our headings or marks, from its start to its end. */
const WHOLE_LINE = /^[>| ]+(?:==.+==|\[.{10,}\])$/;
/** Lines are measured with their runs of spaces squeezed, so they may have been this much longer. */
const SLACK = 8;

/** Outlook's block of `From:`, `Sent:`, `To:` and `Subject:`. A signature's `Tel:` and `Fax:` have no date or no address. */
function beginsHeaderBlock(lines: readonly string[], at: number): boolean {
  const first = lines[at] ?? "";
  if (!FIELD.test(first) || !(OURS.test(first) || first.includes("@"))) return false;
  const fields = lines.slice(at + 1, at + 7).filter((line) => FIELD.test(line));
  return fields.length >= 2 && fields.some((line) => DATED.test(line));
}

/** Where the "On … wrote:" that ends on line `end` begins. Past `end` if none does. */
function attributionStart(lines: readonly string[], end: number): number {
  let start = end + 1;
  for (let at = end; at >= 0 && at > end - ATTRIBUTION_LINES && lines[at]; at--) {
    const line = lines[at] ?? "";
    if (/^say\s*:/i.test(line)) break;
    if (![DATED, WROTE, OURS, /@/].some((sign) => sign.test(line))) break;
    start = at;
    // It opens with the date, so what is above that is hers.
    if (DAY.test(line) || (DATED.test(line) && !DAY.test(lines[at - 1] ?? ""))) break;
  }
  const found = lines.slice(start, end + 1).join(" ");
  const signs = [DATED, WROTE, OURS, /[:：]$/].filter((sign) => sign.test(found));
  return signs.length >= 2 && (WROTE.test(found) || OURS.test(found)) ? start : end + 1;
}

/** The last line of our own closing mark, however it has been wrapped; -1 if it was trimmed off. */
function endOfOurMail(lines: readonly string[]): number {
  const mark = squeezed(LAST_LINE);
  return lines.findLastIndex(
    (line, at) =>
      line.endsWith("]") && squeezed(lines.slice(Math.max(0, at - 2), at + 1).join("")).endsWith(mark),
  );
}

interface Unmarked {
  line: string;
  at: number;
  /** Whether it comes straight after our words, with no blank line. */
  isAttached: boolean;
}

/** The lines in a marked quote that have no mark, less those that a client broke off a quoted line. */
function unmarkedLines(quote: readonly string[]): Unmarked[] {
  // A link is never broken, so it says nothing of where the client breaks lines.
  const width = quote.reduce((most, line) => (/\S{20}/.test(line) ? most : Math.max(most, line.length)), 0);
  let isAttached = false;
  return quote.flatMap((line, at) => {
    if (QUOTED.test(line) || line === "" || /^https?:/.test(line)) {
      isAttached = /[^>| ]/.test(line);
      return [];
    }
    const above = quote[at - 1] ?? "";
    const wouldHaveFitted = above.length + 1 + line.search(/ |$/) + SLACK < width;
    return isAttached && !wouldHaveFitted && !WHOLE_LINE.test(above) ? [] : { line, at, isAttached };
  });
}

/** Where the paragraph above a line begins. */
function paragraphAbove(lines: readonly string[], at: number): number {
  const end = lines.slice(0, at).findLastIndex(Boolean);
  return lines.slice(0, Math.max(end, 0)).lastIndexOf("") + 1;
}

/** Finds her own lines. A quote with no `>` runs to our closing mark, or else to the end. */
export function ownLines(text: string): OwnLines {
  // A list of cards such as `9>5` that was wrapped before its `>` is no quote.
  const lines = text
    .replace(/(\d) ?\r?\n(?=>(?:\d|high|low)\S*\r?\n(?!>))/g, "$1")
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) =>
      line
        .replace(/[\u200b\u2060\ufeff]/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    );
  const isAttribution = (line: string): boolean =>
    /[:：]$/.test(line) &&
    !/^say\s*:/i.test(line) &&
    (WROTE.test(line) || (OURS.test(line) && DATED.test(line)));
  const found = lines.findIndex(
    (line, at) =>
      QUOTED.test(line) ||
      beginsHeaderBlock(lines, at) ||
      FIRST_LINE_QUOTED.test(line) ||
      isAttribution(line),
  );
  const mark = endOfOurMail(lines);
  if (found < 0) return { parts: mark < 0 ? [lines] : [[], lines.slice(mark + 1)], inline: [] };

  // Our mail opens with one paragraph above its first mark.
  const isBare = lines[found]?.search(FIRST_LINE_QUOTED) === 0;
  const start = isBare ? paragraphAbove(lines, found) : found;
  const lastQuoted = lines.findLastIndex((line) => QUOTED.test(line));
  const firstOfOurs = lines.slice(start + 1).find((line) => line && !FIELD.test(line)) ?? "";
  const isMarked = QUOTED.test(lines[start] ?? "") || QUOTED.test(firstOfOurs);
  const end = mark >= 0 ? mark : isMarked ? lastQuoted : lines.length;

  let above = isAttribution(lines[start] ?? "") && !QUOTED.test(lines[start] ?? "") ? start : start - 1;
  while (above >= 0 && (!lines[above] || DIVIDER.test(lines[above] ?? ""))) above--;
  const own = lines.slice(
    0,
    beginsHeaderBlock(lines, start) ? start : Math.min(start, attributionStart(lines, above)),
  );
  const divider = own.findLastIndex((line) => line !== "");

  // Older mails asked for the reply just above their first mark, which is inside the quote.
  const quote = isMarked
    ? lines.slice(
        lines.findIndex((line) => QUOTED.test(line)),
        end,
      )
    : [];
  const firstMark = quote.findIndex((line) => FIRST_LINE_QUOTED.test(line));
  const typed = unmarkedLines(quote);
  const isAtTop = ({ at, isAttached }: Unmarked): boolean => at < firstMark && !isAttached;
  return {
    parts: [
      DIVIDER.test(own[divider] ?? "") ? own.slice(0, divider) : own,
      typed.filter(isAtTop).map(({ line }) => line),
      lines.slice(end + 1).filter((line) => !QUOTED.test(line)),
    ],
    inline: typed.filter((each) => !isAtTop(each)).map(({ line }) => line),
  };
}
