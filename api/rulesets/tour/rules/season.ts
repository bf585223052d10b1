import type { Course } from "../../../../schema/tour/course.ts";
import type { Decision } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Ratings, Rider } from "../../../../schema/tour/rider.ts";
import type { Weather, WeatherKind } from "../../../../schema/tour/weather.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { teamOf } from "../../common/riders.ts";
import { worthOf } from "./draft.ts";
import { surnameOf } from "./riders.ts";
import { managerOf, type State } from "./state.ts";

// A season: several Classics, before each of which every manager rests one rider of her squad.

/** A rider has 1 less resilience for each race in a row that he has started, and never less than 1. */
export const tiredRatings = ({ printed, racesInARow }: Pick<Rider, "printed" | "racesInARow">): Ratings => ({
  ...printed,
  resilience: Math.max(1, printed.resilience - racesInARow),
});

/** A rider who crashed out misses the next race, and is the one who rests. */
const injuredOf = (state: State, seat: number): Rider[] =>
  teamOf(state, seat).filter(({ status }) => status === "crashed-out");

const mustChoose = (state: State, seat: number): boolean =>
  managerOf(state, seat).resting === null && injuredOf(state, seat).length === 0;

function describeRest(rider: Rider): string {
  const lost = rider.printed.resilience - rider.ratings.resilience;
  const { sprint, mountain, power, resilience } = rider.ratings;
  const ratings = `sprint ${sprint}, mountain ${mountain}, power ${power}, resilience ${resilience}`;
  return `Rest ${surnameOf(rider)} (${rider.bib}): ${ratings}${lost > 0 ? `. A rest gives back ${lost} resilience` : ""}`;
}

/** The number of races, from the present one, that the order of the choices looks at. */
const RACES_WEIGHED = 3;
/** The share of his points that a rider loses by cracking in fair weather, for resilience 1 to 5. */
const LOST_BY_CRACKING = [0.48, 0.19, 0.07, 0.02, 0];
/** How each kind of weather scales that loss. */
const STRAIN: Partial<Record<WeatherKind, number>> = { tailwind: 0, heat: 1.3 };

/** A rough measure of what a rider scores in a race. Only the first few score, so it grows faster than his ratings. */
export function raceWorth(ratings: Ratings, course: Course, weather: Weather = []): number {
  const strains = weather.map(({ kind }) => STRAIN[kind] ?? 1);
  const strain = strains.length > 0 ? strains.reduce((a, b) => a + b) / strains.length : 1;
  const lost = strain * (LOST_BY_CRACKING[ratings.resilience - 1] ?? 0);
  return worthOf({ ...ratings, resilience: 0 }, [course]) ** 2 * (1 - lost);
}

/** Orders a squad by what the team is worth over the next races if that rider rests now, and the best ones after him. */
function restOrder(state: State, seat: number): Rider[] {
  const squad = teamOf(state, seat);
  const courses = state.stages.slice(state.stage - 1, state.stage - 1 + RACES_WEIGHED);
  // By race, by rider, and by the races that he has started in a row. Only the present race's weather is known.
  const worths = courses.map((course, race) =>
    squad.map(({ printed }) =>
      Array.from({ length: printed.resilience }, (_, racesInARow) =>
        raceWorth(tiredRatings({ printed, racesInARow }), course, race === 0 ? state.weather : []),
      ),
    ),
  );
  const worthFrom = (race: number, inARow: readonly number[], resting: number): number => {
    const now = inARow.reduce((sum, races, index) => {
      const byTiredness = worths[race]?.[index] ?? [];
      return index === resting ? sum : sum + (byTiredness[races] ?? byTiredness.at(-1) ?? 0);
    }, 0);
    if (race === courses.length - 1) return now;
    const next = inARow.map((races, index) => (index === resting ? 0 : races + 1));
    return now + Math.max(...squad.map((_, index) => worthFrom(race + 1, next, index)));
  };
  const inARow = squad.map(({ racesInARow }) => racesInARow);
  return squad
    .map((rider, index) => ({ rider, worth: worthFrom(0, inARow, index) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ rider }) => rider);
}

/** The first choice is the rider whose rest serves the team best, in this race and the next ones. */
export function askRest(state: State, seat: number): Question<Decision> | null {
  if (!mustChoose(state, seat)) return null;
  const key = `s${state.stage}-rest`;
  return {
    key,
    turn: key,
    kind: "rest",
    prompt: `Who sits out race ${state.stage}, ${state.course.name}?`,
    choices: restOrder(state, seat).map((rider) => ({
      id: `${rider.number}-rest`,
      label: describeRest(rider),
      data: {
        type: "rest",
        rider: rider.id,
        recovers: rider.printed.resilience - rider.ratings.resilience,
      },
    })),
  };
}

/** The resting riders are revealed together, once every manager has chosen. */
export function revealRests(state: State): Event[] {
  if (state.order.some((seat) => mustChoose(state, seat))) return [];
  const riders = state.managers.flatMap(
    ({ resting }, seat) => resting ?? injuredOf(state, seat).map(({ id }) => id),
  );
  return [{ type: "riders-rested", riders }];
}

/** Orders teams by points, then by races won, then by the latest race. */
export function seasonRanking({ points, raceRankings }: State): number[] {
  const wins = (seat: number): number => raceRankings.filter(([winner]) => winner === seat).length;
  return (raceRankings.at(-1) ?? []).toSorted(
    (a, b) => (points[b] ?? 0) - (points[a] ?? 0) || wins(b) - wins(a),
  );
}
