import type { Rider } from "../../../../../schema/tour/rider.ts";
import type { Award } from "../../../../../schema/tour/state.ts";
import { counted, listOf, ordinal } from "../../../../../schema/words.ts";
import { hasCracked, isOnRoad, type Race, riderRow } from "../race.ts";
import { parseSpace, rowOf } from "../road.ts";
import type { LastSeen } from "../state.ts";

const times = (count: number): string => ["once", "twice"][count - 1] ?? `${count} times`;

function ground(race: Race, rider: Rider, from: number): string | null {
  if (!isOnRoad(rider) || riderRow(rider) <= from) return null;
  const row = riderRow(rider);
  const rode = `Rode ${counted(row - from, "row")} to row ${row}`;
  if (race.riders.some(({ status }) => status === "finished")) return `${rode}.`;
  const front = Math.max(...race.riders.filter(isOnRoad).map(riderRow));
  const place = front > row ? `${counted(front - row, "row")} off the front` : "at the front";
  return `${rode}, ${place}.`;
}

function efforts({ ratings }: Rider, { ratings: before }: LastSeen): string | null {
  const breaks = before.power + before.mountain - ratings.power - ratings.mountain;
  const sprints = before.sprint - ratings.sprint;
  if (breaks > 0)
    return `Broke away ${times(breaks)}${sprints > 0 ? ` and sprinted ${times(sprints)}` : ""}.`;
  return sprints > 0 ? `Sprinted ${times(sprints)}.` : null;
}

function points(awards: readonly Award[]): string | null {
  const total = awards.reduce((sum, award) => sum + award.points, 0);
  const places = awards.map(
    ({ place, line, row }) => `${ordinal(place)} at the ${line}${line === "finish" ? "" : ` (row ${row})`}`,
  );
  if (total > 0) return `Won ${counted(total, "point")}: ${listOf(places)}.`;
  return places.length > 0 ? `Was ${listOf(places)}.` : null;
}

function condition(rider: Rider, seen: LastSeen): string | null {
  const { resilience } = rider.ratings;
  const lost = seen.ratings.resilience - resilience;
  if (lost > 0)
    return `Lost ${lost} resilience, and ${hasCracked(rider) ? "cracked" : `has ${resilience} left`}.`;
  return rider.heart !== seen.heart && isOnRoad(rider)
    ? `His heart went from ${seen.heart} to ${rider.heart}.`
    : null;
}

function mishap({ status }: Rider, seen: LastSeen): string | null {
  if (status === "crashed-out") return "Crashed out.";
  if (status === "retired") return "Retired.";
  return seen.falls > 0 ? `Crashed ${times(seen.falls)}.` : null;
}

/** Sums up what a rider has done since his manager last saw him, however many rounds that is. */
export function doneSince(race: Race, rider: Rider, seen: LastSeen | undefined): string[] {
  if (!seen?.space) return [];
  return [
    ground(race, rider, rowOf(parseSpace(seen.space))),
    efforts(rider, seen),
    points(race.awards.filter((award) => award.rider === rider.id && award.row > seen.furthestRow)),
    mishap(rider, seen),
    condition(rider, seen),
  ].filter((sentence) => sentence !== null);
}
