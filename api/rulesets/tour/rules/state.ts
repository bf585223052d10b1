import type { Course } from "../../../../schema/tour/course.ts";
import type { Setup } from "../../../../schema/tour/options.ts";
import type { Orders, Plan } from "../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { must } from "../../../platform/outcome.ts";
import { beginStages, isTour, type Stages } from "../../common/stage-race.ts";

/** How a rider stood when his manager last looked, and the falls that he has had since. */
export interface LastSeen extends Pick<Rider, "id" | "space" | "ratings" | "heart" | "furthestRow"> {
  falls: number;
}

export interface Manager extends Omit<Plan, "briefings"> {
  /** Her riders at her last review or roll in this stage, or else on the grid. */
  lastSeen: LastSeen[];
  /** The text of each alert in this stage that a plan has failed. */
  failuresTold: string[];
  /** Whether the round waits for the manager to review her orders. */
  reviewing: boolean;
  /** Whether the manager has changed her wish list during her present pick, and so is there to make it. */
  picking: boolean;
  /** Whether there has been a note since she last reviewed or moved, though a new stage may have cleared it. */
  hasUnreadNotes: boolean;
}

export interface State extends Stages<Course>, Omit<StateView, "stages" | "pool" | "plan" | "picture"> {
  /** The order in which teams take turns on this stage's grid. */
  placing: number[];
  /** Each seat's orders and wishes, which only that seat may see. */
  managers: Manager[];
}

export function initial({ stages, format }: Setup, seats: number): State {
  const manager: Manager = {
    orders: [],
    lastSeen: [],
    failuresTold: [],
    rideOn: false,
    alerts: [],
    notes: [],
    wishes: [],
    placing: "ask",
    resting: null,
    reviewing: false,
    picking: false,
    hasUnreadNotes: false,
  };
  return {
    phase: "waiting",
    format,
    ...beginStages(stages, seats),
    round: 0,
    course: must(stages[0], "a course"),
    weather: [],
    order: [],
    placing: [],
    riders: [],
    toMove: [],
    rolled: null,
    awards: [],
    stagePoints: [],
    bonuses: Array<number>(seats).fill(0),
    raceRankings: [],
    jerseys: { yellow: null, lightBlue: null, green: null, polkaDot: null },
    decided: false,
    managers: Array<Manager>(seats).fill(manager),
  };
}

export const managerOf = (state: State, seat: number): Manager => must(state.managers[seat], `seat ${seat}`);

export function ordersOf(state: State, rider: { id: string; seat: number }): Orders {
  return must(
    managerOf(state, rider.seat).orders.find((orders) => orders.rider === rider.id),
    `orders for ${rider.id}`,
  );
}

export const isClassic = (state: State): boolean => !isTour(state);

/** A season's squad has one rider more than the team that starts. */
export const squadSize = ({ format }: State): number => format.riders + (format.season ? 1 : 0);
