import { accept, invalid, type Outcome } from "../../platform/outcome.ts";

/** How a course may be written, one character for each of its parts. */
export interface CourseAlphabet {
  /** What an error message calls one character, such as "tile letter". */
  noun: string;
  /** The sentence that lists the valid characters in an error message. */
  legend: string;
  skipped: RegExp;
  /** Gives the character in its standard form, or null if it means nothing. */
  read(character: string): string | null;
  /** Names a position in the course for an error message, such as "row 3". `index` counts from 0. */
  at(index: number): string;
}

/** People put these between characters. A dash is left to each alphabet, as it could be meant as plain road. */
export const SEPARATORS = /[\s,;、'"`‘’“”\p{Cf}]/u;

/** Reads pasted text into standard characters, or names the first that is unknown. */
export function readCharacters(text: string, alphabet: CourseAlphabet, field: string): Outcome<string> {
  let read = "";
  for (const [index, typed] of [...text].entries()) {
    // Normalising undoes what keyboards do: full-width letters, and one ellipsis for three dots.
    for (const character of typed.normalize("NFKC")) {
      if (alphabet.skipped.test(character)) continue;
      const known = alphabet.read(character);
      if (known === null) {
        const asTyped = index === read.length ? "" : ` (character ${index + 1} of the text)`;
        const where = `${alphabet.at(read.length)}${asTyped}`;
        return invalid(field, `Unknown ${alphabet.noun} "${typed}" at ${where}. ${alphabet.legend}`);
      }
      read += known;
    }
  }
  return accept(read);
}

/** Gives the text in lower case, with no accents, and with a hyphen for each run of spaces, dashes or other marks. */
export function slugOf(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

/** Finds a built-in stage by its id or its name. */
export function findStage<Course extends { id: string | null }>(
  courses: readonly Course[],
  text: string,
  field: string,
): Outcome<Course> {
  const course = courses.find(({ id }) => id === slugOf(text));
  const known = courses.map(({ id }) => id).join(", ");
  return course ? accept(course) : invalid(field, `There is no stage "${text}". Choose from: ${known}.`);
}
