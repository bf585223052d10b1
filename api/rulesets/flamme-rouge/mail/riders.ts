import { statusOf } from "../../../../board/flamme-rouge/conditions.ts";
import { figures } from "../../../../board/flamme-rouge/drawing.ts";
import type { Figure } from "../../../../board/layout.ts";
import type { View } from "../../../../schema/flamme-rouge/contract.ts";
import { Card } from "../../../../schema/flamme-rouge/rider.ts";
import { TRAITS } from "../../../../schema/flamme-rouge/traits.ts";
import { riderOf } from "../../common/riders.ts";
import type { Block } from "../../mail-blocks.ts";
import { ATTACK, EXHAUSTION } from "../rules/cards.ts";
import { EXHAUSTION_COLOUR } from "./offers.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const CARD_COLOUR = "#565a63";

const countOf = (card: Card, pile: readonly Card[]): number => pile.filter((one) => one === card).length;

/** A pile counted by value, such as "two 3s, one 7". The counts are words, so that none is taken for a card. */
function countedByValue(pile: readonly Card[]): string {
  const counts = Array.from(new Set(pile), (card) => {
    const count = countOf(card, pile);
    const name =
      card === EXHAUSTION ? "exhaustion" : `${card === ATTACK ? "Attack" : card}${count > 1 ? "s" : ""}`;
    return `${NUMBERS[count] ?? count} ${name}`;
  });
  return counts.join(", ") || "none";
}

/** Whether a rider is down or has bid, his trait, and what only his own player knows of his cards. */
function notesOn({ state }: View, id: string): string[] {
  const { trait, traitSpent } = riderOf(state, id);
  const own = state.cards.find(({ rider }) => rider === id);
  return [
    statusOf(riderOf(state, id)) ?? [],
    trait ? `${TRAITS[trait].name}${traitSpent ? " (used)." : `: ${TRAITS[trait].effect}`}` : [],
    own?.recycled.length ? `Recycled: ${countedByValue(own.recycled)}.` : [],
  ].flat();
}

/** Riders in road order, with the cards that each has left. Anyone can work those out from the cards played. */
function decks(view: View, riders: readonly Figure[]): Block[] {
  const { state } = view;
  const values = Card.options.filter((card) =>
    state.riders.some(({ cardsLeft }) => cardsLeft.includes(card)),
  );
  // No cards are dealt until the traits are chosen.
  if (riders.length === 0 || values.length === 0) return [];
  const rows = riders.map(({ id, name, label, colour, note }) => ({
    badge: { text: label, colour },
    name,
    detail: note,
    note: notesOn(view, id).join(" "),
    cells: values
      .map((card) => countOf(card, riderOf(state, id).cardsLeft))
      .map((count) => (count > 0 ? `×${count}` : "·")),
    deck: `Cards left: ${countedByValue(riderOf(state, id).cardsLeft)}.`,
  }));
  const columns = values.map((text) => ({
    text,
    colour: text === EXHAUSTION ? EXHAUSTION_COLOUR : CARD_COLOUR,
  }));
  return [
    {
      table: { caption: "Cards left", columns, rows },
      plain: rows.map(({ name, detail, deck, note }) =>
        [detail ? `${name}, ${detail}.` : `${name}.`, deck, note].filter(Boolean).join("\n  "),
      ),
    },
  ];
}

export function team(view: View): Block[] {
  return decks(
    view,
    figures(view).filter(({ seat }) => seat === view.you?.seat),
  );
}

export function rivals(view: View): Block[] {
  return decks(
    view,
    figures(view).filter(({ seat }) => seat !== view.you?.seat),
  );
}
