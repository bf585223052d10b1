import type { Decision } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { must } from "../../../platform/outcome.ts";
import { teamOf } from "../../common/riders.ts";
import { isInRace, isOnRoad, occupiedSpots, riderRow, spotOf } from "./race.ts";
import { surnameOf } from "./riders.ts";
import { byRoadOrder, distanceOf, LANES, laneOf, makeSpace, rowOf, type Spot } from "./road.ts";
import { hasSlipstream } from "./shelter.ts";
import { managerOf, type State } from "./state.ts";
import { weatherAt } from "./weather.ts";

/** The grid is the rearmost spaces, one for each starter, in road order. Of two that are level, the left is used first. */
export function gridOf(starters: number): Spot[] {
  return Array.from({ length: starters + LANES.length }, (_, spot) => spot)
    .sort((a, b) => distanceOf(a) - distanceOf(b) || laneOf(a) - laneOf(b))
    .slice(0, starters)
    .sort(byRoadOrder);
}

const unplaced = (state: State, seat: number): Rider[] =>
  teamOf(state, seat).filter(({ status }) => status === "waiting");
const placedCount = (state: State, seat: number): number => teamOf(state, seat).filter(isOnRoad).length;

/** The seat that places a rider next; null when all are placed. Teams take turns, and a team with no rider left is passed over. */
export function seatToPlace(state: State): number | null {
  const waiting = state.placing.filter((seat) => unplaced(state, seat).length > 0);
  return waiting.sort((a, b) => placedCount(state, a) - placedCount(state, b))[0] ?? null;
}

/** The whole grid will fill, so a space is known to have a slipstream even before a rider is placed in front of it. */
function freeSpaces(state: State): { space: string; slipstream: boolean }[] {
  const grid = gridOf(state.riders.filter(isInRace).length);
  const taken = occupiedSpots(state);
  return grid
    .filter((spot) => !taken.has(spot))
    .map((spot) => ({
      space: makeSpace(spot),
      slipstream: hasSlipstream(new Set(grid), spot, weatherAt(state, rowOf(spot))),
    }));
}

/** Places a rider without asking, if the manager's preference allows it. Riders go in the order of their numbers. */
export function automaticPlace(state: State, seat: number): Event[] {
  const { placing } = managerOf(state, seat);
  if (placing === "ask" && state.format.setup === "draft") return [];
  const free = freeSpaces(state);
  const { space } = must(
    free.find((each) => placing === "shelter" && each.slipstream) ?? free[0],
    "a free space",
  );
  return [{ type: "rider-placed", rider: must(unplaced(state, seat)[0], "a rider to place").id, space }];
}

export function formGrid(state: State): Event {
  const taken = occupiedSpots(state);
  const towed = state.riders.filter(
    (rider) => isOnRoad(rider) && hasSlipstream(taken, spotOf(rider), weatherAt(state, riderRow(rider))),
  );
  return { type: "grid-formed", slipstream: towed.map((rider) => rider.id) };
}

export function askPlace(state: State, seat: number): Question<Decision> | null {
  if (seatToPlace(state) !== seat) return null;
  const turn = `s${state.stage}-grid`;
  const free = freeSpaces(state);
  return {
    key: `${turn}-${placedCount(state, seat) + 1}`,
    turn,
    kind: "place",
    prompt: "Put one of your riders on the grid.",
    choices: unplaced(state, seat).flatMap((rider) =>
      free.map(({ space, slipstream }) => ({
        id: `${rider.number}-${space}`,
        label: `${surnameOf(rider)} on ${space}${slipstream ? ", in a slipstream" : ""}`,
        data: { type: "place", rider: rider.id, space, slipstream },
      })),
    ),
  };
}
