import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { teamOf } from "../../common/riders.ts";
import { FINALE, RUN_IN } from "../rules/plans/big-moments.ts";
import { isOnRoad, type Race } from "../rules/race.ts";
import { lineAt } from "../rules/scoring.ts";

/** A steady move covers at most this many rows, so a head of the race that went further has broken away or sprinted. */
const STEADY_ROWS = 5;

export const headOf = (riders: readonly Rider[]): number =>
  riders.reduce((head, { furthestRow }) => Math.max(head, furthestRow), 0);

/**
 * Whether the round just imagined would end a ride-on. A rollout keeps no record of moves, so this has only the chief
 * causes: a run-in, the finale or a fall, and without plans a red heart or an attack.
 */
export function isAskedAgain(start: StateView, race: Race, seat: number, headBefore: number): boolean {
  const [head, team] = [headOf(race.riders), teamOf(race, seat).filter(isOnRoad)];
  for (let row = headBefore + 1; row <= head; row++) {
    const line = lineAt(race, row + RUN_IN);
    if (line === "sprint" || line === "summit") return true;
    if (row + FINALE === race.course.terrain.indexOf("final")) return true;
  }
  if (team.some(({ down }) => down > 0)) return true;
  return (
    !start.format.plans && (head - headBefore > STEADY_ROWS || team.some(({ heart }) => heart === "red"))
  );
}
