import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import { Card } from "../../../../schema/flamme-rouge/rider.ts";
import { type Instruction, MOVED_ON, notAChoice, unclear } from "../../../engine/reading.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { accept, type Outcome, type Refusal } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { worth } from "../rules/cards.ts";
import { cardsLeft, isOnRoad, type Rider, type State } from "../rules/state.ts";
import { ROLE_IDS, ROLE_NAMES } from "../rules/teams.ts";
import type { Pair } from "./pairs.ts";

// This file reads typed moves that choose cards from hands that the player has yet to see, such as `r high, 9>5>low`.

/** What the player wrote for one rider. */
interface Wish {
  rider: Rider;
  /** A trait's choice, if any, and then a preference such as `9>5>low`. */
  picks: string[];
}

interface CardPreference extends Wish {
  /** Whether the player named the rider, with `r` or `s`. */
  named: boolean;
}

/** What a card is chosen for: the kinds of decision that draw the hand and pick from it, and the words for each. */
interface Purpose {
  draw: Decision["kind"];
  pick: Decision["kind"];
  draws: string;
  picks: string;
}

const RACING: Purpose = { draw: "rider", pick: "card", draws: "draws", picks: "plays" };
export const BIDDING: Purpose = { draw: "bidder", pick: "bid", draws: "draws to bid", picks: "bids" };

const TRAIT_PICKS: Readonly<Record<string, Rider["trait"]>> = {
  redraw: "the-professor",
  discard: "the-tashkent-terror",
};
export const isTraitPick = (word: string): boolean => Object.hasOwn(TRAIT_PICKS, word);
const lacksCard = (entry: CardPreference): boolean => entry.picks.every(isTraitPick);
const nameOf = (rider: Rider): string => `Your ${ROLE_NAMES[rider.role]}`;

/** The first card that meets a preference such as `9>5>low`. Between equals, exhaustion goes first. */
function preferredCard(preference: string, cards: readonly Card[], rider: Rider): Card | undefined {
  const byWorth = (sign: number): Card | undefined =>
    cards.toSorted((a, b) => sign * (worth(a, rider.trait) - worth(b, rider.trait)))[0];
  return preference
    .split(">")
    .map((word) =>
      word === "high" ? byWorth(-1) : word === "low" ? byWorth(1) : cards.find((card) => card === word),
    )
    .find(Boolean);
}

/** Refuses what could not work whatever is drawn, so that nothing is drawn for it. */
export function refuseImpossible({ rider, picks }: Wish): Refusal | null {
  for (const [index, pick] of picks.entries()) {
    if (isTraitPick(pick)) {
      if (rider.trait !== TRAIT_PICKS[pick] || rider.spent !== "no" || index > 0) return notAChoice(pick);
      continue;
    }
    const unknownWord = pick.split(">").find((word) => !["high", "low", ...Card.options].includes(word));
    if (unknownWord !== undefined) return unclear(`"${unknownWord || pick}" is not a card.`);
    const isFromHand = rider.hand.length > 0 && index === 0;
    if (!preferredCard(pick, isFromHand ? rider.hand : cardsLeft(rider), rider))
      return unclear(`${nameOf(rider)} has no ${pick} ${isFromHand ? "in his hand" : "left"}.`);
  }
  return null;
}

function preferencesOf(riders: readonly Rider[], pairs: readonly Pair[]): Outcome<CardPreference[]> {
  const preferences: CardPreference[] = [];
  for (const { rider: id, picks } of pairs) {
    const free = riders.filter((rider) => !preferences.some((entry) => entry.rider === rider));
    const unnamed = preferences.length > 0 ? free[0] : free.find(({ hand }) => hand.length > 0);
    const rider = id ? free.find(({ role }) => ROLE_IDS[role] === id) : unnamed;
    if (!rider && id) return unclear(`"${id}" has no card left to choose in this round.`);
    if (!rider && preferences.length > 0) return unclear(`"${picks.join(" ")}" is one card too many.`);
    if (!rider) return unclear(`Say who draws first, r or s, before "${picks.join(" ")}".`);
    preferences.push({ rider, named: id !== null, picks });
  }
  return accept(preferences);
}

const PICK_WORDS: Readonly<Record<string, string>> = {
  high: "his highest card",
  low: "his lowest card",
  e: "exhaustion",
};

function meaningOf(rider: Rider, pick: string, { picks }: Purpose): string {
  if (isTraitPick(pick)) return `${nameOf(rider)} ${pick}s`;
  const cards = pick.split(">").map((word) => PICK_WORDS[word] ?? word);
  return `${nameOf(rider)} ${picks} ${cards.join(", or else ")}`;
}

export function instructionsOf({ rider, picks }: Wish, purpose: Purpose): Instruction<Decision>[] {
  const draw: Instruction<Decision> = {
    meaning: picks.length === 0 ? `${nameOf(rider)} ${purpose.draws}` : "",
    irreversible: true,
    choose: (question) => accept(question?.kind === purpose.draw ? ROLE_IDS[rider.role] : null),
  };
  const choose = (pick: string, question: Question<Decision> | null): Outcome<string | null> => {
    // A hand whose cards are all alike has already been played, without the player being asked.
    if (question?.kind !== purpose.pick || question.choices[0]?.data.rider !== rider.id) return accept(null);
    const cards = question.choices.flatMap(({ data }) => ("card" in data ? data.card : []));
    const id = question.choices.find((choice) => choice.id === pick)?.id ?? preferredCard(pick, cards, rider);
    return id ? accept(id) : unclear(`${nameOf(rider)} drew no ${pick === "discard" ? "exhaustion" : pick}.`);
  };
  return [
    ...(rider.hand.length === 0 ? [draw] : []),
    ...picks.map(
      (pick): Instruction<Decision> => ({
        meaning: meaningOf(rider, pick, purpose),
        irreversible: true,
        choose: (asked) => choose(pick, asked),
      }),
    ),
  ];
}

/** `stale` says that a card has been committed since the mail that the player is answering. */
export function readCards(
  state: State,
  seat: number,
  pairs: readonly Pair[],
  stale: boolean,
): Outcome<Instruction<Decision>[]> {
  const riders = teamOf(state, seat).filter((rider) => isOnRoad(rider) && rider.committed === null);
  const read = preferencesOf(riders, pairs);
  if (!read.ok) return read;
  const preferences = read.value;
  const riderWithHand = riders.find(({ hand }) => hand.length > 0);
  if (stale && !preferences[0]?.named) return MOVED_ON;
  if (riderWithHand && preferences[0]?.rider !== riderWithHand) {
    if (!preferences[1]?.named)
      return unclear(`${nameOf(riderWithHand)} has drawn, so his card comes first.`);
    preferences.reverse();
  }
  const [first, second] = preferences;
  if (first && second && second.picks.length > 0 && lacksCard(first))
    return unclear(`${nameOf(first.rider)} needs a card before the other draws.`);
  // The second rider draws unasked, so naming him alone adds nothing.
  const wanted = second?.picks.length === 0 ? preferences.slice(0, 1) : preferences;
  return (
    wanted.map(refuseImpossible).find(Boolean) ??
    accept(wanted.flatMap((wish) => instructionsOf(wish, RACING)))
  );
}
