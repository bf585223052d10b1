import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { teamOf } from "../../common/riders.ts";
import { freeLane, occupancyOf, type Road, roadOf, START } from "./road.ts";
import type { State } from "./state.ts";
import { ROLE_IDS, ROLE_NAMES } from "./teams.ts";

/** How many riders the start squares hold. */
export function gridSize(road: Road): number {
  return road.reduce((room, { terrain, lanes }) => room + (terrain === START ? lanes : 0), 0);
}

/** Lists the next free lane of each start square that has one, from the front. */
export function freePlaces(state: State): Place[] {
  const road = roadOf(state.course);
  const occupancy = occupancyOf(
    road,
    state.riders.flatMap((rider) => rider.place ?? []),
  );
  const places: Place[] = [];
  for (let square = state.course.squares.lastIndexOf(START); square >= 0; square--) {
    const lane = freeLane(road, occupancy, square);
    if (lane !== null) places.push({ square, lane });
  }
  return places;
}

/** Teams take turns, in the order drawn, to place both their riders. */
export function askPlace(state: State, seat: number): Question<Decision> | null {
  const seatToPlace = state.order.find((next) => teamOf(state, next).some((rider) => rider.place === null));
  if (seatToPlace !== seat) return null;
  const team = teamOf(state, seat);
  const unplaced = team.filter((rider) => rider.place === null);
  const places = freePlaces(state);
  const turn = `s${state.stage}-grid`;
  return {
    key: `${turn}-${team.length - unplaced.length + 1}`,
    turn,
    kind: "place",
    prompt: `Put your ${unplaced.map((rider) => ROLE_NAMES[rider.role]).join(" or your ")} on the grid.`,
    choices: unplaced.flatMap((rider) =>
      places.map((place) => ({
        id: `${ROLE_IDS[rider.role]}${place.square}`,
        label: `${ROLE_NAMES[rider.role]} on square ${place.square}`,
        data: { type: "place", rider: rider.id, ...place },
      })),
    ),
  };
}
