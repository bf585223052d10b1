import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Orders } from "../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { QuickChance } from "../../../engine/bots/quick-chance.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Sample } from "../../../engine/coach/coach.ts";
import { teamOf } from "../../common/riders.ts";
import { ImaginedStage } from "../bots/imagined-stage.ts";
import { diceFor, isStillContested, rideAsSteady } from "../bots/rollout.ts";
import { destinationUnder } from "../rules/aims.ts";
import { finishRow } from "../rules/course.ts";
import { destinations } from "../rules/movement.ts";
import { effortUnder } from "../rules/orders.ts";
import type { PublicRace } from "../rules/plans/goals.ts";
import { intentOf, isOnPlan } from "../rules/plans/intent.ts";
import { plannedDestination } from "../rules/plans/space.ts";
import { isOnRoad } from "../rules/race.ts";
import { drawWeather } from "../rules/weather.ts";
import { type Measures, measureEnd, measureRound } from "./measures.ts";
import { headOf, isAskedAgain } from "./riding-on.ts";
import { pointsInStage, shareOfWin } from "./stage-win.ts";

/** A move under orders takes as long as this many more by rule of thumb. */
const ORDERED_MOVE_WORK = 3;

/** What a seat does before it rides on as `steady` would. */
export interface Tactics {
  start: StateView;
  /** Orders for the present round. A rider who has none rides as `steady` would. */
  orders?: readonly Orders[];
  /** Orders for the rounds after it, until the manager would be asked again. */
  later?: readonly Orders[];
  /** Where the rider who has rolled ends his move. */
  to?: Destination;
  /** Whether the weather is yet to be drawn. */
  drawsWeather?: boolean;
}

export function effortOn(race: PublicRace, rider: Rider, orders: Orders, team: readonly Orders[]): Effort {
  return isOnPlan(orders) && !orders.breakAway
    ? intentOf(race, rider, orders, team).effort
    : effortUnder(race, rider, orders).chosen;
}

function rideUnder(
  start: StateView,
  stage: ImaginedStage,
  rider: Rider,
  orders: Orders,
  team: readonly Orders[],
  chance: Chance,
): void {
  // Orders may name a rider who had left the road, and the imagined stage has dropped those.
  const riders = [...stage.riders, ...start.riders.filter((other) => !isOnRoad(other))];
  const race = {
    ...start,
    riders,
    toMove: stage.toMoveFrom(rider),
    awards: stage.awards,
    round: stage.round,
  };
  const effort = effortOn(race, rider, orders, team);
  const offered = destinations(race, rider, stage.rollFor(rider, effort, chance));
  const to = isOnPlan(orders)
    ? plannedDestination(race, rider, orders, team, effort, offered)
    : destinationUnder(race, rider, orders, effort, offered).chosen;
  stage.rideTo(rider, to, chance);
}

const weatherLots = new QuickChance();

function weatherFor({ start, drawsWeather }: Tactics, seed: number): StateView["weather"] {
  const drawn = drawsWeather ? drawWeather(start.course, weatherLots.reseed(seed)) : null;
  return drawn?.type === "weather-drawn" ? drawn.weather : start.weather;
}

const leadInRows = ({ riders }: ImaginedStage, seat: number): number =>
  headOf(riders.filter((rider) => rider.seat === seat)) -
  headOf(riders.filter((rider) => rider.seat !== seat));

/** Plays the stage out once. `moves` is the work done, in which a move under orders counts for more. */
export function playOut(tactics: Tactics, seat: number, seed: number): Sample & { moves: number } {
  const start = {
    ...tactics.start,
    points: pointsInStage(tactics.start),
    weather: weatherFor(tactics, seed),
  };
  const stage = new ImaginedStage(start);
  const own = teamOf(stage, seat);
  const measures: Measures = { roundsUnasked: 0 };
  let team = tactics.orders ?? [];
  let orderedMoves = 0;
  let rowsAhead: number | undefined;

  const takeTurn = (rider: Rider): void => {
    const chance = diceFor(rider, stage.round, seed);
    const orders = rider.seat === seat && team.find((each) => each.rider === rider.id);
    if (tactics.to?.rider === rider.id && stage.round === start.round)
      stage.rideTo(rider, tactics.to, chance);
    else if (orders) {
      rideUnder(start, stage, rider, orders, team, chance);
      orderedMoves++;
    } else rideAsSteady(stage, rider, chance);
  };

  do {
    const headBefore = headOf(stage.riders);
    if (team.length > 0) measures.roundsUnasked = stage.round - start.round + 1;
    stage.playRound(takeTurn);
    if (stage.round === start.round + 1) Object.assign(measures, measureRound(stage, own, tactics.to));
    if (team.length > 0) team = isAskedAgain(start, stage, seat, headBefore) ? [] : (tactics.later ?? []);
    if (headOf(stage.riders) >= finishRow(start.course)) rowsAhead ??= leadInRows(stage, seat);
  } while (isStillContested(stage));

  return {
    win: shareOfWin(start, stage, seat, rowsAhead ?? 0),
    measures: Object.assign(measures, measureEnd(start, stage, seat)),
    moves: stage.moves + ORDERED_MOVE_WORK * orderedMoves,
  };
}
