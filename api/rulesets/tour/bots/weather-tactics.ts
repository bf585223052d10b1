import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Orders } from "../../../../schema/tour/orders.ts";
import type { Heart, Rider } from "../../../../schema/tour/rider.ts";
import type { WeatherKind } from "../../../../schema/tour/weather.ts";
import { finishRow } from "../rules/course.ts";
import { type Race, riderRow } from "../rules/race.ts";
import { distanceOf, parseSpace } from "../rules/road.ts";
import { weatherAt } from "../rules/weather.ts";

// How every bot changes its riding for the weather. Null means that the weather changes nothing.

/** What a slipstream and shelter add to the worth of a space, in rows. */
export interface SpaceBonuses {
  slipstream: number;
  shelter: number;
}

/** The rows that a steady move usually covers. */
const USUAL_MOVE = 3;
/** A rider who can bear fewer rounds out of shelter than one for this many rows to go is in danger of cracking. */
const ROWS_PER_STRAIN = 4.7;
const STRAINS_SO_FAR: Readonly<Record<Heart, number>> = { green: 0, yellow: 1, red: 2 };

/** In a headwind a slipstream is worth two steps: the one that it adds, and the one that the wind would take. */
const IN_HEADWIND: SpaceBonuses = { slipstream: 1.6, shelter: 0.3 };
const IN_TAILWIND: SpaceBonuses = { slipstream: 0.8, shelter: 0 };
const SAVING_HEART: SpaceBonuses = { slipstream: 0.8, shelter: 0.6 };

/** Slipstream and hearts go by the row on which a rider ends the round, so that is the weather to ride for. */
const weatherAhead = (race: Race, rider: Rider): WeatherKind => weatherAt(race, riderRow(rider) + USUAL_MOVE);

/** The rows between a rider and the finish that can strain his heart, which is all but those in a tailwind. */
export function strainingRowsLeft(race: Race, rider: Rider): number {
  const [row, finish] = [riderRow(rider), finishRow(race.course)];
  let rows = finish - row;
  for (const { kind, from, to } of race.weather) {
    if (kind === "tailwind") rows -= Math.max(0, Math.min(to + 1, finish) - Math.max(from, row));
  }
  return rows;
}

function mayCrack(race: Race, rider: Rider): boolean {
  const strainsLeft = 3 * rider.ratings.resilience - STRAINS_SO_FAR[rider.heart];
  return rider.ratings.resilience > 0 && strainsLeft * ROWS_PER_STRAIN <= strainingRowsLeft(race, rider);
}

/** A rider stays among the wheels in a headwind until the final kilometre, and needs no shelter in a tailwind. */
export function aimInWeather(race: Race, rider: Rider): Orders["aim"] | null {
  const weather = weatherAhead(race, rider);
  if (weather === "tailwind") return "far";
  return weather === "headwind" && race.course.terrain[riderRow(rider)] !== "final" ? "shelter" : null;
}

/**
 * A heart does not recover in the heat, and a crosswind has fewer slipstreams to rest it in. In both, a rider who may
 * crack saves his heart whatever its colour.
 */
export function bonusesInWeather(race: Race, rider: Rider): SpaceBonuses | null {
  switch (weatherAhead(race, rider)) {
    case "headwind":
      return IN_HEADWIND;
    case "tailwind":
      return IN_TAILWIND;
    case "heat":
    case "crosswind":
      return mayCrack(race, rider) ? SAVING_HEART : null;
    case "fair":
    case "rain":
      return null;
  }
}

/** The best space that needs no barge. Points and the finish come before anything that the next round would bring. */
export function bestSpace(offered: readonly Destination[], bonuses: SpaceBonuses): Destination {
  const safe = offered.filter(({ barges }) => barges === 0);
  const scoring = safe.filter(({ points, finishes }) => points > 0 || finishes);
  const worth = ({ space, slipstream, sheltered, points, finishes }: Destination): number =>
    distanceOf(parseSpace(space)) +
    points +
    (slipstream && !finishes ? bonuses.slipstream : 0) +
    (sheltered && !finishes ? bonuses.shelter : 0);
  return (scoring.length > 0 ? scoring : safe).reduce((best, next) =>
    worth(next) > worth(best) ? next : best,
  );
}
