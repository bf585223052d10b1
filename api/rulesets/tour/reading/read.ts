import type { Decision } from "../../../../schema/tour/decisions.ts";
import { Effort, type Rider } from "../../../../schema/tour/rider.ts";
import {
  chooseExactly,
  type Instruction,
  ifOffered,
  MOVED_ON,
  notAChoice,
  type TypedText,
  unclear,
} from "../../../engine/reading.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { kindOfParts, type WordKind, wordsIn } from "../../../engine/typed-words.ts";
import { accept, type Outcome } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { RIDERS } from "../rules/riders.ts";
import { distanceOf, parseSpace } from "../rules/road.ts";
import type { State } from "../rules/state.ts";

const SPACE = /^[a-d]\d{1,3}$/;
const ORDER =
  /^(?:break on|(?:barge|lead|follow) \S+|break|sprint|steady|shelter|far|sit|manual|orders|retire)\b/;
const OTHER_ACTION = /^(?:(?:wish|unwish|place) \S+|wake)\b/;
const OWN_WORDS =
  /^(?:\d|[gyopr]\d|break|on|barge|lead|follow|sprint|steady|shelter|far|sit|manual|orders|retire|wish|unwish|place|ask|front|wake|keep|ride|same)$/;

const SURNAMES = new Set(RIDERS.map(({ id }) => id));
const FIRST_NAMES = RIDERS.flatMap(({ name }) => wordsIn(name)).filter((word) => !SURNAMES.has(word));
const DROPPED = new Set(["away", "up", "out", "them", "these", "rider", "go", "going", ...FIRST_NAMES]);

function wordsOf(text: string): string[] {
  return wordsIn(text)
    .filter((word) => !DROPPED.has(word))
    .join(" ")
    .replace(/\b(?:ride )?steadily\b/g, "steady")
    .replace(/\b(?:ride on|ride|keep|same) orders\b/g, "keep")
    .replace(/\b(keep|ride) on\b/g, "$1")
    .replace(/\bon (?=[a-d]\d+\b(?! [a-z]{3}))/g, "")
    .split(" ")
    .filter(Boolean);
}

export function kindOfWord(word: string): WordKind {
  return kindOfParts(wordsOf(word), (own) => OWN_WORDS.test(own) || SPACE.test(own) || SURNAMES.has(own));
}

const isEffort = (word: string): boolean => Effort.safeParse(word).success;

function riderAsked({ choices: [first] }: Question<Decision>): string | null {
  return first?.data.type === "effort" || first?.data.type === "move" ? first.data.rider : null;
}

interface SortedWords {
  actions: string[];
  choices: string[];
}

/** Takes a rider's orders, or his place on the grid, off the front of the words. Gives false if neither is there. */
function takeOrders(question: Question<Decision>, rider: Rider, words: string[], read: SortedWords): boolean {
  const [, next = ""] = words;
  // When the manager is asked for this rider's effort, "1 break" is her choice and not an order.
  const asked =
    riderAsked(question) === rider.id && (question.kind === "move" ? SPACE.test(next) : isEffort(next));
  if (asked || (question.kind === "place" && SPACE.test(next))) {
    read.choices.push(asked ? next : `${rider.number}-${next}`);
    words.splice(0, 2);
    return true;
  }
  const orderAt = (start: number): string | undefined =>
    ORDER.exec(words.slice(start, start + 2).join(" "))?.[0];
  let taken = 1;
  for (let order = orderAt(taken); order; order = orderAt(taken)) {
    read.actions.push(`${rider.number} ${order}`);
    taken += order.split(" ").length;
    // By the book, a second word such as "sprint" is a choice and not another order.
    if (riderAsked(question)) break;
  }
  if (taken > 1) words.splice(0, taken);
  return taken > 1;
}

function sortWords(
  team: readonly Rider[],
  question: Question<Decision>,
  lines: readonly string[],
): SortedWords {
  const read: SortedWords = { actions: [], choices: [] };
  for (const words of lines.map(wordsOf)) {
    for (let first = words[0]; first !== undefined; first = words[0]) {
      const name = first;
      const rider = team.find(({ id, number, bib }) => [id, `${number}`, bib.toLowerCase()].includes(name));
      if (rider && takeOrders(question, rider, words, read)) continue;
      const action = OTHER_ACTION.exec(words.slice(0, 2).join(" "))?.[0];
      if (action) read.actions.push(action);
      else read.choices.push(first);
      words.splice(0, action?.split(" ").length ?? 1);
    }
  }
  return read;
}

/** Reads efforts and spaces in turn. `far` takes the furthest space with no barge, whatever the roll. */
function byTheBook(words: readonly string[]): Instruction<Decision>[] {
  let rolledFor: string | null = null;
  return words.map((word) => ({
    irreversible: true,
    choose(question) {
      const [rider, roller] = [question && riderAsked(question), rolledFor];
      rolledFor = isEffort(word) ? rider : null;
      // A rider with one space to go to has moved unasked.
      if (!isEffort(word) && roller && rider !== roller) return accept(null);
      // A rider with one effort open to him has rolled unasked.
      if (word === "steady" && question?.kind === "move") return accept(null);
      if (word !== "far" || question?.kind !== "move") return ifOffered(question, word);
      const [furthest] = question.choices
        .filter(({ data }) => data.barges === 0)
        .sort((a, b) => distanceOf(parseSpace(b.id)) - distanceOf(parseSpace(a.id)));
      return furthest ? accept(furthest.id) : notAChoice(word);
    },
  }));
}

function choicesOf(
  question: Question<Decision>,
  { actions, choices }: SortedWords,
  shown: string,
): Outcome<Instruction<Decision>[]> {
  if (question.kind === "review") {
    const odd = choices.find((word) => word !== "keep" && word !== "ride");
    if (odd) return unclear(`"${odd}" is neither keep, ride, nor a rider's number with an order.`);
    if (choices.length > 1) return unclear("Give one of keep and ride.");
    // New orders are a whole answer to a review. A retirement may have left nothing to review.
    const id = choices[0] ?? (actions.length > 0 ? "keep" : null);
    return accept([{ irreversible: true, choose: (asked) => accept(asked && id) }]);
  }
  if (!riderAsked(question)) return accept(choices.map((id) => chooseExactly(id, false)));
  const odd = choices.find((word) => !isEffort(word) && !SPACE.test(word) && word !== "far");
  if (odd) return notAChoice(odd);
  if (choices.length > 0 && shown.at(-1) !== question.key.at(-1)) return MOVED_ON;
  return accept(byTheBook(choices));
}

/** Orders go in first, wherever the manager wrote them, so that they hold for the round that her choice sets off. */
export function read(
  state: State,
  seat: number,
  question: Question<Decision>,
  { lines, shown }: TypedText,
): Outcome<Instruction<Decision>[]> {
  const sorted = sortWords(teamOf(state, seat), question, lines);
  const choices = choicesOf(question, sorted, shown);
  return choices.ok ? accept([...sorted.actions.map((action) => ({ action })), ...choices.value]) : choices;
}
