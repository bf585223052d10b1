import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Event, WhiteFace } from "../../../../schema/tour/events.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import type { Chance } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import { finishRow } from "./course.ts";
import { CRASH_TABLE, crashChance, isCrash, restingPlace } from "./crash.ts";
import { roll, WHITE_FACES } from "./dice.ts";
import { loseResilience } from "./hearts.ts";
import { pathOf, routesFrom } from "./paths.ts";
import { occupiedSpots, type Race, riderRow, spotOf, uprightSpots } from "./race.ts";
import { byRoadOrder, makeSpace, parseSpace, rowOf, type Spot } from "./road.ts";
import { awardsFor } from "./scoring.ts";
import { hasSlipstream, isSheltered } from "./shelter.ts";
import { weatherAt } from "./weather.ts";

type Barges = { space: string; face: WhiteFace }[];

/** Lists where a move can end and what each space brings: the safest first, and then the furthest. */
export function destinations(race: Race, rider: Rider, allowance: number): Destination[] {
  const upright = uprightSpots(race);
  return routesFrom(spotOf(rider), allowance, occupiedSpots(race))
    .sort((a, b) => a.barges - b.barges || byRoadOrder(a.to, b.to))
    .map(({ to, steps, barges }) => ({
      type: "move",
      rider: rider.id,
      space: makeSpace(to),
      steps,
      barges,
      crashChance: Math.round(crashChance(barges, weatherAt(race, riderRow(rider))) * 1000) / 1000,
      slipstream: hasSlipstream(upright, to, weatherAt(race, rowOf(to))),
      sheltered: isSheltered(upright, to),
      points: awardsFor(race, rider, rowOf(to)).reduce((sum, award) => sum + award.points, 0),
      finishes: rowOf(to) >= finishRow(race.course),
    }));
}

function crossings(race: Race, rider: Rider, end: Spot): Event[] {
  return awardsFor(race, rider, rowOf(end)).map((award) => ({ type: "line-crossed", ...award }));
}

function crash(race: Race, rider: Rider, at: Spot, barges: Barges, chance: Chance): Event[] {
  const face = roll(WHITE_FACES, chance);
  const fall = CRASH_TABLE[face];
  const { resilience } = rider.ratings;
  const crashed = { type: "rider-crashed", rider: rider.id, barges, face } as const;
  if (!fall) return [{ ...crashed, lies: null, misses: 0, resilience }];
  const lies = restingPlace(at, spotOf(rider), occupiedSpots(race));
  return [
    {
      ...crashed,
      lies: makeSpace(lies),
      misses: fall.misses,
      resilience: fall.hurt ? loseResilience(resilience) : resilience,
    },
    ...crossings(race, rider, lies),
  ];
}

/** Rides to a destination, with a roll for each rider in the way. */
export function ride(race: Race, rider: Rider, { space, steps }: Destination, chance: Chance): Event[] {
  const [from, to] = [spotOf(rider), parseSpace(space)];
  const occupied = occupiedSpots(race);
  const route = routesFrom(from, steps, occupied).find((found) => found.to === to);
  const path = pathOf(from, must(route, "a route to a destination"));
  const barges: Barges = [];
  for (const spot of path.filter((step) => occupied.has(step))) {
    const face = roll(WHITE_FACES, chance);
    barges.push({ space: makeSpace(spot), face });
    if (isCrash(face, weatherAt(race, rowOf(from)))) return crash(race, rider, spot, barges, chance);
  }
  return [
    { type: "rider-moved", rider: rider.id, to: space, path: path.map(makeSpace), barges },
    ...crossings(race, rider, to),
  ];
}
