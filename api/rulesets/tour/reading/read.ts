import type { Decision } from "../../../../schema/tour/decisions.ts";
import { Effort, type Rider } from "../../../../schema/tour/rider.ts";
import {
  ambiguous,
  chooseExactly,
  type Instruction,
  ifOffered,
  labelOf,
  MOVED_ON,
  notAChoice,
  type Reading,
  type TypedText,
  unclear,
} from "../../../engine/reading.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { isJoining, withoutListNumbers } from "../../../engine/typed-words.ts";
import { accept } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { actions } from "../rules/actions.ts";
import { surnameOf } from "../rules/riders.ts";
import { distanceOf, parseSpace } from "../rules/road.ts";
import type { State } from "../rules/state.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { answersTo, type Order, ordersOf, textOf } from "./orders.ts";
import { isGroup, isOrder, isOtherAction, isRest, isSpace, vocabulary } from "./vocabulary.ts";

type Instructions = Instruction<Decision>[];

const ORDER_WORDS: Readonly<Record<string, string>> = {
  steady: "ride steadily",
  break: "break away",
  "break-on": "break away every round",
  far: "go as far as possible",
  shelter: "find shelter",
  sit: "sit up",
  retire: "retire from the race",
  orders: "ride on his orders",
  "plan-any": "take whatever pays",
  "plan-finish": "go for the finish",
  "plan-sprints": "hunt sprints",
  "plan-summits": "hunt summits",
  "attack-climb": "attack on the last climb",
  "attack-none": "attack when he sees fit",
};

const isEffort = (word: string): boolean => Effort.safeParse(word).success;
const spaced = (word: string): string => word.replaceAll("-", " ");
const orderInWords = (word: string): string =>
  ORDER_WORDS[word] ?? spaced(word).replace("plan help", "work for").replace("attack row", "attack at row");

function riderAsked({ choices: [first] }: Question<Decision>): string | null {
  return first?.data.type === "effort" || first?.data.type === "move" ? first.data.rider : null;
}

/** The choices in a clause; null if it gives orders. When she is asked for this rider's effort, "1 break" is a choice. */
function choicesIn(
  { subjects, words }: Clause,
  team: readonly Rider[],
  question: Question<Decision>,
): string[] | null {
  const [first = ""] = words;
  if (subjects.length === 0) return isOtherAction(first) ? null : words;
  const rider = subjects.length === 1 && team.find((own) => answersTo(own, subjects[0] ?? ""));
  if (
    rider &&
    riderAsked(question) === rider.id &&
    (isSpace(first) || (question.kind === "effort" && isEffort(first)))
  )
    return words;
  if (!isSpace(first)) return null;
  return rider && question.kind === "place"
    ? [`${rider.number}-${first}`, ...words.slice(1)]
    : [[...subjects, ...words].join(" ")];
}

/** Reads efforts and spaces in turn. `far` takes the furthest space with no barge, whatever the roll. */
function byTheBook(words: readonly string[]): Instruction<Decision>[] {
  let rolledFor: string | null = null;
  return words.map((word) => ({
    meaning: isSpace(word) ? `Move to ${word}` : (ORDER_WORDS[word] ?? word),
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

/** `hasOrders` says that the reply is about riders or actions too, which is a whole answer to a review. */
function readReview(
  question: Question<Decision>,
  words: readonly string[],
  hasOrders: boolean,
): Reading<Instructions> {
  const odd = words.find((word) => !["keep", "ride", "same"].includes(word));
  if (odd) return unclear(`"${spaced(odd)}" is neither keep, ride, nor a rider's number with an order.`);
  if (words.includes("keep") && words.includes("ride")) return unclear("Give one of keep and ride.");
  if (words.length === 0 && !hasOrders) return accept([]);
  const id = words.includes("ride") ? "ride" : "keep";
  // A retirement may have left nothing to review.
  return accept([
    { meaning: labelOf(question, id), irreversible: true, choose: (asked) => accept(asked && id) },
  ]);
}

/** A rider's name rests him too, but not beside orders, where it may belong to one of them. */
function readRest(
  question: Question<Decision>,
  words: readonly string[],
  team: readonly Rider[],
  orders: readonly Order[],
): Reading<Instructions> {
  // "2 sits" and "give 2 a break" are more likely answers to the question than orders.
  const resting = words.length === 0 && orders.find(({ word }) => word === "sit" || word === "break");
  if (resting) return ambiguous("It is unclear whether that rider rests.", `rest ${resting.rider.number}`);
  if (orders.length > 0 && !words.every(isRest)) return unclear('Say who rests, as in "rest 2".');
  const ids = new Set<string>();
  for (const word of words) {
    const rider = team.find((own) => answersTo(own, word.replace(/^rest-/, "")));
    if (!rider) return notAChoice(spaced(word));
    ids.add(`${rider.number}-rest`);
  }
  if (ids.size > 1) return unclear('Only one rider rests. Name him, as in "rest 2".');
  return accept([...ids].map((id) => chooseExactly(id, labelOf(question, id), false)));
}

function readChoices(
  question: Question<Decision>,
  words: readonly string[],
  shown: string,
): Reading<Instructions> {
  if (!riderAsked(question))
    return accept(words.map((id) => chooseExactly(id, labelOf(question, id), false)));
  const odd = words.find((word) => !isEffort(word) && !isSpace(word) && word !== "far");
  if (odd) return notAChoice(spaced(odd));
  if (words.length > 0 && shown.at(-1) !== question.key.at(-1)) return MOVED_ON;
  // The next rider's turn may be this one's correction, or be meant for a roll that she has not seen.
  const [efforts, spaces] = [words.filter(isEffort), words.filter((word) => !isEffort(word))];
  if (spaces.length === 0 && new Set(efforts).size > 1)
    return ambiguous("One rider makes one effort.", efforts.at(-1) ?? "");
  if (efforts.length === 0 && spaces.length > 1)
    return ambiguous("One rider goes to one space.", spaces.at(-1) ?? "");
  return accept(byTheBook(words));
}

const instructionOf = ({ rider, word }: Order): Instruction<Decision> => ({
  action: `${rider.number} ${spaced(word)}`,
  meaning: `${surnameOf(rider)} (${rider.number}): ${orderInWords(word)}`,
});

/** In "1. break" the number is a rider, and in "1. Dupre break" it only counts the line. */
function standsAlone(line: string): boolean {
  const first = vocabulary.wordsOf(line).find((word) => !isJoining(word)) ?? "";
  return !isOrder(first) && !isSpace(first) && first !== "same";
}

/** Orders go in first, wherever the manager wrote them, so that they hold for the round that her choice sets off. */
export function read(
  state: State,
  seat: number,
  question: Question<Decision>,
  { lines, shown }: TypedText,
): Reading<Instructions> {
  const team = teamOf(state, seat);
  const isOwn = (word: string): boolean => team.some((rider) => answersTo(rider, word));
  // "Attack with Dupre" tells her own Dupre to break away, unless another rider is being told to go with him.
  const withOwnAttackers = (word: string, at: number, line: readonly string[]): string[] => {
    const [, name = ""] = /^attack-with-(.+)/.exec(word) ?? [];
    return isOwn(name) && !isOwn(line[at - 1] ?? "") ? ["break", name] : [word];
  };
  const clauses = withoutListNumbers(lines, standsAlone).flatMap((line) =>
    clausesOf(vocabulary.wordsOf(line).flatMap(withOwnAttackers), isOwn),
  );
  const words = clauses.flatMap((clause) => choicesIn(clause, team, question) ?? []);
  const given = clauses.filter((clause) => choicesIn(clause, team, question) === null);

  const offered = actions(state, seat);
  const racing = team.filter(({ id }) => offered.some(({ data }) => data.rider === id));
  const orders = ordersOf(
    given.filter(({ subjects }) => subjects.length > 0),
    team,
    racing,
  );
  if (!orders.ok) return orders;
  const isTakenBack =
    words.includes("same") ||
    given.some(({ subjects, words: [word] }) => subjects.includes("all") && word === "same");
  if (isTakenBack && orders.value.length > 0)
    return ambiguous("It is unclear whether you want new orders or the same ones.", textOf(orders.value));
  if (words.some(isGroup)) return unclear('Give those riders an order, as in "all steady".');

  const choices =
    question.kind === "review"
      ? readReview(question, words, given.length > 0)
      : question.kind === "rest"
        ? readRest(question, words, team, orders.value)
        : readChoices(question, words, shown);
  if (!choices.ok) return choices;
  const others = given
    .flatMap(({ subjects, words }) => (subjects.length === 0 ? words : []))
    .map((id) => ({
      action: spaced(id),
      meaning: offered.find((action) => action.id === id)?.label ?? spaced(id),
    }));
  return accept([...orders.value.map(instructionOf), ...others, ...choices.value]);
}
