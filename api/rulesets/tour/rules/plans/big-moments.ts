import type { Alert, Orders } from "../../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../../schema/tour/rider.ts";
import { teamOf } from "../../../common/riders.ts";
import { alertAbout, moveThisRound } from "../alerts.ts";
import { DEFAULT_PLAN } from "../orders.ts";
import { isOnRoad, type Race } from "../race.ts";
import { parseSpace, rowOf } from "../road.ts";
import { managerOf, ordersOf, type State } from "../state.ts";
import { failureOf } from "./failures.ts";
import { wantedLines } from "./goals.ts";
import { leaderOf } from "./helping.ts";
import { isOnPlan } from "./intent.ts";
import { isInReach, type Line, nameOfLine } from "./lines.ts";

// When a manager who rides on is asked, in a game with plans. A run-in and the finale go by the head of the race, so
// they come in the same round for the whole table.

/** No move is longer than this many rows, so the leaders cannot be over a line before its run-in has been called. */
export const RUN_IN = 10;
/** The finale starts this many rows before the final kilometre, while there is still time to break away. */
export const FINALE = 8;

function rowBeforeRound(race: Race, rider: Rider): number {
  const move = moveThisRound(race, rider);
  return move ? rowOf(parseSpace(move.from)) : rider.furthestRow;
}

/** Whether a line matters to a rider: his orders have him race for it, and he can still score there. */
function linesThatMatter(state: State, rider: Rider, { plan, aim }: Orders): Line[] {
  const holdsBack = plan ? leaderOf(state, rider, plan) !== null : aim === "sit" || aim === "lead";
  if (holdsBack) return [];
  return wantedLines(state, rider, plan ?? DEFAULT_PLAN).filter(
    (line) => line.kind !== "finish" && isInReach(state, rider, line),
  );
}

/** She is told of each failure once in a stage. */
function newFailures(state: State, seat: number, riding: readonly Rider[]): Alert[] {
  const { failuresTold } = managerOf(state, seat);
  return riding
    .flatMap((rider) => {
      const orders = ordersOf(state, rider);
      const failure = isOnPlan(orders) ? failureOf(state, rider, orders) : null;
      return failure ? alertAbout(rider, "plan-failed", failure) : [];
    })
    .filter(({ text }) => !failuresTold.includes(text));
}

/** Lists what the round just ridden has brought that is worth a decision. */
export function bigMomentsFor(state: State, seat: number): Alert[] {
  const team = teamOf(state, seat);
  const riding = team.filter(isOnRoad).sort((a, b) => b.furthestRow - a.furthestRow);
  const racers = state.riders.filter((rider) => isOnRoad(rider) || rider.status === "finished");
  const head = Math.max(...racers.map(({ furthestRow }) => furthestRow));
  const headBefore = Math.max(...racers.map((rider) => rowBeforeRound(state, rider)));
  const hasJustReached = (row: number): boolean => headBefore < row && row <= head;

  const runIns = new Map<number, Alert>();
  for (const rider of riding) {
    for (const line of linesThatMatter(state, rider, ordersOf(state, rider))) {
      if (runIns.has(line.row) || !hasJustReached(line.row - RUN_IN)) continue;
      runIns.set(line.row, alertAbout(rider, "line", `is on the run-in to ${nameOfLine(line)}`));
    }
  }
  const finalKilometre = state.course.terrain.indexOf("final");
  const finale = riding
    .slice(0, hasJustReached(finalKilometre - FINALE) ? 1 : 0)
    .map((rider) =>
      alertAbout(
        rider,
        "finale",
        `leads your team into the finale. The final kilometre starts at row ${finalKilometre}`,
      ),
    );
  // Once the leaders are in the final kilometre, it is too late for a new plan.
  const failures = head < finalKilometre || state.round === 0 ? newFailures(state, seat, riding) : [];
  const crashes = team
    .filter((rider) => moveThisRound(state, rider)?.crashed)
    .map((rider) => alertAbout(rider, "crash", "crashed"));
  return [...crashes, ...failures, ...runIns.values(), ...finale];
}
