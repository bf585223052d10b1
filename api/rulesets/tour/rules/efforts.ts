import type { Event } from "../../../../schema/tour/events.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import type { Chance } from "../../../engine/chance.ts";
import { finishRow } from "./course.ts";
import { BLACK, roll, WHITE } from "./dice.ts";
import { hasCracked, type Race, riderRow } from "./race.ts";
import { pointsLeft } from "./scoring.ts";
import { weatherAt } from "./weather.ts";

const HIGHEST_WHITE = Math.max(...WHITE);

/** The rating that a break-away would spend where a rider stands; null where nobody can break away. */
export function breakRating(race: Race, rider: Rider): "power" | "mountain" | null {
  const terrain = race.course.terrain[riderRow(rider)];
  if (terrain === "flat") return "power";
  return terrain === "uphill" ? "mountain" : null;
}

/** The row of the line that a rider is in range of and has not sprinted for, if any. A slipstream adds no range. */
export function lineInRange(race: Race, rider: Rider): number | null {
  const row = riderRow(rider);
  const final = race.course.terrain[row] === "final";
  const line = final ? finishRow(race.course) : race.course.rows.indexOf("S", row + 1);
  if (line < 0 || line === rider.sprintedFor) return null;
  const inRange = line - row <= HIGHEST_WHITE + rider.ratings.sprint;
  return final || (inRange && pointsLeft(race, line).length > 0) ? line : null;
}

export function ratingSpent(
  race: Race,
  rider: Rider,
  effort: Effort,
): "sprint" | "power" | "mountain" | null {
  if (effort === "break") return breakRating(race, rider);
  return effort === "sprint" && lineInRange(race, rider) !== null ? "sprint" : null;
}

export function mayDeclare(race: Race, rider: Rider, effort: Effort): boolean {
  if (effort === "steady") return true;
  const rating = ratingSpent(race, rider, effort);
  return rating !== null && rider.ratings[rating] > 0 && !hasCracked(rider);
}

export const dieFor = (effort: Effort): readonly number[] => (effort === "break" ? BLACK : WHITE);

/** The most steps that a roll lets a rider take. A headwind costs one to a rider who starts in it with no slipstream. */
export function allowanceFor(
  race: Pick<Race, "weather">,
  rider: Rider,
  effort: Effort,
  rolled: number,
): number {
  const sprint = effort === "sprint" ? rider.ratings.sprint : 0;
  const wind = rider.slipstream ? 1 : weatherAt(race, riderRow(rider)) === "headwind" ? -1 : 0;
  return Math.max(1, rolled + sprint + wind - Number(hasCracked(rider)));
}

/** Pays for an effort and rolls its die. */
export function declare(race: Race, rider: Rider, effort: Effort, chance: Chance): Event {
  const spent = ratingSpent(race, rider, effort);
  const rolled = roll(dieFor(effort), chance);
  return {
    type: "rider-rolled",
    rider: rider.id,
    effort,
    roll: rolled,
    allowance: allowanceFor(race, rider, effort, rolled),
    ratings: spent ? { ...rider.ratings, [spent]: rider.ratings[spent] - 1 } : rider.ratings,
    sprintedFor: effort === "sprint" ? lineInRange(race, rider) : null,
  };
}
