import type { Vocabulary } from "../../engine/typed-words.ts";
import { kindsIn, mentionsMove, wordsIn } from "./move-words.ts";
import { PLEASE, SECOND_THOUGHT, within } from "./phrases.ts";

// Knowing a name and the lines of a signature.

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

const POLITE = within(PLEASE);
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
    !POLITE.test(text) &&
    !mentionsMove(spelledOut, vocabulary)
  );
}

/** Her full name with a title or a middle name, or in bold, which plain text shows with stars. */
export function holdsFullName(line: string, writer: Writer): boolean {
  const words = wordsIn(line).filter((word) => word.length > 1);
  const others = words.filter((word) => !writer.names.includes(word.toLowerCase()));
  return (
    words.length - others.length > 1 &&
    !/\d|\?/.test(line) &&
    (others.length === 0 || couldBeName(others.join(" "), writer))
  );
}

const CONTACT =
  /(?<![\w.+-])[\w.+-]+@[\w-]+\.\S+|\bhttps?:\S+|\bwww\.\S+|\b(?:follow|find) us on \w+|(?<![\w.-])[\w.-]+\.(?:com|org|net|eu|edu|io|de|fr|nl|dk|se|ch|co\.uk)\b|[+(]?\d[\d ()./-]{5,}\d|\[(?:image|cid):[^\]]*\]/giu;
const EXTENSION = /^(?:tel|fax|phone|mob|ext)\p{L}{0,6}\.? ?[:：] ?[\d ]*$/iu;
const STREET = within(
  `street, st, road, rd, lane, avenue, ave, drive, way, square, place, flat, suite, floor, unit, room, building, box, rue, boulevard,
  via, piazza, calle, plaza, rua, ul, \\p{L}*(?:strasse|straße|str|weg|platz|allee|gasse|gade|vej|gatan|vagen|gata|veien|straat|laan|katu)`,
);

const WORK = within(
  `head, manager, director, engineer, developer, officer, assistant, consultant, analyst, teacher, lecturer, professor, student, nurse, designer,
  editor, architect, founder, partner, chair, secretary, coach, senior, department, sales, marketing, services, she/her, he/him, they/them,
  ltd, limited, inc, llc, llp, plc, gmbh, corp, universit\\p{L}+, college, school, hospital, institute?, \\p{L}*leiter(?:in)?, responsable`,
);
/** More words in lower case than this make a sentence, and not a label for a number or a link. */
const LONGEST_LABEL = 3;
const PRONOUNS = /\(?\b(?:she|he|they) ?\/ ?(?:her|him|them)\b\)?/gi;

export const hasContact = (line: string): boolean => line.search(CONTACT) >= 0;

/** A street or a postcode. "Square 4" is on the road, and "the 3 is the way" has no capitals. */
export const isAddress = (line: string): boolean =>
  /\d/.test(line) &&
  (/\d{4}|\b\d\p{Lu}{2}\b/u.test(line) ||
    wordsIn(line.replace(/\b(?:square|place) \d/gi, "")).some(
      (word) => STREET.test(word) && /^(?:\p{Lu}|rue|ul)/u.test(word),
    ));

/** Whether a line holds something that only a signature would. */
export const marksSignature = (line: string): boolean =>
  hasContact(line) || isAddress(line) || WORK.test(line) || EXTENSION.test(line);

/** Whether a line has the look of a job title, a firm, a postal address or a way to reach her. */
export function fitsSignature(line: string, { vocabulary }: Writer): boolean {
  const rest = line
    .replace(CONTACT, " ")
    .replace(PRONOUNS, " ")
    .replace(/\bIT\b|\bNo\.? ?(?=\d\d|$| )|[|*]/g, " ");
  if (SECOND_THOUGHT.test(rest)) return false;
  if (EXTENSION.test(line)) return true;
  if (hasContact(line)) {
    const unlabelled = rest.replace(/(?<![\p{L}\d])\p{L}\b|\bext\.? ?\d+/giu, "");
    const isLabel = wordsIn(unlabelled).filter((word) => /^\p{Ll}/u.test(word)).length <= LONGEST_LABEL;
    return isAddress(rest) || (isLabel && !mentionsMove(unlabelled, vocabulary));
  }
  const words = wordsIn(rest);
  if (words.some((word) => /^\p{Ll}/u.test(word) && !PARTICLES.test(word) && !STREET.test(word)))
    return false;
  const titles = words.filter(
    (word) => /^\p{Lu}./u.test(word) && kindsIn(word, vocabulary).includes("other"),
  );
  return !mentionsMove(rest, vocabulary) || isAddress(rest) || titles.length >= 2;
}
