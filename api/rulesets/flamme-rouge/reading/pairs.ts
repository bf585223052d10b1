import { ambiguous, type Reading, unclear } from "../../../engine/reading.ts";
import { IDLE, isJoining } from "../../../engine/typed-words.ts";
import { accept } from "../../../platform/outcome.ts";

// Working out which card, square or trait a player means for which rider, in whatever order she wrote them.

/** Stands between two lines of a move. */
export const NEW_LINE = "\n";

export interface Pair {
  /** `r` or `s`; null if she named no rider. */
  rider: string | null;
  /** Any trait's choice, and then a card, a square or a trait. Empty if she only says who draws. */
  picks: string[];
}

/** The rider whose hand is up, and his cards. */
export interface Holder {
  rider: string;
  hand: readonly string[];
}

/** A rider or a pick, with the joining words before it. */
interface Term {
  word: string;
  before: string[];
}

const RIDER_WORDS = ["r", "s", "both", "other"];
const EXHAUSTION = 2;
const TRAIT_PICK = /^(?:redraw|discard)$/;

const isRider = ({ word }: Term): boolean => RIDER_WORDS.includes(word);
const follows = (term: Term | undefined, ...words: string[]): boolean =>
  term?.before.some((word) => words.includes(word)) ?? false;
const followsPause = (term: Term | undefined): boolean => follows(term, ",", NEW_LINE, "and", "then");

/** "redraw 6" is one term, and so is "r and s". */
function termsOf(words: readonly string[]): Term[] {
  const terms: Term[] = [];
  let before: string[] = [];
  for (const word of words) {
    if (word === NEW_LINE || isJoining(word)) {
      before.push(word);
      continue;
    }
    const last = terms.at(-1);
    if (last && TRAIT_PICK.test(last.word) && !RIDER_WORDS.includes(word)) last.word += ` ${word}`;
    else if (last && before.includes("and") && ["rs", "sr"].includes(last.word + word) && terms.length === 1)
      last.word = "both";
    else if (last?.word !== "both" || word !== "both") terms.push({ word, before });
    before = [];
  }
  return terms;
}

/** Whether the rider at this index takes the pick before him, as in "7 for the rouleur", and not the one after. */
function takesPickBefore(terms: readonly Term[], at: number): boolean {
  const [rider, next] = [terms[at], terms[at + 1]];
  if (follows(rider, "then")) return false;
  if (!next || isRider(next) || terms.length === 4)
    return !next || isRider(next) || isRider(terms[3] ?? next);
  return !followsPause(rider) && followsPause(next);
}

interface Matched {
  rider?: Term | undefined;
  pick?: Term | undefined;
}

function match(terms: readonly Term[]): Matched[] {
  const matched: Matched[] = [];
  for (const [at, term] of terms.entries()) {
    const last = matched.at(-1);
    if (isRider(term) && last && !last.rider && takesPickBefore(terms, at)) last.rider = term;
    else if (isRider(term)) matched.push({ rider: term });
    else if (last && !last.pick) last.pick = term;
    else matched.push({ pick: term });
  }
  return matched;
}

const textOf = (...matched: Matched[]): string =>
  matched.map(({ rider, pick }) => `${rider?.word ?? ""} ${pick?.word ?? ""}`.trim()).join(", ");

/** "The lowest, 3" and "exhaustion 2" may name one card twice. */
function describes(word: string, card: string, { hand }: Holder): boolean {
  const values = hand.map((held) => (held === "e" ? EXHAUSTION : Number(held)));
  const described = { high: Math.max(...values), low: Math.min(...values), e: EXHAUSTION }[word];
  return described === Number(card);
}

/** A second pick with no rider is the other rider's only if nothing about it looks like a change of mind. */
function secondThought([first, second]: Matched[], holder: Holder | null): Reading<null> {
  if (!first?.pick || !second?.pick || second.rider) return accept(null);
  const { pick } = second;
  const why = `It is unclear whether "${pick.word}" is for your other rider, or in place of "${first.pick.word}".`;
  if (follows(pick, "and", "then")) return accept(null);
  if (follows(pick, IDLE, "for")) return ambiguous(why, textOf({ rider: first.rider, pick }));
  if (holder && describes(first.pick.word, pick.word, holder)) return ambiguous(why, textOf(first));
  const couldReplace = follows(pick, NEW_LINE) && holder?.hand.includes(pick.word);
  return couldReplace ? ambiguous(why, textOf(first, second)) : accept(null);
}

/** "7, s" may give the Sprinteur a 7, or play the Rouleur's 7 and then draw for him. */
function looseRider(terms: readonly Term[], holder: Holder | null): Reading<null> {
  const [pick, rider, next] = terms;
  if (!pick || !rider || isRider(pick) || !isRider(rider) || terms.length > 3) return accept(null);
  const why = `It is unclear which rider "${pick.word}" is for.`;
  if (next && !isRider(next) && follows(rider, "for") && !followsPause(rider) && !followsPause(next))
    return ambiguous(why, `${rider.word} ${pick.word}, ${next.word}`);
  const isNotHolder = holder && !["both", holder.rider].includes(rider.word);
  return !next && isNotHolder && !follows(rider, "for", "then") ? ambiguous(why, pick.word) : accept(null);
}

export function pairsOf(words: readonly string[], holder: Holder | null): Reading<Pair[]> {
  const terms = termsOf(words);
  const matched = match(terms);
  const doubt = [looseRider(terms, holder), secondThought(matched, holder)].find(({ ok }) => !ok);
  if (doubt && !doubt.ok) return doubt;

  const named = matched.map(({ rider }) => rider?.word);
  const last = matched.at(-1);
  if (last?.rider && named.indexOf(last.rider.word) < named.length - 1)
    return ambiguous("One rider is named twice.", textOf(last));
  const one = named.find((word) => word === "r" || word === "s") ?? holder?.rider;
  if (named.includes("other") && !one) return unclear('Say which rider you mean, "r" or "s".');
  const ridersOf = (word: string | undefined): (string | null)[] =>
    word === "both" ? ["r", "s"] : word === "other" ? [one === "r" ? "s" : "r"] : [word ?? null];
  return accept(
    matched.flatMap(({ rider, pick }) =>
      ridersOf(rider?.word).map((each) => ({ rider: each, picks: pick?.word.split(" ") ?? [] })),
    ),
  );
}
