import { UNNAMED_COURSE } from "../schema/common/course-name.ts";
import type { View } from "../schema/rulesets.ts";

// A PNG is drawn with one typeface, which has only Western European letters and shows a box for any other.

const UNDRAWABLE = /[^ -~\xa0-\xffŒœ–—‘’“”…€]/gu;
/** Unicode does not take these apart into a letter and a mark. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { Ł: "L", ł: "l", Đ: "D", đ: "d", ı: "i" };

/** A name without the accents and symbols that the typeface lacks. Null if it lacks a letter, or nothing is left. */
function inLatinLetters(name: string): string | null {
  const plain = name
    .normalize("NFC")
    .replace(UNDRAWABLE, (one) => PLAIN_LETTERS[one] ?? one.normalize("NFKD"));
  if (plain.match(UNDRAWABLE)?.some((one) => /\p{L}/u.test(one))) return null;
  return plain.replace(UNDRAWABLE, "").trim() || null;
}

/** The view as a PNG can show it. A name in another script is left out: a link's preview has it as text. */
export function withLatinNames<Own extends View>(view: Own): Own {
  const { course } = view.state;
  return {
    ...view,
    name: view.name && inLatinLetters(view.name),
    state: { ...view.state, course: { ...course, name: inLatinLetters(course.name) ?? UNNAMED_COURSE } },
  };
}
