import type { Destination } from "../../../../schema/tour/decisions.ts";
import type { Orders } from "../../../../schema/tour/orders.ts";
import type { Effort, Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import type { Chance } from "../../../engine/chance.ts";
import { destinationUnder } from "../rules/aims.ts";
import { finishRow } from "../rules/course.ts";
import { roll } from "../rules/dice.ts";
import { allowanceFor, dieFor, lineInRange, ratingSpent } from "../rules/efforts.ts";
import { afterRound } from "../rules/hearts.ts";
import { destinations, ride } from "../rules/movement.ts";
import { routesFrom } from "../rules/paths.ts";
import { isOnRoad, occupiedSpots, type Race, riderRow, spotOf, uprightSpots } from "../rules/race.ts";
import { byRoadOrder, distanceOf, makeSpace, parseSpace, rowOf, type Spot } from "../rules/road.ts";
import { awardsFor } from "../rules/scoring.ts";
import { hasSlipstream, isSheltered } from "../rules/shelter.ts";
import { weatherAt } from "../rules/weather.ts";

export const MOVES_PER_UNIT_OF_WORK = 160;

/** What a rider does in the present round. With `to`, he has rolled already and rides to that space. */
export interface RoundPlan extends Pick<Orders, "aim" | "target" | "barges"> {
  effort: Effort;
  to?: Destination;
}

/**
 * A stage in a rollout, changed in place. Dice, routes, shelter, hearts and points are the rules' own functions.
 * The order of a round and its bookkeeping are written again here for speed, and a lockstep test holds them to the rules.
 */
export class ImaginedStage implements Race {
  readonly course: Race["course"];
  readonly weather: Race["weather"];
  readonly riders: Rider[];
  readonly awards: Race["awards"];
  readonly points: number[];
  round: number;
  /** The riders who had yet to move when the rollout began. Only plans read this, and they last for that round. */
  readonly toMove: string[];
  /** The number of riders' moves imagined so far. */
  moves = 0;
  /** The riders who move in this round, in order. */
  #movers: Rider[];
  readonly #occupied: Set<Spot>;
  readonly #upright: Set<Spot>;

  constructor(state: StateView) {
    this.course = state.course;
    this.weather = state.weather;
    this.riders = state.riders.filter(isOnRoad).map((rider) => ({ ...rider, ratings: { ...rider.ratings } }));
    this.awards = [...state.awards];
    this.points = [...state.points];
    this.round = state.round;
    this.toMove = state.toMove;
    this.#movers = state.toMove.flatMap((id) => this.riders.find((rider) => rider.id === id) ?? []);
    this.#occupied = occupiedSpots(state);
    this.#upright = uprightSpots(state);
  }

  /** Plays what is left of the round. `takeTurn` moves each rider who is not down. */
  playRound(takeTurn: (rider: Rider) => void): void {
    for (const rider of this.#movers) {
      if (rider.down === 0) takeTurn(rider);
      else if (--rider.down === 0) this.#upright.add(spotOf(rider));
    }
    this.moves += this.#movers.length;
    this.#endRound();
    this.#movers = this.riders.filter(isOnRoad).sort((a, b) => byRoadOrder(spotOf(a), spotOf(b)));
  }

  /** The ids of the riders who have yet to move in this round, from the one whose turn it is. */
  toMoveFrom(rider: Rider): string[] {
    return this.#movers.slice(this.#movers.indexOf(rider)).map(({ id }) => id);
  }

  isSheltered(rider: Rider): boolean {
    return isOnRoad(rider) && rider.down === 0 && isSheltered(this.#upright, spotOf(rider));
  }

  /** Pays for an effort, and gives the steps that its die allows. */
  rollFor(rider: Rider, effort: Effort, chance: Chance): number {
    const allowance = allowanceFor(this, rider, effort, roll(dieFor(effort), chance));
    const spent = ratingSpent(this, rider, effort);
    if (effort === "sprint") rider.sprintedFor = lineInRange(this, rider);
    if (spent) rider.ratings[spent]--;
    return allowance;
  }

  /**
   * Moves a rider, with no barging, to the space that is furthest once the two bonuses (in rows) are added, and gives
   * that space.
   */
  moveToBestSpace(rider: Rider, allowance: number, slipstreamBonus: number, shelterBonus: number): Spot {
    let [best, bestScore] = [spotOf(rider), -Infinity];
    for (const { to } of routesFrom(best, allowance, this.#occupied, 0)) {
      if (distanceOf(to) + slipstreamBonus + shelterBonus <= bestScore) continue;
      const score =
        distanceOf(to) +
        (hasSlipstream(this.#upright, to, weatherAt(this, rowOf(to))) ? slipstreamBonus : 0) +
        (isSheltered(this.#upright, to) ? shelterBonus : 0);
      if (score <= bestScore) continue;
      best = to;
      bestScore = score;
    }
    this.#endMove(rider, best);
    return best;
  }

  /** Rides a rider's turn as the rules do under orders, with any barges and crash. */
  ridePlan(rider: Rider, plan: RoundPlan, chance: Chance): void {
    const to =
      plan.to ??
      destinationUnder(
        this,
        rider,
        plan,
        plan.effort,
        destinations(this, rider, this.rollFor(rider, plan.effort, chance)),
      ).chosen;
    this.rideTo(rider, to, chance);
  }

  /** Rides to a space that has been picked, with any barges and crash. */
  rideTo(rider: Rider, to: Destination, chance: Chance): void {
    const [outcome] = to.barges > 0 ? ride(this, rider, to, chance) : [];
    if (outcome?.type === "rider-crashed") {
      rider.down = outcome.misses;
      rider.slipstream = false;
      rider.ratings.resilience = outcome.resilience;
    }
    const end = outcome?.type === "rider-crashed" ? outcome.lies : to.space;
    this.#endMove(rider, end === null ? null : parseSpace(end));
  }

  #endRound(): void {
    for (const rider of this.riders) {
      if (!isOnRoad(rider) || rider.down > 0) continue;
      const [spot, weather] = [spotOf(rider), weatherAt(this, riderRow(rider))];
      const { heart, resilience } = afterRound(
        rider.heart,
        rider.ratings.resilience,
        isSheltered(this.#upright, spot),
        weather,
      );
      rider.slipstream = hasSlipstream(this.#upright, spot, weather);
      rider.heart = heart;
      rider.ratings.resilience = resilience;
    }
    this.round++;
  }

  /** Ends a move on a space, and scores the lines crossed. With null, the rider is out of the race. */
  #endMove(rider: Rider, to: Spot | null): void {
    this.#occupied.delete(spotOf(rider));
    this.#upright.delete(spotOf(rider));
    rider.space = null;
    if (to === null) return;
    for (const award of awardsFor(this, rider, rowOf(to))) {
      this.awards.push(award);
      this.points[rider.seat] = (this.points[rider.seat] ?? 0) + award.points;
    }
    rider.furthestRow = Math.max(rider.furthestRow, rowOf(to));
    if (rowOf(to) >= finishRow(this.course)) return;
    rider.space = makeSpace(to);
    this.#occupied.add(to);
    if (rider.down === 0) this.#upright.add(to);
  }
}
