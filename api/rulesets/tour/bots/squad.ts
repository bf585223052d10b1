import type { RiderCard } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { guessCourse } from "../../common/course-names.ts";
import { COURSES } from "../rules/course.ts";
import { raceWorth, tiredRatings } from "../rules/season.ts";

/** A squad's best riders start up to about this many races in a row. */
const LONGEST_RUN = 5;

/** A rider's worth on each of a season's courses, both fresh and tired. */
function seasonWorth(state: StateView, { printed }: RiderCard): number {
  const courses = state.stages.map(({ name }) => guessCourse(name, state.course, COURSES));
  const ratings = Array.from({ length: Math.min(LONGEST_RUN, courses.length) }, (_, racesInARow) =>
    tiredRatings({ printed, racesInARow }),
  );
  return courses
    .flatMap((course) => ratings.map((tired) => raceWorth(tired, course)))
    .reduce((a, b) => a + b);
}

/** The pick for a season's squad. A player whose time has run out gets the first free rider on her wish list. */
export function pickForSeason(state: StateView, offered: readonly RiderCard[]): RiderCard {
  const wished = offered.find(({ id }) => state.plan?.wishes.includes(id));
  if (wished) return wished;
  return offered
    .map((card) => ({ card, worth: seasonWorth(state, card) }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).card;
}
