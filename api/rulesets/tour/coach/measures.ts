import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { teamOf } from "../../common/riders.ts";
import type { ImaginedStage } from "../bots/imagined-stage.ts";
import { finishRow } from "../rules/course.ts";
import { hasCracked, isOnRoad, spotOf } from "../rules/race.ts";
import { distanceOf } from "../rules/road.ts";

/** The ratings that an effort spends. */
const SPENT = ["power", "mountain", "sprint"] as const;
/** What is measured of each of the seat's riders as the present round ends. */
const OF_THE_ROUND = ["distance", "slipstream", "sheltered", "crashes", ...SPENT] as const;

export type RiderMeasure = (typeof OF_THE_ROUND)[number] | "cracks" | "scores" | "wins";

/**
 * A rider's measure has his number in its name, as in "cracks 2", and the team's points at a line have its row, as in
 * "line 30". The others are `points`, `rivalPoints` for the best rival's, and `roundsUnasked`.
 */
export type Measures = Record<string, number>;

export const isOfTheRound = (measure: string): boolean =>
  OF_THE_ROUND.some((kind) => measure.startsWith(kind));

export function measureRound(stage: ImaginedStage, seat: number, to: Destination | undefined): Measures {
  const measures: Measures = {};
  for (const rider of teamOf(stage, seat)) {
    const { id, number, furthestRow, ratings, down } = rider;
    const hasFinished = furthestRow >= finishRow(stage.course);
    const hasFallen = down > 0 || !(isOnRoad(rider) || hasFinished);
    measures[`distance ${number}`] = isOnRoad(rider) ? distanceOf(spotOf(rider)) : furthestRow;
    // A chosen space has an exact risk, which a few rollouts would only blur.
    measures[`crashes ${number}`] = to?.rider === id ? to.crashChance : Number(hasFallen);
    // These mean nothing beyond the finish, and a difference that is not a number is never told.
    measures[`slipstream ${number}`] = hasFinished ? Number.NaN : Number(rider.slipstream);
    measures[`sheltered ${number}`] = hasFinished ? Number.NaN : Number(stage.isSheltered(rider));
    for (const rating of SPENT) measures[`${rating} ${number}`] = hasFinished ? Number.NaN : ratings[rating];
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
