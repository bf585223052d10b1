import type { StateView } from "../../../../schema/tour/state.ts";
import { riderOf } from "../../common/riders.ts";
import { isOnRoad } from "../rules/race.ts";
import type { ImaginedStage } from "./imagined-stage.ts";

/** The cost, in points, of a rider who crashes out of a tour, and so misses its later stages too. */
const RIDER_LOST_COST = 8;
/** In a season he misses one race, and the cost is that the team cannot choose whom to rest. */
const FORCED_REST_COST = 3;
/** The points by which one race typically changes the gap between two teams. */
const SWING_IN_A_RACE = 10;

/**
 * The points to beat. With races of a season to come, a rival who trails may yet be the one to beat, so each counts
 * by how near he is to the best of them.
 */
function pointsToBeat(state: StateView, rivals: readonly number[]): number {
  const best = Math.max(...rivals);
  const racesToCome = state.stages.length - state.stage;
  if (!state.format.season || racesToCome === 0) return best;
  const swing = SWING_IN_A_RACE * Math.sqrt(racesToCome);
  const weights = rivals.map((points) => Math.exp((points - best) / swing));
  return best + swing * Math.log(weights.reduce((a, b) => a + b) / rivals.length);
}

/** A rollout scores the seat's lead in points over the best rival. Where the first across wins, it mostly scores that win. */
export function scoreOf(state: StateView, seat: number, { points, awards, riders }: ImaginedStage): number {
  const own = points[seat] ?? 0;
  const finishers = awards.filter(({ line }) => line === "finish");
  if (state.stages.length === 1 && state.format.win === "first")
    return 0.2 * own + (finishers[0] && riderOf(state, finishers[0].rider).seat === seat ? 20 : 0);
  const lost = riders.filter(
    (rider) =>
      rider.seat === seat && !isOnRoad(rider) && !finishers.some((award) => award.rider === rider.id),
  );
  const lostCost = state.format.season ? FORCED_REST_COST : RIDER_LOST_COST;
  return (
    own -
    pointsToBeat(
      state,
      points.filter((_, other) => other !== seat),
    ) -
    (state.stage < state.stages.length ? lostCost * lost.length : 0)
  );
}
