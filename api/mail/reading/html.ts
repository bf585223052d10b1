import { Parser } from "htmlparser2";

const UNSEEN = new Set(["head", "style", "script", "title", "template"]);
const BLOCKS = new Set(["div", "p", "blockquote", "tr", "li", "pre", "h1", "h2", "h3", "hr"]);
/** What a writer has crossed out is not her move. */
const STRUCK = new Set(["s", "strike", "del"]);
/** The classes that mark a quote. Gmail's wrapper is not among them, as it can hold an answer written below the quote. */
const QUOTE = /yahoo_quoted|protonmail_quote|moz-cite-prefix|gmail_attr/i;
/** No client nests this deep, and a parser slows down on one that does. */
const DEEPEST = 300;

type Role = "unseen" | "quote" | "pre" | "plain";

function roleOf(tag: string, { class: classes = "", style = "", hidden }: Record<string, string>): Role {
  if (UNSEEN.has(tag) || STRUCK.has(tag) || hidden !== undefined) return "unseen";
  if (/display:\s*none|line-through/i.test(style)) return "unseen";
  if (tag === "blockquote" || QUOTE.test(classes)) return "quote";
  return tag === "pre" || /white-space:\s*pre/i.test(style) ? "pre" : "plain";
}

export const hasStruckText = (html: string): boolean => /<(?:s|strike|del)[ >]|line-through/i.test(html);

/** The text that a reader would see, with `>` before each quoted line, as in a plain-text reply. */
export function textOfHtml(html: string): string {
  const lines: string[] = [];
  const open: Role[] = [];
  const within = { unseen: 0, quote: 0, pre: 0, plain: 0 };
  let line = "";
  const endLine = (evenIfEmpty: boolean): void => {
    // A paragraph that holds only a no-break space is a blank line.
    if (evenIfEmpty || /[^ \t]/.test(line)) lines.push(within.quote > 0 ? `> ${line}` : line);
    line = "";
  };
  const edge = (tag: string): void => {
    if (BLOCKS.has(tag)) endLine(false);
    else if (tag === "td") line += " ";
  };

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (tag === "br") endLine(true);
      if (/signature/i.test(`${attributes.class} ${attributes.id}`)) endLine(false);
      edge(tag);
      const role = roleOf(tag, attributes);
      within[role]++;
      if (open.push(role) > DEEPEST) {
        line = "";
        parser.pause();
      }
    },
    onclosetag(tag) {
      edge(tag);
      within[open.pop() ?? "plain"]--;
    },
    ontext(text) {
      if (within.unseen > 0) return;
      const [first = "", ...rest] =
        within.pre > 0 ? text.split(/\r?\n/) : [text.replace(/[^\S\u00a0]+/g, " ")];
      line += first;
      for (const next of rest) {
        endLine(true);
        line = next;
      }
    },
  });
  parser.end(html);
  endLine(false);
  return lines.join("\n");
}
