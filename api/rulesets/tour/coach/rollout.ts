import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Orders } from "../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { QuickChance } from "../../../engine/bots/quick-chance.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Sample } from "../../../engine/coach/coach.ts";
import { ImaginedStage, MOVES_PER_UNIT_OF_WORK } from "../bots/imagined-stage.ts";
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

/** One imagined stage, from a choice onwards. */
export class Rollout {
  readonly #tactics: Tactics;
  readonly #seat: number;
  readonly #seed: number;
  readonly #start: StateView;
  readonly #stage: ImaginedStage;
  /** The orders that hold in the round being played. */
  #orders: readonly Orders[];
  #orderedMoves = 0;

  constructor(tactics: Tactics, seat: number, seed: number) {
    this.#tactics = tactics;
    this.#seat = seat;
    this.#seed = seed;
    this.#start = {
      ...tactics.start,
      points: pointsInStage(tactics.start),
      weather: weatherFor(tactics, seed),
    };
    this.#stage = new ImaginedStage(this.#start);
    this.#orders = tactics.orders ?? [];
  }

  get work(): number {
    return (this.#stage.moves + ORDERED_MOVE_WORK * this.#orderedMoves) / MOVES_PER_UNIT_OF_WORK;
  }

  playRound(): Measures {
    this.#stage.playRound(this.#takeTurn);
    return measureRound(this.#stage, this.#seat, this.#tactics.to);
  }

  playStage(): Sample {
    const [start, stage, seat] = [this.#start, this.#stage, this.#seat];
    let roundsUnasked = 0;
    let rowsAhead: number | undefined;
    do {
      const headBefore = headOf(stage.riders);
      stage.playRound(this.#takeTurn);
      if (this.#orders.length > 0) {
        roundsUnasked++;
        this.#orders = isAskedAgain(start, stage, seat, headBefore) ? [] : (this.#tactics.later ?? []);
      }
      if (headOf(stage.riders) >= finishRow(start.course)) rowsAhead ??= leadInRows(stage, seat);
    } while (isStillContested(stage));
    return {
      win: shareOfWin(start, stage, seat, rowsAhead ?? 0),
      measures: { ...measureEnd(start, stage, seat), roundsUnasked },
    };
  }

  readonly #takeTurn = (rider: Rider): void => {
    const [start, stage, { to }] = [this.#start, this.#stage, this.#tactics];
    const chance = diceFor(rider, stage.round, this.#seed);
    const orders = this.#orders.find((each) => each.rider === rider.id);
    if (to?.rider === rider.id && stage.round === start.round) stage.rideTo(rider, to, chance);
    else if (orders) {
      rideUnder(start, stage, rider, orders, this.#orders, chance);
      this.#orderedMoves++;
    } else rideAsSteady(stage, rider, chance);
  };
}
