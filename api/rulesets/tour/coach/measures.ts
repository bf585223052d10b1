import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { teamOf } from "../../common/riders.ts";
import type { ImaginedStage } from "../bots/imagined-stage.ts";
import { hasCracked } from "../rules/race.ts";

/** What is measured of each of the seat's riders: the first five as the present round ends, and the others as the stage does. */
export type RiderMeasure =
  "row" | "slipstream" | "sheltered" | "crashes" | "efforts" | "cracks" | "scores" | "wins";

/** A rider's measure is named by his number, and the team's points at a line by its row. */
export type Measures = Partial<
  Record<`${RiderMeasure} ${number}` | `line ${number}` | "points" | "rivalPoints" | "roundsUnasked", number>
> &
  Record<string, number>;

export function measureRound(
  stage: ImaginedStage,
  team: readonly Rider[],
  to: Destination | undefined,
): Measures {
  const measures: Measures = {};
  for (const rider of team) {
    const { id, number, furthestRow, ratings, space, down } = rider;
    const hasFallen = down > 0 || (space === null && furthestRow < stage.course.rows.length - 1);
    measures[`row ${number}`] = furthestRow;
    measures[`slipstream ${number}`] = Number(rider.slipstream && space !== null);
    measures[`sheltered ${number}`] = Number(stage.isSheltered(rider));
    // A chosen space has an exact risk, which a few rollouts would only blur.
    measures[`crashes ${number}`] = to?.rider === id ? to.crashChance : Number(hasFallen);
    measures[`efforts ${number}`] = ratings.power + ratings.mountain + ratings.sprint;
  }
  return measures;
}

export function measureEnd(start: StateView, stage: ImaginedStage, seat: number): Measures {
  const measures: Measures = {
    points: stage.points[seat] ?? 0,
    rivalPoints: Math.max(...stage.points.filter((_, other) => other !== seat)),
  };
  const awards = stage.awards.slice(start.awards.length);
  for (const { index } of start.course.rows.matchAll(/[SMF]/g)) measures[`line ${index}`] = 0;
  for (const rider of teamOf(stage, seat)) {
    const won = awards.filter((award) => award.rider === rider.id);
    for (const { row, points } of won) measures[`line ${row}`] = (measures[`line ${row}`] ?? 0) + points;
    measures[`cracks ${rider.number}`] = Number(hasCracked(rider));
    measures[`scores ${rider.number}`] = won.reduce((sum, { points }) => sum + points, 0);
    measures[`wins ${rider.number}`] = Number(
      won.some(({ line, place }) => line === "finish" && place === 1),
    );
  }
  return measures;
}
