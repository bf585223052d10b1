import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Choice } from "../../schema/flamme-rouge/decisions.ts";
import type { Target } from "../layout.ts";

// Which choices get a button, and where each leads on the board.

export const choicesOf = (view: View): Choice[] => view.you?.decision?.choices ?? [];

const NOTES = {
  descent: "descent",
  supply: "supply zone",
  "getting-up": "getting up",
  "road-shut": "road shut",
  ascent: "climb",
  "road-end": "road's end",
  blocked: "blocked",
} as const;

/** The word or two under a card's value. */
export function noteOnCard({ card, effects, square }: Extract<Choice["data"], { type: "card" }>): string {
  return card === "e" ? "exhaustion" : effects.map((effect) => NOTES[effect]).join(", ") || `to ${square}`;
}

/** A hand is shown whole, though like cards are one choice. */
export function offers(view: View): string[] | null {
  if (view.you?.decision?.kind !== "card") return null;
  return [
    ...view.state.cards.flatMap(({ hand }) => hand),
    ...choicesOf(view).flatMap(({ id, data }) => (data.type === "card" ? [] : id)),
  ];
}

/** On the grid, the squares are those of the rider whom she has picked, or else of the first. */
export function targets(view: View, selected: string | null): Target[] {
  const choices = choicesOf(view);
  const rider = (choices.find(({ id }) => id === selected) ?? choices[0])?.data.rider;
  const all = choices.flatMap(({ id, data }): Target[] => {
    if (data.rider !== rider || !("square" in data)) return [];
    const step = data.type === "boost" ? data.moved : data.square;
    // Beside the road, if the square is full for now.
    const taken = view.state.riders
      .filter(({ place }) => place?.square === step)
      .map(({ place }) => place?.lane);
    const lane = data.type === "place" ? data.lane : ([0, 1].find((free) => !taken.includes(free)) ?? 2);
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
