import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import {
  ambiguous,
  chooseExactly,
  type Instruction,
  ifOffered,
  labelOf,
  notAChoice,
  type Reading,
  type TypedText,
  unclear,
} from "../../../engine/reading.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { withoutListNumbers } from "../../../engine/typed-words.ts";
import { accept, type Outcome } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { actions } from "../rules/actions.ts";
import type { State } from "../rules/state.ts";
import { ROLE_IDS } from "../rules/teams.ts";
import { readBid } from "./bids.ts";
import { NEW_LINE, type Pair, pairsOf } from "./pairs.ts";
import { readCards } from "./preferences.ts";
import { BID, isAction, vocabulary } from "./vocabulary.ts";

type Instructions = Instruction<Decision>[];

const wordsOfPair = ({ rider, picks }: Pair): string[] => (rider ? [rider, ...picks] : picks);

/** The last free place is taken unasked, so the turn may be over before the player's second rider comes up. */
function readPlaces(question: Question<Decision>, pairs: readonly Pair[]): Outcome<Instructions> {
  const unplaced = new Set(question.choices.map(({ id }) => id.charAt(0)));
  const free = [...unplaced].filter((id) => !pairs.some(({ rider }) => rider === id));
  const ids = pairs.map(
    ({ rider, picks }) => `${rider ?? (free.length === 1 ? free[0] : "")}${picks.join(" ")}`,
  );
  if (ids.some((id) => /^\d+$/.test(id))) return unclear('Say which rider goes there, as in "r4" or "s3".');
  const odd = ids.find((id) => !/^[rs]\d+$/.test(id));
  if (odd) return notAChoice(odd);
  if (new Set(ids.map((id) => id[0])).size < ids.length) return unclear("Each rider is placed once.");
  return accept(
    ids.map((id) => ({
      meaning: labelOf(question, id),
      irreversible: false,
      choose: (asked) => (asked ? ifOffered(asked, id) : accept(null)),
    })),
  );
}

/** Reads the one choice of a trait or of the extra 1. */
function readOne(question: Question<Decision>, pairs: readonly Pair[]): Outcome<Instructions> {
  const words = pairs.flatMap(wordsOfPair);
  const choice = question.choices.find(({ id }) => id === words.join("-"));
  return choice ? accept([chooseExactly(choice.id, choice.label, true)]) : notAChoice(words.join(" "));
}

/** A bid that comes too early or too late is not taken for anything else. In a round, it may be a slip for "play". */
function refuseBid({ kind }: Question<Decision>, words: readonly string[]): Reading<never> {
  const why = "There is no bid to make in this turn.";
  const rest = words.filter((word) => word !== BID && word !== NEW_LINE);
  return kind === "card" ? ambiguous(why, rest.join(" ")) : unclear(why);
}

function readChoices(
  state: State,
  seat: number,
  question: Question<Decision>,
  words: readonly string[],
  { lines, shown }: TypedText,
): Reading<Instructions> {
  const team = teamOf(state, seat);
  const holder = team.find(({ hand, committed }) => hand.length > 0 && committed === null);
  const pairs = pairsOf(
    words.filter((word) => !isAction(word) && word !== BID),
    holder ? { rider: ROLE_IDS[holder.role], hand: holder.hand } : null,
  );
  const saysBid = words.includes(BID);
  if (question.kind === "bidder" || question.kind === "bid")
    return readBid(team, pairs, !saysBid && lines.some((line) => /\bfirst\b/i.test(line)));
  if (saysBid) return refuseBid(question, words);
  if (!pairs.ok) return pairs;
  const [first, ...rest] = pairs.value;
  if (!first) return accept([]);
  if (question.kind === "place") return readPlaces(question, pairs.value);
  if (question.kind === "trait" || question.kind === "boost") return readOne(question, pairs.value);

  const preset = words.map((word) => /^first-([rs])$/.exec(word)?.[1]).find(Boolean) ?? null;
  const rider = first.rider ?? (question.kind === "rider" ? preset : null);
  const stale = shown !== question.key && team.some(({ committed }) => committed !== null);
  return readCards(state, seat, [{ ...first, rider }, ...rest], stale);
}

export function read(
  state: State,
  seat: number,
  question: Question<Decision>,
  typed: TypedText,
): Reading<Instructions> {
  const words = withoutListNumbers(typed.lines, () => true).flatMap((line) => [
    NEW_LINE,
    ...vocabulary.wordsOf(line),
  ]);
  const choices = readChoices(state, seat, question, words, typed);
  if (!choices.ok) return choices;
  const offered = actions(state, seat);
  const actionsOf = (verb: string): Instructions =>
    words
      .filter((word) => word.startsWith(`${verb}-`))
      .map((action) => ({ action, meaning: offered.find(({ id }) => id === action)?.label ?? action }));
  // The extra 1 is set before the reveal. A card is shown once committed. Who draws first must not pre-empt this draw.
  return accept([...actionsOf("boost"), ...choices.value, ...actionsOf("show"), ...actionsOf("first")]);
}
