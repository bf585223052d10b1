import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import { Trait } from "../../../../schema/flamme-rouge/rider.ts";
import {
  chooseExactly,
  type Instruction,
  ifOffered,
  notAChoice,
  type TypedText,
  unclear,
} from "../../../engine/reading.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { kindOfParts, type WordKind, wordsIn } from "../../../engine/typed-words.ts";
import { accept, type Outcome } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import type { State } from "../rules/state.ts";
import { readCards } from "./preferences.ts";

/** Other words for the standard ones. A word whose synonym is empty is dropped. */
const SYNONYMS: Readonly<Record<string, string>> = {
  rouleur: "r",
  sprinteur: "s",
  sprinter: "s",
  highest: "high",
  lowest: "low",
  exhaustion: "e",
  card: "",
  draw: "",
  on: "",
  as: "",
  square: "",
};

const ACTIONS = /\b(?:boost (?:line|now|keep|ask)|first (?:r|s|ask)|show [rs] (?:red|blue|green|black))\b/g;
const OWN_WORDS =
  /^(?:\d\d?|[rse]|high|low|redraw|discard|keep|use|boost|line|now|ask|first|show|red|blue|green|black)$/;
const TRAIT_WORDS = new Set(Trait.options.flatMap(wordsIn));

function wordsOf(text: string): string[] {
  const standard = (word: string): string => (Object.hasOwn(SYNONYMS, word) ? (SYNONYMS[word] ?? "") : word);
  return wordsIn(text)
    .flatMap((word) => /^([rs])(\d.*)$/.exec(word)?.slice(1) ?? word)
    .map((word) => word.split(">").map(standard).join(">"))
    .filter(Boolean);
}

export function kindOfWord(word: string): WordKind {
  return kindOfParts(wordsOf(word), (own) =>
    own.split(">").every((part) => OWN_WORDS.test(part) || TRAIT_WORDS.has(part)),
  );
}

/** "first r" on its own says who draws first in every round. Anywhere else, "first" is only about this one. */
function withoutIdleFirsts(line: string): string[] {
  return line.split(/[,;.]|\bthen\b/i).flatMap((clause) => {
    const words = wordsOf(clause);
    const isOrder = /\bfirst-/i.test(clause) || /^first (r|s|ask)$/.test(words.join(" "));
    return isOrder ? words : words.filter((word) => word !== "first");
  });
}

/** The last free place is taken unasked, so the turn may be over before the player's second rider comes up. */
function readPlaces(words: readonly string[]): Outcome<Instruction<Decision>[]> {
  const ids = words.join("").match(/[rs]\d+|.+/g) ?? [];
  if (new Set(ids.map((id) => id[0])).size < ids.length) return unclear("Each rider is placed once.");
  const odd = ids.find((id) => !/^[rs]\d+$/.test(id));
  if (odd) return notAChoice(words.join(" "));
  return accept(
    ids.map((id) => ({
      irreversible: false,
      choose: (question) => (question ? ifOffered(question, id) : accept(null)),
    })),
  );
}

/** Reads the one choice of a trait or of the extra 1, in any order of words. */
function readOne(
  { choices }: Question<Decision>,
  words: readonly string[],
): Outcome<Instruction<Decision>[]> {
  const key = (some: readonly string[]): string => some.toSorted().join(" ");
  const choice = choices.find(({ id }) => key(wordsOf(id)) === key(words));
  return choice ? accept([chooseExactly(choice.id, true)]) : notAChoice(words.join(" "));
}

export function read(
  state: State,
  seat: number,
  question: Question<Decision>,
  { lines, shown }: TypedText,
): Outcome<Instruction<Decision>[]> {
  const text = lines.flatMap(withoutIdleFirsts).join(" ");
  const actions = Array.from(text.matchAll(ACTIONS), ([words]) => ({ action: words.replaceAll(" ", "-") }));
  const words = text.replace(ACTIONS, "").split(" ").filter(Boolean);
  const [firsts, boosts, showings] = ["first", "boost", "show"].map((verb) =>
    actions.filter(({ action }) => action.startsWith(verb)),
  );

  let choices: Outcome<Instruction<Decision>[]>;
  if (words.length === 0) choices = accept([]);
  else if (question.kind === "place") choices = readPlaces(words);
  else if (question.kind === "trait" || question.kind === "boost") choices = readOne(question, words);
  else {
    const preset = /^first-([rs])$/.exec(firsts?.[0]?.action ?? "")?.[1];
    const unled = question.kind === "rider" && preset && !/^[rs]$/.test(words[0] ?? "");
    const stale = shown !== question.key && teamOf(state, seat).some(({ committed }) => committed !== null);
    choices = readCards(state, seat, unled ? [preset, ...words] : words, stale);
  }
  if (!choices.ok) return choices;
  // The extra 1 is set before the reveal. A card is shown once committed. Who draws first must not pre-empt this draw.
  return accept(
    [boosts, choices.value, showings, firsts].flatMap((some = []): Instruction<Decision>[] => some),
  );
}
