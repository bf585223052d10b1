import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Effect } from "../../schema/flamme-rouge/course.ts";
import type { Choice, Prospect } from "../../schema/flamme-rouge/decisions.ts";
import type { Target } from "../layout.ts";

// Which choices get a button, and where each leads on the board.

export const choicesOf = (view: View): Choice[] => view.you?.decision?.choices ?? [];

/** A card in her hand, to ride or to bid. */
export type HandCard = Extract<Choice["data"], { type: "card" | "bid" }>;

/** Each fits a card that is a fifth of a phone wide, on at most two lines. */
const EFFECT_NOTES: Readonly<Record<Effect, string>> = {
  descent: "descent",
  supply: "supply zone",
  "getting-up": "getting up",
  "road-shut": "road shut",
  ascent: "climb",
  "road-end": "road's end",
  blocked: "blocked",
};

const PROSPECT_NOTES: Readonly<Record<Prospect, string>> = {
  "may-crash": "may crash",
  "one-lane": "one lane",
  cobbles: "no slipstream",
  crosswind: "no slipstream",
  supply: "next is 4+",
  tailwind: "draw 5 next",
  headwind: "draw 3 next",
};

/** The few words under a card's value, a line each: where it leads and what it brings, or what it bids. */
export function notesOnCard({ state }: View, data: HandCard): string[] {
  const kind = data.card === "e" ? ["exhaustion"] : [];
  if (data.type === "bid") return [data.total > data.value ? `${data.total} in all` : "first bid", ...kind];
  const { square, effects, prospects } = data;
  const effectNotes =
    state.course.squares[square] === "F" ? ["finish"] : effects.map((one) => EFFECT_NOTES[one]);
  return [`to ${square}`, ...kind, ...effectNotes, ...prospects.map((one) => PROSPECT_NOTES[one])];
}

/** A hand is shown whole, though like cards are one choice. */
export function offers(view: View): string[] | null {
  const kind = view.you?.decision?.kind;
  if (kind !== "card" && kind !== "bid") return null;
  return [
    ...view.state.cards.flatMap(({ hand }) => hand),
    ...choicesOf(view).flatMap(({ id, data }) => ("card" in data ? [] : id)),
  ];
}

/** The right-most free lane of a square. If it is full for now, this is the first lane that it does not have. */
export function freeLaneOn({ state }: View, square: number): number {
  let lane = 0;
  while (state.riders.some(({ place }) => place?.square === square && place.lane === lane)) lane++;
  return lane;
}

/** On the grid, the squares are those of the rider whom she has picked, or else of the first. */
export function targets(view: View, selected: string | null): Target[] {
  const choices = choicesOf(view);
  const rider = (choices.find(({ id }) => id === selected) ?? choices[0])?.data.rider;
  const all = choices.flatMap(({ id, data }): Target[] => {
    if (data.rider !== rider || !("square" in data)) return [];
    const step = data.type === "boost" ? data.moved : data.square;
    const lane = data.type === "place" ? data.lane : freeLaneOn(view, step);
    return [
      {
        choice: id,
        rider,
        spot: { step, lane },
        text: data.type === "place" ? `${data.square}` : data.type === "card" ? id : data.use ? "+1" : "+0",
      },
    ];
  });
  // Of cards that lead to one square, the cheapest is offered there.
  return all.filter(
    (one) => one.choice === selected || all.find(({ spot }) => spot.step === one.spot.step) === one,
  );
}
