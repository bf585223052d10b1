import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { deriveSeed, QuickChance } from "../../../engine/bots/quick-chance.ts";
import type { Chance } from "../../../engine/chance.ts";
import { finishRow } from "../rules/course.ts";
import { breakRating, mayDeclare } from "../rules/efforts.ts";
import { isOnRoad, type Race, riderRow } from "../rules/race.ts";
import { pointsLeft } from "../rules/scoring.ts";
import { ImaginedStage, type RoundPlan } from "./imagined-stage.ts";
import { aimFor, effortFor } from "./steady.ts";
import { bonusesInWeather, strainingRowsLeft } from "./weather-tactics.ts";

/** The champion's riders break away for a line that is within this many rows. */
const BREAK_WITHIN = 48;
const ROWS_A_ROUND = 3.6;
/** The rounds that the champion expects a point of resilience to last. */
const ROUNDS_PER_RESILIENCE = 8;

/** What a slipstream and shelter add to the worth of a space, in rows, for each kind of imagined rider. */
const BONUSES = {
  own: { slipstream: 0.8, shelter: 0.05 },
  ownTired: { slipstream: 0.8, shelter: 0.8 },
  rival: { slipstream: 0.4, shelter: 0.05 },
  rivalSheltering: { slipstream: 1.1, shelter: 9 },
};

/** The champion's usual effort: a sprint whenever it may, since that is ground gained, and an early break for a line. */
export function eagerEffort(race: Race, rider: Rider): Effort {
  if (mayDeclare(race, rider, "sprint")) return "sprint";
  if (!mayDeclare(race, rider, "break")) return "steady";
  const row = riderRow(rider);
  const line = race.course.rows.indexOf(breakRating(race, rider) === "mountain" ? "M" : "S", row + 1);
  return line >= 0 && line - row <= BREAK_WITHIN ? "break" : effortFor(race, rider);
}

/** Whether a rider would crack before the finish if he rode the rest of the way in the wind. */
export function isTired(race: Race, rider: Rider): boolean {
  const roundsToGo = strainingRowsLeft(race, rider) / ROWS_A_ROUND;
  return rider.heart !== "green" && (rider.ratings.resilience - 1) * ROUNDS_PER_RESILIENCE < roundsToGo;
}

function rideAsChampion(stage: ImaginedStage, rider: Rider, chance: Chance): void {
  const allowance = stage.rollFor(rider, eagerEffort(stage, rider), chance);
  const { slipstream, shelter } =
    bonusesInWeather(stage, rider) ?? (isTired(stage, rider) ? BONUSES.ownTired : BONUSES.own);
  stage.moveToBestSpace(rider, allowance, slipstream, shelter);
}

export function rideAsSteady(stage: ImaginedStage, rider: Rider, chance: Chance): void {
  const effort = effortFor(stage, rider);
  const shelters = effort === "steady" && aimFor(stage, rider) === "shelter";
  const { slipstream, shelter } = shelters ? BONUSES.rivalSheltering : BONUSES.rival;
  stage.moveToBestSpace(rider, stage.rollFor(rider, effort, chance), slipstream, shelter);
}

const dice = new QuickChance();

/** A rider's dice depend only on who he is and on the round, so every plan meets the same ones. */
export const diceFor = (rider: Rider, round: number, seed: number): Chance =>
  dice.reseed(deriveSeed(seed, round * 64 + rider.seat * 8 + rider.number));

export const isStillContested = (race: Race): boolean =>
  pointsLeft(race, finishRow(race.course)).length > 0 && race.riders.some(isOnRoad);

/**
 * Plays a stage out until the finish has no points left, and gives the stage as it is then.
 * `plans`, by rider, hold for the present round. Otherwise every rider follows a rule of thumb.
 */
export function rollOut(
  state: StateView,
  seat: number,
  plans: ReadonlyMap<string, RoundPlan>,
  seed: number,
): ImaginedStage {
  const stage = new ImaginedStage(state);
  const takeTurn = (rider: Rider): void => {
    const chance = diceFor(rider, stage.round, seed);
    const plan = stage.round === state.round ? plans.get(rider.id) : undefined;
    if (plan) stage.ridePlan(rider, plan, chance);
    else if (rider.seat === seat) rideAsChampion(stage, rider, chance);
    else rideAsSteady(stage, rider, chance);
  };
  while (isStillContested(stage)) stage.playRound(takeTurn);
  return stage;
}
