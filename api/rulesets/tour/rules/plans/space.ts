import type { Destination } from "../../../../../schema/tour/decisions.ts";
import type { Orders } from "../../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../../schema/tour/rider.ts";
import { distanceOf, parseSpace, rowOf } from "../road.ts";
import { weatherAt } from "../weather.ts";
import type { PublicRace } from "./goals.ts";
import { leaderOf, towScore } from "./helping.ts";
import { leadersEffort, type Planned } from "./intent.ts";
import { costOfTiring } from "./stamina.ts";

// Where a plan ends a move. Everything is weighed in rows.

type Score = (option: Destination) => number;

const POINT = 2;
const FINISHING = 100;
/** A slipstream is worth nearly the step that it adds, and in a headwind the step that it saves too. */
const SLIPSTREAM = 0.8;
/** Shelter only breaks a tie, until he is in danger of cracking. */
const SHELTER = 0.05;
const CRASH = 9;

function ownScore(race: PublicRace, rider: Rider): Score {
  return ({ space, slipstream, sheltered, finishes }) => {
    const spot = parseSpace(space);
    if (finishes) return distanceOf(spot);
    const stepsGained = slipstream ? (weatherAt(race, rowOf(spot)) === "headwind" ? 2 : 1) : 0;
    const rest = (sheltered ? SHELTER : 0) - costOfTiring(race, rider, rowOf(spot), sheltered);
    return distanceOf(spot) + SLIPSTREAM * stepsGained + rest;
  };
}

/** A helper does not waste an effort that his leader is not matching. */
function helperScore(
  race: PublicRace,
  rider: Rider,
  { plan }: Planned,
  team: readonly Orders[],
  effort: Effort,
): Score | null {
  const leader = leaderOf(race, rider, plan);
  if (!leader) return null;
  const leaderEffort = leadersEffort(race, leader, team);
  if (effort !== "steady" && leaderEffort === "steady") return null;
  const score = towScore(race, rider, leader, leaderEffort);
  return ({ space }) => score(parseSpace(space));
}

/** On any plan a rider takes points that are in reach, and barges only within his manager's limit. */
export function plannedDestination(
  race: PublicRace,
  rider: Rider,
  orders: Planned,
  team: readonly Orders[],
  effort: Effort,
  offered: readonly Destination[],
): Destination {
  const place = helperScore(race, rider, orders, team, effort) ?? ownScore(race, rider);
  return offered
    .filter(({ barges }) => barges <= orders.barges)
    .map((option) => ({
      option,
      score:
        place(option) +
        POINT * option.points +
        (option.finishes ? FINISHING : 0) -
        CRASH * option.crashChance,
    }))
    .reduce((best, next) => (next.score > best.score ? next : best)).option;
}
