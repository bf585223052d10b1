import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Note, Orders } from "../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import { riderOf } from "../../common/riders.ts";
import { allowanceFor } from "./efforts.ts";
import type { OrderOutcome } from "./orders.ts";
import { routesFrom } from "./paths.ts";
import { isOnRoad, occupiedSpots, type Race, spotOf } from "./race.ts";
import { surnameOf } from "./riders.ts";
import { distanceOf, parseSpace, rowOf, type Spot, stepsFrom } from "./road.ts";
import { towingSpot } from "./shelter.ts";
import { weatherAt } from "./weather.ts";

type Score = (option: Destination) => number;

/** A barge has to gain more than this many rows to be worth its risk. */
const BARGE_COST = 1;
/** The white die's middle roll, which a lead-out counts on. */
const USUAL_ROLL = 3;

const endOf = (option: Destination): Spot => parseSpace(option.space);

// Scores are in rows. A slipstream is worth the step that it adds; shelter only breaks a tie.
const farScore: Score = (option) =>
  distanceOf(endOf(option)) + (option.slipstream ? 0.4 : 0) + (option.sheltered ? 0.05 : 0);
const slipstreamScore: Score = (option) => distanceOf(endOf(option)) + (option.slipstream ? 1.1 : 0);
const sitUpScore: Score = (option) => -distanceOf(endOf(option)) + (option.sheltered ? 0.6 : 0);

function best(options: readonly Destination[], score: Score): Destination {
  const netScore: Score = (option) => score(option) - BARGE_COST * option.barges;
  return options.reduce((leader, next) => (netScore(next) > netScore(leader) ? next : leader));
}

/** Tries the tests in order, and gives the best option that passes the earliest one; null if no option passes any. */
function bestOfFirstMatch(
  options: readonly Destination[],
  ...tests: ((option: Destination) => boolean)[]
): Destination | null {
  const passing = tests.map((test) => options.filter(test)).find((passed) => passed.length > 0);
  return passing ? best(passing, slipstreamScore) : null;
}

function fallBack(chosen: Destination, cause: Note["cause"], text: string): OrderOutcome<Destination> {
  return { chosen, deviation: { cause, text } };
}

/** Keeps the options within a rider's limit on barges, except those where barging gains neither points nor ground. */
function worthTheRisk(offered: readonly Destination[], limit: number): Destination[] {
  const safe = best(
    offered.filter(({ barges }) => barges === 0),
    farScore,
  );
  const gains = (option: Destination): boolean =>
    option.points > safe.points ||
    distanceOf(endOf(option)) - distanceOf(endOf(safe)) > BARGE_COST * option.barges;
  return offered.filter((option) => option.barges === 0 || (option.barges <= limit && gains(option)));
}

function findShelter(options: readonly Destination[]): OrderOutcome<Destination> {
  const sheltered = bestOfFirstMatch(options, (option) => option.sheltered);
  if (sheltered) return { chosen: sheltered };
  return fallBack(best(options, farScore), "no-shelter", "found no shelter, so he rode as far as he could");
}

const slipstreamSource = (race: Race, spot: Spot): Spot | null =>
  towingSpot(spot, weatherAt(race, rowOf(spot)));

function follow(race: Race, options: readonly Destination[], target: Rider): OrderOutcome<Destination> {
  const [name, wheel] = [surnameOf(target), spotOf(target)];
  const onWheel = bestOfFirstMatch(
    options,
    (option) => slipstreamSource(race, endOf(option)) === wheel,
    (option) => stepsFrom(endOf(option)).includes(wheel),
  );
  if (onWheel) return { chosen: onWheel };
  const trailing = options.filter((option) => distanceOf(endOf(option)) < distanceOf(wheel));
  if (trailing.length === 0) {
    return fallBack(
      findShelter(options).chosen,
      "target-behind",
      `was ahead of ${name}, so he looked for shelter`,
    );
  }
  return fallBack(
    best(trailing, farScore),
    "target-out-of-reach",
    `could not reach ${name}'s wheel, so he rode as near as he could`,
  );
}

/** A lead-out ends just ahead of the team-mate, or of where a usual roll would take a team-mate who has yet to move. */
function leadOut(
  race: Race,
  rider: Rider,
  options: readonly Destination[],
  mate: Rider,
): OrderOutcome<Destination> {
  const others = occupiedSpots(race);
  others.delete(spotOf(rider));
  const routes = routesFrom(spotOf(mate), allowanceFor(race, mate, "steady", USUAL_ROLL), others);
  const ends = race.toMove.includes(mate.id)
    ? routes.filter((route) => route.barges === 0).map((route) => route.to)
    : [spotOf(mate)];
  const ahead = bestOfFirstMatch(
    options,
    (option) => ends.some((end) => slipstreamSource(race, end) === endOf(option)),
    (option) => ends.some((end) => stepsFrom(end).includes(endOf(option))),
  );
  if (ahead) return { chosen: ahead };
  const name = surnameOf(mate);
  if (distanceOf(spotOf(mate)) < distanceOf(spotOf(rider))) {
    return fallBack(
      best(options, sitUpScore),
      "target-behind",
      `was too far ahead to lead out ${name}, so he sat up`,
    );
  }
  return fallBack(
    best(options, farScore),
    "target-out-of-reach",
    `could not get ahead of ${name}, so he rode as far as he could`,
  );
}

/**
 * Where a rider's orders take him. Points in reach come first, and a break-away or sprint is not wasted on
 * shelter, unless he was told to lead out or sit up.
 */
export function destinationUnder(
  race: Race,
  rider: Rider,
  { aim, target: targetId, barges }: Pick<Orders, "aim" | "target" | "barges">,
  effort: Effort,
  offered: readonly Destination[],
): OrderOutcome<Destination> {
  const options = worthTheRisk(offered, barges);
  if (aim === "sit") return { chosen: best(options, sitUpScore) };

  const target = targetId === null ? null : riderOf(race, targetId);
  const uprightTarget = target && isOnRoad(target) && target.down === 0 ? target : null;
  if (aim === "lead" && uprightTarget) return leadOut(race, rider, options, uprightTarget);

  const scoring = options.filter((option) => option.points > 0 || option.finishes);
  if (scoring.length > 0) return { chosen: best(scoring, (option) => farScore(option) + option.points) };
  if (uprightTarget) return follow(race, options, uprightTarget);

  const withoutTarget =
    aim === "far" || effort !== "steady" ? { chosen: best(options, farScore) } : findShelter(options);
  if (!target) return withoutTarget;
  const whyGone = isOnRoad(target) ? "was down" : "had left the road";
  return fallBack(
    withoutTarget.chosen,
    "target-gone",
    `rode for himself, because ${surnameOf(target)} ${whyGone}`,
  );
}
