import { counted } from "../../../../schema/words.ts";
import { must } from "../../../platform/outcome.ts";
import { EXHAUSTION, HAND_SIZE } from "../rules/cards.ts";
import { type Comparison, type Factor, type Outlook, timeLeft } from "./factor.ts";

// What a choice does to a rider's deck.

const cardOf = ({ choice }: Outlook): string | null =>
  choice.type === "card" && choice.card !== EXHAUSTION ? choice.card : null;

const isHighest = ({ rider }: Comparison, card: string): boolean => rider.cardsLeft.at(-1) === card;

/** A card that is not played comes back only once the draw pile has run out. */
function comesBack({ own, other, rider, state }: Comparison): boolean {
  const { hand, recycled } = must(
    state.cards.find((cards) => cards.rider === rider.id),
    "the rider's cards",
  );
  const drawPile = rider.cardsLeft.length - hand.length - recycled.length;
  return Math.min(own.rounds, other.rounds) > 1.5 + Math.floor(drawPile / HAND_SIZE);
}

/** When the rollouts mostly played the highest cards that he kept. */
function purposeOf({ highPlayed, highAfterClimb, highInSprint }: Outlook): string {
  if (highInSprint > 0.6 * highPlayed) return "for the sprint";
  return highAfterClimb > 0.6 * highPlayed ? "for after the climb" : "for later";
}

function kept(both: Comparison): string | null {
  const card = cardOf(both.other);
  if (!card) return null;
  if (!isHighest(both, card)) return both.own.choice.type === "card" ? `saves the ${card} for later` : null;
  const cards = [null, `his last ${card}`, `both ${card}s`, `all three ${card}s`][
    Math.round(both.own.highKept)
  ];
  return cards && both.own.highPlayed > 0.3 ? `keeps ${cards} ${purposeOf(both.own)}` : null;
}

function spent(both: Comparison): string | null {
  const { own, other } = both;
  const card = cardOf(own);
  if (!card) return null;
  const isLast = isHighest(both, card) && own.highKept === 0;
  const spends = `spends ${isLast ? "his last" : "a"} ${card}`;
  if (own.square < other.square + 0.25) return `${spends} to get no further`;
  if (!isHighest(both, card) || other.highPlayed <= 0.3) return `${spends} instead of saving it`;
  return `${spends} instead of keeping it ${purposeOf(other)}`;
}

export const energy: Factor = {
  lead: (both) => (comesBack(both) ? (0.3 + 0.5 * timeLeft(both)) * (both.other.spent - both.own.spent) : 0),
  better: kept,
  worse: spent,
};

/** The squares by which the road lengthens a card's move, or shortens it. */
function giftOfRoad({ choice, from }: Outlook, effect: "ascent" | "descent" | "supply"): number {
  return choice.type === "card" && choice.effects.includes(effect) ? choice.square - from - choice.value : 0;
}

const wasted = (outlook: Outlook): number => -giftOfRoad(outlook, "ascent");

export const climb: Factor = {
  lead: ({ own, other }) => wasted(other) - wasted(own),
  better: ({ own, other }) => (wasted(own) === 0 && wasted(other) > 1 ? "wastes nothing on the climb" : null),
  worse: ({ own }) => `wastes ${wasted(own)} of the card's points on the climb`,
};

const free = (outlook: Outlook): number =>
  Math.max(0, giftOfRoad(outlook, "descent"), giftOfRoad(outlook, "supply"));

export const freewheel: Factor = {
  lead: (both) => (free(both.own) - free(both.other)) * Math.min(1, both.own.rounds - 1),
  better: ({ own }) =>
    `gains ${counted(free(own), "free square")} from the ${giftOfRoad(own, "supply") > 0 ? "supply zone" : "descent"}`,
  worse: () => null,
};

const sheds = ({ choice }: Outlook): number =>
  Number(choice.type === "discard" || (choice.type === "card" && choice.card === EXHAUSTION));

export const shedding: Factor = {
  lead: (both) => 1.5 * timeLeft(both) * (sheds(both.own) - sheds(both.other)),
  better: () => "gets rid of an exhaustion card",
  worse: () => "leaves the exhaustion card in his deck",
};

export const newHand: Factor = {
  lead: ({ own, other }) => Number(own.choice.type === "redraw") - Number(other.choice.type === "redraw"),
  better: ({ own }) => `draws a new hand, from which he plays about a ${Math.round(own.spent)}`,
  worse: () => null,
};

const usesTrait = ({ choice }: Outlook): number =>
  Number(choice.type === "redraw" || choice.type === "discard" || (choice.type === "boost" && choice.use));

export const traitInHand: Factor = {
  lead: ({ own, other }) => 0.6 * Math.min(1, own.rounds - 1) * (usesTrait(other) - usesTrait(own)),
  better: ({ own }) => `keeps ${own.choice.type === "boost" ? "the extra 1" : "his trait"} for later`,
  worse: ({ own }) => `uses up ${own.choice.type === "boost" ? "the extra 1" : "his trait"} for this stage`,
};
