import { Trait } from "../../../../schema/flamme-rouge/rider.ts";
import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import type { RiderStart } from "../bots/rider-start.ts";
import { favouriteOf } from "../bots/trait-policy.ts";
import { deckOf } from "../bots/trial.ts";
import { freeLane, occupancyOf, putDown, roadOf, START } from "../rules/road.ts";

// What has yet to be settled before the start, as the coach imagines it.

/** Puts the riders who are not on the grid as far forward as they can go, team by team in the order of placing. */
export function filledGrid(
  { course, order, riders }: StateView,
  starts: readonly RiderStart[],
): RiderStart[] {
  const road = roadOf(course);
  const filled = [...starts];
  const occupancy = occupancyOf(
    road,
    starts.flatMap(({ place }) => place ?? []),
  );
  let square = course.squares.lastIndexOf(START);
  for (const seat of order) {
    for (const [index, start] of starts.entries()) {
      if (start.place || riders[index]?.seat !== seat) continue;
      while (square > 0 && freeLane(road, occupancy, square) === null) square--;
      const place = { square, lane: must(freeLane(road, occupancy, square), "room on the grid") };
      putDown(occupancy, place);
      filled[index] = { ...start, place };
    }
  }
  return filled;
}

/** One guess at the first stage while traits are being chosen: the order of placing, and a trait for each rival's Sprinteur. */
export function guessedField(
  state: StateView,
  seat: number,
  offered: readonly Trait[],
  chance: Chance,
): StateView {
  const others = Trait.options.filter((trait) => !offered.includes(trait));
  const seats = [...state.dummies.keys()];
  const isDummy = (team: number): number => Number(Boolean(state.dummies[team]));
  return {
    ...state,
    order: drawFrom(seats, seats.length, chance).toSorted((a, b) => isDummy(b) - isDummy(a)),
    riders: state.riders.map((rider) => ({
      ...rider,
      cardsLeft: deckOf(state, rider, 1),
      trait:
        rider.seat === seat || isDummy(rider.seat) || rider.role !== "sprinteur"
          ? null
          : favouriteOf(drawFrom(others, 2, chance)),
    })),
  };
}
