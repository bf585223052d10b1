import type { Place } from "../../../../schema/flamme-rouge/course.ts";
import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import { deriveSeed } from "../../../engine/bots/quick-chance.ts";
import { must } from "../../../platform/outcome.ts";
import { worth } from "../rules/cards.ts";
import { attackValue, EMPTY_DECK_CARD } from "../rules/dummies.ts";
import { isExposed } from "../rules/exhaustion.ts";
import {
  byRoadOrder,
  FINISH,
  freeLane,
  liftOff,
  type Occupancy,
  occupancyOf,
  putDown,
  type Road,
  roadOf,
  START,
} from "../rules/road.ts";
import { moveAll } from "../rules/round.ts";
import { slipstream } from "../rules/slipstream.ts";
import { type CardPolicy, ruleOfThumb } from "./card-policy.ts";
import { ImaginedRider } from "./imagined-rider.ts";
import { ATTACK_MARK, type RiderStart } from "./rider-start.ts";

/**
 * Plays a stage out from what one seat knows, as often as asked. Movement and slipstream are the rules' own functions.
 * The cards and the order of a round are written again here for speed, and a lockstep test holds them to the rules.
 */
export class Rollouts {
  /** The riders who have not finished in the real stage, in the view's order. */
  readonly riders: ImaginedRider[];
  /** The number of riders' moves imagined so far, over all races. */
  moves = 0;
  readonly #road: Road;
  readonly #frontOfGrid: number;
  readonly #finishSquare: number;
  readonly #occupancy: Occupancy;
  readonly #pickCard: CardPolicy;
  readonly #racing: ImaginedRider[] = [];
  /** The riders who have left the road, in finishing order. */
  readonly #finishers: ImaginedRider[] = [];

  constructor(state: StateView, pickCard?: CardPolicy) {
    this.#road = roadOf(state.course);
    this.#frontOfGrid = state.course.squares.lastIndexOf(START);
    this.#finishSquare = state.course.squares.indexOf(FINISH);
    this.#occupancy = occupancyOf(this.#road, []);
    this.#pickCard = pickCard ?? ruleOfThumb(this.#road, this.#finishSquare);
    this.riders = state.riders
      .filter(({ finish }) => !finish)
      .map(
        (rider) =>
          new ImaginedRider(
            rider,
            state.dummies[rider.seat] ?? null,
            state.cards.some((own) => own.rider === rider.id),
          ),
      );
    for (const rider of this.riders)
      rider.mate = this.riders.find((other) => other.team === rider.team && other !== rider) ?? rider;
  }

  /**
   * Races until someone finishes, or with `untilAllFinish` until all have. `starts` has one entry for each of `riders`.
   * The result is the riders in finishing order, in an array that the next race overwrites.
   */
  race(starts: readonly RiderStart[], seed: number, untilAllFinish: boolean): readonly ImaginedRider[] {
    const racing = this.#racing;
    this.#lineUp(starts, seed);
    for (let round = 1; racing.length > 0; round++) {
      if (!this.playRound()) continue;
      racing.sort(byRoadOrder);
      if (!untilAllFinish) return racing;
      for (let first = racing[0]; first && first.square >= this.#finishSquare; first = racing[0]) {
        first.finishRound = round;
        liftOff(this.#occupancy, first);
        this.#finishers.push(first);
        racing.shift();
      }
    }
    return this.#finishers;
  }

  /** Plays one round of the race in progress, and tells whether any rider is now past the line. */
  protected playRound(): boolean {
    const road = this.#road;
    const occupancy = this.#occupancy;
    const racing = this.#racing;
    let leaderSquare = 0;
    for (const rider of racing) leaderSquare = Math.max(leaderSquare, rider.square);
    for (const rider of racing) if (rider.value === 0) rider.value = this.#nextCard(rider, leaderSquare);
    moveAll(road, occupancy, racing);
    this.moves += racing.length;
    slipstream(road, occupancy, racing);
    let crossed = false;
    for (const rider of racing) {
      rider.value = 0;
      crossed ||= rider.square >= this.#finishSquare;
      if (!rider.dummy && isExposed(road, occupancy, rider)) rider.takeExhaustion();
    }
    return crossed;
  }

  #lineUp(starts: readonly RiderStart[], seed: number): void {
    this.#occupancy.fill(0);
    this.#racing.length = 0;
    this.#finishers.length = 0;
    for (const { place } of starts) if (place) putDown(this.#occupancy, place);
    for (let index = 0; index < starts.length; index++) {
      const start = must(starts[index], "a start");
      const rider = must(this.riders[index], "a rider");
      rider.reset(start, start.place ?? this.#takeFrontOfGrid());
      // The Peloton's riders have the same cards, so with the same seed they turn the same one.
      rider.chance.reseed(deriveSeed(seed, rider.dummy === "peloton" ? -1 : index));
      this.#racing.push(rider);
    }
  }

  #takeFrontOfGrid(): Place {
    for (let square = this.#frontOfGrid; square >= 0; square--) {
      const lane = freeLane(this.#road, this.#occupancy, square);
      if (lane === null) continue;
      putDown(this.#occupancy, { square, lane });
      return { square, lane };
    }
    throw new Error("The grid is full.");
  }

  /** Draws and plays a rider's card for this round, and gives its value. */
  #nextCard(rider: ImaginedRider, leaderSquare: number): number {
    if (rider.cardCount === 0) return rider.dummy ? worth(EMPTY_DECK_CARD) : rider.exhaustionValue;
    if (!rider.dummy) return rider.playCard(this.#pickCard(rider, rider.drawHand(), leaderSquare));
    rider.drawCard();
    const value = rider.playCard(rider.drawPileSize);
    if (value !== ATTACK_MARK) return value;
    return attackValue(rider.mate.finishRound > 0 || byRoadOrder(rider, rider.mate) <= 0);
  }
}
