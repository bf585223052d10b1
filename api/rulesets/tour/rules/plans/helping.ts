import type { RacePlan } from "../../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../../schema/tour/rider.ts";
import { riderOf } from "../../../common/riders.ts";
import { allowanceFor, dieFor } from "../efforts.ts";
import { routesFrom } from "../paths.ts";
import { isOnRoad, occupiedSpots, type Race, riderRow, spotOf } from "../race.ts";
import { distanceOf, rowOf, type Spot } from "../road.ts";
import { towingSpot } from "../shelter.ts";
import { weatherAt } from "../weather.ts";

/** A helper who is more than this many rows behind his team-mate has lost him. */
const LOST_TOUCH = 8;

/** The team-mate whom a rider can work for now: one who is on the road, and not out of sight ahead. */
export function leaderOf(race: Race, rider: Rider, { target }: RacePlan): Rider | null {
  const mate = target === null ? null : riderOf(race, target);
  return mate && isOnRoad(mate) && riderRow(mate) - riderRow(rider) <= LOST_TOUCH ? mate : null;
}

/** Where the leader will end this round: where he is, or for each face of his die the furthest spaces that it gives. */
function likelyEnds(race: Race, helper: Rider, leader: Rider, effort: Effort): Spot[][] {
  if (!race.toMove.includes(leader.id) || leader.down > 0) return [[spotOf(leader)]];
  const others = occupiedSpots(race);
  others.delete(spotOf(helper));
  return [...new Set(dieFor(effort))].map((face) => {
    const ends = routesFrom(spotOf(leader), allowanceFor(race, leader, effort, face), others, 0).map(
      ({ to }) => to,
    );
    const furthest = Math.max(...ends.map(distanceOf));
    return ends.filter((end) => distanceOf(end) >= furthest - 1 / 2);
  });
}

/** Gives a score, in rows, for each space that a helper might end on: the nearer to towing his leader, the higher. */
export function towScore(
  race: Race,
  helper: Rider,
  leader: Rider,
  leaderEffort: Effort,
): (spot: Spot) => number {
  const endsByFace = likelyEnds(race, helper, leader, leaderEffort);
  const usualEnds = endsByFace[Math.floor(endsByFace.length / 2)] ?? [];
  const ideal = Math.max(...usualEnds.map(distanceOf)) + 1;
  const tows = (spot: Spot, end: Spot): boolean => towingSpot(end, weatherAt(race, rowOf(end))) === spot;
  return (spot) =>
    endsByFace.filter((ends) => ends.some((end) => tows(spot, end))).length -
    Math.abs(distanceOf(spot) - ideal);
}
