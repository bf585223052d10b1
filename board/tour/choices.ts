import type { View } from "../../schema/tour/contract.ts";
import type { Choice } from "../../schema/tour/decisions.ts";
import type { Target } from "../layout.ts";
import { spotOf } from "./drawing.ts";
import { reviewChoices } from "./review.ts";

// Which choices get a button, and where each leads on the board.

const SPACES_OFFERED = 4;

export const choicesOf = (view: View): Choice[] => view.you?.decision?.choices ?? [];

/** The board offers every space, so the buttons need only the first few, or one for each rider to be placed. */
export function offers(view: View): string[] | null {
  const decision = view.you?.decision;
  if (decision?.kind === "review") return reviewChoices(view);
  if (decision?.kind === "move") return decision.choices.slice(0, SPACES_OFFERED).map(({ id }) => id);
  if (decision?.kind !== "place") return null;
  return decision.choices
    .filter(({ data }, index, all) => all[index - 1]?.data.rider !== data.rider)
    .map(({ id }) => id);
}

/** On the grid, the spaces are those of the rider whom she has picked, or else of the first. */
export function targets(view: View, selected: string | null): Target[] {
  const all = choicesOf(view).flatMap(({ id, data }): Target[] => {
    if (data.type !== "move" && data.type !== "place") return [];
    const points = data.type === "move" ? data.points : 0;
    return [
      {
        choice: id,
        rider: data.rider,
        spot: spotOf(data.space),
        text: points > 0 ? `+${points}` : data.space,
        risky: data.type === "move" && data.barges > 0,
      },
    ];
  });
  const rider = (all.find(({ choice }) => choice === selected) ?? all[0])?.rider;
  return all.filter((target) => target.rider === rider);
}
