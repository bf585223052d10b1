import type { Orders } from "../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import type { Bot } from "../../../engine/bots/bot.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf, teamOf } from "../../common/riders.ts";
import { destinationUnder } from "../rules/aims.ts";
import { finishRow } from "../rules/course.ts";
import { breakRating, lineInRange, mayDeclare } from "../rules/efforts.ts";
import { isOnRoad, type Race, riderRow } from "../rules/race.ts";
import type { TourTypes } from "../rules/ruleset.ts";
import { pointsLeft } from "../rules/scoring.ts";
import { pickForSeason } from "./squad.ts";
import { aimInWeather, bestSpace, bonusesInWeather, strainingRowsLeft } from "./weather-tactics.ts";

// Moves and distances are in rows.
const STEADY_MOVE = 3.3;
const BREAK_MOVE = 6;
/** A line this near is worth racing for. */
const LINE_NEAR = 12;
/** A rival further ahead than this will be over the line first. */
const OUT_OF_REACH = 4;

/** A lone rider loses 1 resilience in three rounds, and one in a bunch finds some shelter on the way. */
const ROUNDS_PER_RESILIENCE = 4;

/** Whether a line has a paying place left once the riders who are out of this rider's reach have taken theirs. */
function inContention(race: Race, rider: Rider, line: number): boolean {
  const lastRowInReach = riderRow(rider) + OUT_OF_REACH;
  const ridersOutOfReach = race.riders.filter(
    (other) => isOnRoad(other) && other.furthestRow < line && riderRow(other) > lastRowInReach,
  );
  return pointsLeft(race, line).length > ridersOutOfReach.length;
}

function racingForLine(race: Race, rider: Rider): boolean {
  for (let row = rider.furthestRow + 1; row <= rider.furthestRow + LINE_NEAR; row++) {
    if (pointsLeft(race, row).length > 0 && inContention(race, rider, row)) return true;
  }
  return false;
}

/** The steady bot sprints for points that it can win, breaks away for a line, and spends what the road would soon waste. */
export function effortFor(race: Race, rider: Rider): Effort {
  const line = lineInRange(race, rider);
  const worthSprinting =
    line !== null && (line === finishRow(race.course) || inContention(race, rider, line));
  if (worthSprinting && mayDeclare(race, rider, "sprint")) return "sprint";
  const rating = breakRating(race, rider);
  if (rating === null || !mayDeclare(race, rider, "break")) return "steady";
  const { terrain } = race.course;
  const row = riderRow(rider);
  let usableRows = 0;
  for (let ahead = row; ahead < terrain.length; ahead++) if (terrain[ahead] === terrain[row]) usableRows++;
  return racingForLine(race, rider) || usableRows <= (rider.ratings[rating] + 0.5) * BREAK_MOVE
    ? "break"
    : "steady";
}

/** A rider on a red heart shelters, unless he can spare the resilience: for a line, or all the way home. */
export function aimFor(race: Race, rider: Rider): Orders["aim"] {
  const forWeather = aimInWeather(race, rider);
  if (forWeather) return forWeather;
  if (rider.heart !== "red") return "far";
  const spare = rider.ratings.resilience - 1;
  const roundsToGo = strainingRowsLeft(race, rider) / STEADY_MOVE;
  return spare * ROUNDS_PER_RESILIENCE >= roundsToGo || (spare > 0 && racingForLine(race, rider))
    ? "far"
    : "shelter";
}

/** The steady bot drafts the best rider for the course, starts as far forward as it can, and never barges. */
export const steady: Bot<TourTypes> = {
  act({ seat, state, question }) {
    if (question.kind !== "review") return [];
    const upright = teamOf(state, seat).filter((rider) => isOnRoad(rider) && rider.down === 0);
    return upright.flatMap((rider) =>
      [effortFor(state, rider), aimFor(state, rider)].map((order) => `${rider.number}-${order}`),
    );
  },

  choose({ state, question }) {
    if (question.kind === "pick" && state.format.season)
      return pickForSeason(
        state,
        question.choices.map(({ data }) => data.card),
      ).id;
    if (question.kind !== "effort" && question.kind !== "move")
      return must(question.choices[0], "a choice").id;
    const rider = riderOf(state, state.toMove[0]);
    if (question.kind === "effort") return effortFor(state, rider);
    const offered = question.choices.map(({ data }) => data);
    const bonuses = bonusesInWeather(state, rider);
    if (bonuses) return bestSpace(offered, bonuses).space;
    const orders = { aim: aimFor(state, rider), target: null, barges: 0 };
    return destinationUnder(state, rider, orders, must(state.rolled, "a roll").effort, offered).chosen.space;
  },
};
