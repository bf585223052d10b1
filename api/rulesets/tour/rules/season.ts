import type { Decision } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { Ratings, Rider } from "../../../../schema/tour/rider.ts";
import type { Question } from "../../../engine/ruleset.ts";
import { teamOf } from "../../common/riders.ts";
import { worthOf } from "./draft.ts";
import { surnameOf } from "./riders.ts";
import { managerOf, type State } from "./state.ts";

// A season: several Classics, before each of which every manager rests one rider of her squad.

/** A rider has 1 less resilience for each race in a row that he has started, and never less than 1. */
export const tiredRatings = ({ printed, racesInARow }: Rider): Ratings => ({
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
  return `Rest ${surnameOf(rider)} (${rider.bib}): ${ratings}${lost > 0 ? `, and gets ${lost} back` : ""}`;
}

/** The first choice is the rider whom this race would miss least. */
export function askRest(state: State, seat: number): Question<Decision> | null {
  if (!mustChoose(state, seat)) return null;
  const worth = (rider: Rider): number => worthOf(rider.ratings, [state.course]);
  const key = `s${state.stage}-rest`;
  return {
    key,
    turn: key,
    kind: "rest",
    prompt: `Who sits out race ${state.stage}, ${state.course.name}?`,
    choices: teamOf(state, seat)
      .sort((a, b) => worth(a) - worth(b))
      .map((rider) => ({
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
