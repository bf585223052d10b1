import type { Vocabulary } from "../../engine/typed-words.ts";
import { kindsIn, mentionsMove, wordsIn } from "./move-words.ts";
import { anyOf, SECOND_THOUGHT, within } from "./phrases.ts";

// Knowing a name, a signature and an employer's footer.

/** Who wrote a reply, and the words of the game that she plays. */
export interface Writer {
  vocabulary: Vocabulary;
  /** The words of her name as a player, of her name in the mail, and of her address, in lower case. */
  names: readonly string[];
}

/** Her name, a short form of it, or her initials. */
export function isOwnName(text: string, { names, vocabulary }: Writer): boolean {
  const beginsName = (start: string): boolean => names.some((name) => name.startsWith(start.toLowerCase()));
  const isOwn = (word: string): boolean =>
    !/\d/.test(word) &&
    (names.includes(word.toLowerCase()) ||
      (/^(?:\p{L}|\p{Lu}{2,3})$/u.test(word) && [...word].every(beginsName)) ||
      (word.length > 2 && beginsName(word) && !mentionsMove(word, vocabulary)));
  const words = wordsIn(text).filter((word, at) => at === 0 || !/^x+o*$/i.test(word));
  return words.length > 0 && words.every(isOwn) && !/[?*]/.test(text);
}

const PARTICLES = /^(?:van|von|de|der|den|di|da|du|la|le|of|and|for|at|the|x+)$/;

/** Capitalised words that could be anyone's name: "Emma", "S. Miller" or "R.S.". */
export function couldBeName(text: string, { vocabulary }: Writer): boolean {
  const words = wordsIn(text).filter((word) => !PARTICLES.test(word));
  const spelledOut = words.filter((word) => !/^\p{Lu}$/u.test(word)).join(" ");
  return (
    words.length > 0 &&
    words.length <= 4 &&
    words.every((word) => /^\p{Lu}[\p{L}'’]*$/u.test(word)) &&
    !SECOND_THOUGHT.test(text) &&
    !mentionsMove(spelledOut, vocabulary)
  );
}

const SENT = `sent (?:from|with|via|using), (?:get|download), envoye (?:de|depuis|avec|a partir de), telecharge[rz], obtenir,
  (?:gesendet )?von (?:meinem|unterwegs), gesendet (?:von|mit), diese nachricht wurde von, enviado (?:desde|do|de), obtener,
  inviato (?:da|dal), (?:verzonden|verstuurd) (?:vanaf|vanuit|met), skickat fran, sendt fra, hent, wyslane z, lahetetty, odeslano z`;
const DEVICE = `i(?:phone|pad|os)\\p{L}*, galaxy, android, outlook, \\p{L}*mail, \\p{L}*phone, mobile?, movil, telefon\\p{L}*, handy, tablet,
  samsung, huawei, blackberry, xperia, pixel, yahoo, proton, aol, spark, superhuman, device, app, watch`;
const A_DEVICE = within(DEVICE);
const MAKERS =
  /^(?:\p{Lu}\p{Ll}+|\d\d?|\p{Lu}\d+|for|on|pour|fur|para|per|til|voor|gesendet|mit|secure|e?mail|app|device|\p{L}*phone)$/u;

/** It may be glued to the move, so nothing need come before it but a letter's end. */
const SENT_FROM = new RegExp(
  `(?:(?<!\\p{L})|(?=[SEVIG]))${anyOf(SENT).replace(/^\(\?<!.*?\)/, "")}(?: [\\p{L}\\d-]+){0,3}?[ -]${anyOf(DEVICE)}`,
  "iu",
);

/** Takes out what a phone adds, such as "Sent from my Galaxy S9", and nothing that she typed after it. */
export function withoutDevice(line: string): string {
  const found = SENT_FROM.exec(line);
  if (!found) return line;
  const after = line
    .slice(found.index + found[0].length)
    .replace(/ ?[<(]https?:\S+/, "")
    .split(/(?=[ .,<(-])/);
  const isPartOfIt = (piece: string): boolean => {
    const word = piece.replace(/^[ .-]/, "");
    return word === "" || (!SECOND_THOUGHT.test(word) && (MAKERS.test(word) || A_DEVICE.test(word)));
  };
  const end = after.findIndex((piece) => !isPartOfIt(piece));
  return `${line.slice(0, found.index)}${end < 0 ? "" : after.slice(end).join("")}`.trim();
}

const CONTACT =
  /\S+@\S+\.\S+|\bhttps?:\S+|\bwww\.\S+|\b\S+\.(?:com|org|net|eu|co\.uk)\b|[+(]?\d[\d ()./-]{5,}\d|\[(?:image|cid):[^\]]*\]/giu;
const CONTACT_LABEL = /^(?:\p{L}{1,9}\.? ?[:：] ?[\d ]*)$/u;
const STREET = within(
  `street, st, road, rd, lane, avenue, ave, drive, way, square, place, flat, suite, floor, unit, room, building, box, rue, boulevard,
  via, piazza, calle, plaza, rua, ul, \\p{L}*(?:strasse|straße|str|weg|platz|allee|gasse|gade|vej|gatan|vagen|gata|veien|straat|laan|katu)`,
);

export const JOB = within(
  `head, manager, director, engineer, developer, officer, assistant, consultant, analyst, teacher, lecturer, professor, student, nurse, designer,
  editor, architect, founder, partner, chair, secretary, coach, senior, department, sales, marketing, services, she/her, he/him, they/them`,
);

export const hasContact = (line: string): boolean => line.search(CONTACT) >= 0;

/** A job title, a firm, a postal address or a way to reach her. */
export function isSignatureLine(line: string, { vocabulary }: Writer): boolean {
  const rest = line.replace(CONTACT, " ").replace(/\bIT\b|\|/g, " ");
  if (SECOND_THOUGHT.test(rest.replace(/\*/g, ""))) return false;
  const words = wordsIn(rest);
  if (hasContact(line))
    return (
      !mentionsMove(rest.replace(/(?<![\p{L}\d])\p{L}\b|\bext\.? ?\d+/giu, ""), vocabulary) ||
      STREET.test(rest)
    );
  if (CONTACT_LABEL.test(line)) return /^(?:tel|fax|phone|mob|ext)/i.test(line);
  const small = words.filter((word) => /^\p{Ll}/u.test(word) && !PARTICLES.test(word) && !STREET.test(word));
  if (small.length > 0) return false;
  const titles = words.filter(
    (word) => /^\p{Lu}./u.test(word) && kindsIn(word, vocabulary).includes("other"),
  );
  const isAddress =
    STREET.test(rest.replace(/\b(?:square|place) \d/gi, "")) || /\d{4}|\b\d\p{Lu}{2}\b/u.test(rest);
  return !mentionsMove(rest, vocabulary) || isAddress || titles.length >= 2;
}

const LEGAL = within(
  `confiden[tc]i[ae]l\\p{L}*, privileged, disclaimer, intended (?:only|solely|for|recipients?|addressees?), addressees?, recipients?,
  (?:not meant|not intended) for you, (?:mail|message) is private, in error, unauthori[sz]ed, prohibited, (?:anti-?)?virus\\p{L}*, malware,
  scanned, registered (?:office|in|number|address|company|charity), (?:company|vat|charity) (?:no|number|reg\\p{L}*), liability, regulated by,
  polic(?:y|ies), privacy, gdpr, copyright, the environment, before printing, (?:views|opinions) expressed, external (?:sender|e-?mail),
  vertraulich\\p{L}*, empfanger, adressat, geschaftsfuhr\\p{L}+, amtsgericht, handelsregister, datenschutz\\p{L}*, sitz der, destinat[ae]?[ai]r\\p{L}+,
  riservat\\p{L}+, vertrouwelijk\\p{L}*, geadresseerde, fortrolig\\p{L}*, konfidentiell\\p{L}*`,
);
const FIRST_PERSON = within("i, my, me, ich, meine?, je, mon, ik, mijn, p\\.? ?s");
/** A line that is at least this long may have been broken by a mail client. */
const WRAPPED = 40;

/** Whether a line belongs to a legal footer. `footerAbove` is the line before, if that belongs to one. */
export function isFooterLine(line: string, next: string, footerAbove: string | null): boolean {
  if (/^(?:disclaimer|confidential(?:ity)?|legal|important|notice|\W)+$/i.test(line)) return true;
  const isLong = line.length >= WRAPPED;
  if (
    footerAbove !== null &&
    footerAbove.length >= WRAPPED &&
    !/[.!]$/.test(footerAbove) &&
    !/^[\d*]\S*$/.test(line)
  )
    return /^\p{Ll}/u.test(line) || !FIRST_PERSON.test(line);
  if (FIRST_PERSON.test(line) || wordsIn(line).length < 3) return false;
  if (footerAbove !== null && isLong) return true;
  return LEGAL.test(isLong && !/[.!]$/.test(line) ? `${line} ${next}` : line);
}
