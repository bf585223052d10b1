import { counted } from "../../../../schema/words.ts";
import { EXHAUSTION } from "../rules/cards.ts";
import { type Comparison, type Factor, type Outlook, timeLeft } from "./factor.ts";

// What a choice does to a rider's deck.

const NUMBERS = ["no", "one", "two", "three"];

const cardOf = ({ choice }: Outlook): string | null =>
  choice.type === "card" && choice.card !== EXHAUSTION ? choice.card : null;

const isHighest = ({ rider }: Comparison, card: string): boolean => rider.cardsLeft.at(-1) === card;

/** What the rollouts mostly kept his highest cards for. */
function purposeOf({ highKept, highAtSummit, highAtSprint }: Outlook): string {
  if (highAtSummit > 0.6 * highKept) return "for after the climb";
  return highAtSprint > 0.6 * highKept ? "for the sprint" : "for later";
}

function kept(both: Comparison): string | null {
  const card = cardOf(both.other);
  if (!card) return null;
  if (!isHighest(both, card)) return `saves the ${card} for later`;
  const count = Math.round(both.own.highKept);
  const cards = [null, `his last ${card}`, `both ${card}s`, `all three ${card}s`][count];
  return cards ? `keeps ${cards} ${purposeOf(both.own)}` : null;
}

function spent(both: Comparison): string | null {
  const card = cardOf(both.own);
  if (!card) return null;
  const left = both.own.highKept;
  if (isHighest(both, card))
    return left === 0 ? `spends his last ${card}` : `spends a ${card}, which leaves ${NUMBERS[left]}`;
  const cheaper = cardOf(both.other);
  return cheaper ? `spends a ${card} where a ${cheaper} would do` : `spends a ${card}`;
}

export const energy: Factor = {
  lead: (both) =>
    (0.3 + 0.5 * timeLeft(both)) * Math.min(1, both.own.rounds - 1) * (both.other.spent - both.own.spent),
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
  better: () => null,
  worse: ({ own }) => `the climb wastes ${counted(wasted(own), "point")} of the ${own.spent}`,
};

const free = (outlook: Outlook): number =>
  Math.max(0, giftOfRoad(outlook, "descent"), giftOfRoad(outlook, "supply"));

export const freewheel: Factor = {
  lead: (both) => (free(both.own) - free(both.other)) * Math.min(1, both.own.rounds - 1),
  better: ({ own }) =>
    `the ${giftOfRoad(own, "supply") > 0 ? "supply zone" : "descent"} adds ${counted(free(own), "square")} for free`,
  worse: () => null,
};

const sheds = ({ choice }: Outlook): number =>
  Number(choice.type === "discard" || (choice.type === "card" && choice.card === EXHAUSTION));

export const shedding: Factor = {
  lead: (both) => 1.5 * timeLeft(both) * (sheds(both.own) - sheds(both.other)),
  better: () => "gets rid of an exhaustion card",
  worse: () => "leaves the exhaustion card in his deck",
};

const usesTrait = ({ choice }: Outlook): number =>
  Number(choice.type === "redraw" || choice.type === "discard" || (choice.type === "boost" && choice.use));

export const traitInHand: Factor = {
  lead: ({ own, other }) => 0.6 * Math.min(1, own.rounds - 1) * (usesTrait(other) - usesTrait(own)),
  better: ({ own }) => `keeps ${own.choice.type === "boost" ? "the extra 1" : "his trait"} for later`,
  worse: ({ own }) => `uses up ${own.choice.type === "boost" ? "the extra 1" : "his trait"} for this stage`,
};
