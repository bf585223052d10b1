import { type Bindings, isLoopback } from "../../platform/bindings.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { FIRST_LINE, LAST_LINE, replyAddress, withoutMarks } from "../marks.ts";
import type { Mail } from "../sending/mail.ts";
import { markupOfBlock } from "./blocks.ts";
import { mailDocument } from "./html/document.ts";
import { textOf } from "./text.ts";

export interface Letter {
  subject: string;
  /** The lines that an inbox shows beside the subject. They open the plain text, which then leaves out any block that repeats one. */
  preview: string[];
  blocks: Block[];
  /** Letters with the same `thread` are shown as one conversation. */
  thread?: string;
  /** Set if a reply to the letter reaches its game. */
  turnKey?: string | null;
  isAnswer?: boolean;
}

/** Where a mail goes, and the site that its links lead to. */
export interface Destination {
  email: string;
  site: string;
}

interface Envelope extends Destination {
  unsubscribeKey?: string | null;
}

/** The sender comes from `MAIL_FROM`, written with or without a name. Reply addresses are in its domain. */
export function senderOf({ MAIL_FROM }: Bindings, site: string): Mail["from"] & { domain: string } {
  const host = URL.parse(site)?.hostname ?? "localhost";
  const from = MAIL_FROM?.trim() || `races@${isLoopback(host) ? "gruppetto.localhost" : host}`;
  const [, name, address = from] = /^"?(.*?)"?\s*<(.+)>$/.exec(from) ?? [];
  return { name: name || "Gruppetto", address, domain: address.slice(address.lastIndexOf("@") + 1) };
}

/** A name must not end the header, pass for an encoded word, or turn the words after it around. */
const asHeader = (text: string): string =>
  text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e]/gu, " ").replaceAll("=?", "=\u2060?");

/** Players' names and words are all over a letter, so every string in it is checked for our marks. */
const defused = (letter: Letter): Letter =>
  JSON.parse(JSON.stringify(letter), (_, part) => (typeof part === "string" ? withoutMarks(part) : part));

export function toMail(env: Bindings, { email, site, unsubscribeKey }: Envelope, letter: Letter): Mail {
  const { name, address, domain } = senderOf(env, site);
  const { subject, preview, blocks, thread, turnKey } = defused(letter);
  const unsubscribe = unsubscribeKey ? new URL(`/unsubscribe/${unsubscribeKey}`, site).href : null;
  const text = textOf([
    // The reader of a reply counts on exactly one paragraph above the mark.
    { plain: preview.join("\n") },
    ...(turnKey ? [{ plain: FIRST_LINE }] : []),
    ...blocks.filter((block) => !("text" in block && preview.includes(block.text))),
    ...(unsubscribe ? [{ plain: `Unsubscribe: ${unsubscribe}` }] : []),
    { plain: LAST_LINE },
  ]);
  const threadId = `<${thread}@${domain}>`;
  return {
    from: { name, address },
    to: email,
    replyTo: turnKey ? replyAddress(turnKey, domain) : null,
    subject: asHeader(subject),
    text: `${text}\n`,
    html: mailDocument(
      { subject, preview: preview.join("\n"), takesReply: Boolean(turnKey), unsubscribeUrl: unsubscribe },
      blocks.map(markupOfBlock),
    ),
    headers: {
      "Auto-Submitted": letter.isAnswer ? "auto-replied" : "auto-generated",
      "X-Auto-Response-Suppress": "All",
      ...(thread && { "In-Reply-To": threadId, References: threadId }),
      ...(unsubscribe && {
        "List-Unsubscribe": `<${unsubscribe}>`,
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
  };
}
