import type { Email } from "postal-mime";
import type { Vocabulary } from "../../engine/typed-words.ts";
import { hasStruckText, textOfHtml } from "./html.ts";
import { type ReplyText, readLines } from "./lines.ts";
import { type OwnLines, ownLines } from "./quotes.ts";

/** The HTML is what she saw: the plain text breaks a long line of talk, and keeps what she crossed out. */
function linesOf({ text = "", html }: Pick<Email, "text" | "html">): OwnLines {
  if (!html) return ownLines(text);
  const rich = ownLines(textOfHtml(html));
  const isEmpty = !rich.parts.flat().some(Boolean) && rich.inline.length === 0;
  return isEmpty && text.trim() && !hasStruckText(html) ? ownLines(text) : rich;
}

/** What a person wrote in a reply. `playerName` is her name in the game. */
export function readReply(
  email: Pick<Email, "text" | "html" | "from">,
  vocabulary: Vocabulary,
  playerName: string,
): ReplyText {
  const { name = "", address = "" } = email.from ?? {};
  return readLines(linesOf(email), vocabulary, [
    playerName,
    name,
    address.replace(/[@+].*/, "").replace(/\d/g, " "),
  ]);
}
