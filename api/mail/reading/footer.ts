import type { Vocabulary } from "../../engine/typed-words.ts";
import { isMove, mentionsMove, wordsIn } from "./move-words.ts";
import { anyOf, SECOND_THOUGHT, within } from "./phrases.ts";
import { isAddress } from "./signature.ts";

// Finding an employer's legal footer. Each passage must show that it is one, as she may have typed right below it.

const LEGAL = new RegExp(
  anyOf(
    `confiden[tc]i[ae]l\\p{L}*, privileged, disclaimer, intended (?:only|solely|for), addressees?, recipients?, the sender,
    (?:not meant|not intended) for you, (?:mail|message) is private, unauthori[sz]ed, prohibited, unlawful, (?:anti-?)?virus\\p{L}*, malware,
    scanned, registered (?:office|in|number|address|company|charity), (?:company|vat|charity) (?:no|number|reg\\p{L}*), liability, regulated by,
    polic(?:y|ies), privacy, personal data, gdpr, copyright, the environment, before printing, (?:views|opinions) expressed, monitor(?:ed|ing),
    external (?:sender|e-?mail), work(?:ing)? (?:days|hours), disclos\\p{L}+, legally, binding,
    vertraulich\\p{L}*, empfanger, adressat, absender, unbefugte?, geschaftsfuhr\\p{L}+, amtsgericht, registergericht, handelsregister, vorstand,
    aufsichtsrats?, datenschutz\\p{L}*, sitz der, umwelt, destinat[ae]?[ai]r\\p{L}+, expediteur, interdite?, environnement, remitente, prohibida,
    riservat\\p{L}+, mittente, vertrouwelijk\\p{L}*, geadresseerde, afzender, aansprakelijk\\p{L}*, fortrolig\\p{L}*, konfidentiell\\p{L}*,
    av?[fs]+[ae]ndare?n?, poufn\\p{L}+, luottamuksel\\p{L}+`,
  ),
  "giu",
);
/** A player may write these too, so they only back up a legal word. */
const ABOUT_THE_MAIL = within(
  `(?:this|diese|ce|cet|este|questo|questa|dit|deze|denne|detta) (?:e-?mail|mail|message|nachricht|courriel|mensaje|correo|messaggio|bericht),
  attachments?, information\\p{L}*`,
);
/** Sentences that footers have, and that no player would write to a game. */
const STOCK = within(
  "if you (?:have )?received? (?:it|this), (?:do not|need to) print this, thank you for your co-?operation",
);
const HEADING =
  /^[^\p{L}\p{N}]*(?:(?:disclaimer|confidential(?:ity)?|legal|important|notice)[^\p{L}\p{N}]*)+$/iu;
const FIRST_PERSON = within("i, my(?! work), me, ich, meine?, je, mon, ik, mijn, p\\.? ?s");
/** A line that is at least this long may have been broken by a mail client. */
const WRAPPED = 40;
/** Nobody amends a move at this length, and in a lawyer's words. */
const LONG_PASSAGE = 120;

const mayAmend = (text: string, vocabulary: Vocabulary): boolean =>
  SECOND_THOUGHT.test(text) || mentionsMove(text, vocabulary);

/** Whether a line is the rest of a sentence that her client broke. */
function runsOn(above: string, line: string, vocabulary: Vocabulary): boolean {
  if (above.length < WRAPPED || line === "" || FIRST_PERSON.test(line)) return false;
  if (/[.!]$/.test(above))
    return line.length >= WRAPPED && !/[.!]$/.test(line) && !mentionsMove(line, vocabulary);
  if (line.length >= WRAPPED) return true;
  return /\.\)?$/.test(line) && (/^[\p{Ll}(]/u.test(line) || !mayAmend(line, vocabulary) || isAddress(line));
}

function isLegal(passage: string, vocabulary: Vocabulary): boolean {
  if (HEADING.test(passage)) return true;
  const signs = (passage.match(LEGAL)?.length ?? 0) + (STOCK.test(passage) ? 2 : 0);
  if (signs === 0 || wordsIn(passage).length < 3 || FIRST_PERSON.test(passage)) return false;
  // A footer may have been glued to a move.
  if (isMove(passage.split(" ")[0] ?? "", vocabulary)) return false;
  if (!mayAmend(passage, vocabulary) || isAddress(passage)) return true;
  return signs > 1 || passage.length >= LONG_PASSAGE || (ABOUT_THE_MAIL.test(passage) && passage.length > 60);
}

/** For each line, whether it belongs to a footer. */
export function footerLines(lines: readonly string[], vocabulary: Vocabulary): boolean[] {
  const passages: string[][] = [];
  for (const line of lines) {
    const passage = passages.at(-1);
    if (passage && runsOn(passage.at(-1) ?? "", line, vocabulary)) passage.push(line);
    else passages.push([line]);
  }
  return passages.flatMap((passage) => {
    const isFooter = isLegal(passage.join(" "), vocabulary);
    // Her own last words may stand just above it, so a footer starts at most one line before its first legal word.
    const start = passage.findIndex((line, at) => `${line} ${passage[at + 1] ?? ""}`.search(LEGAL) >= 0);
    return passage.map((_, at) => isFooter && at >= start);
  });
}
