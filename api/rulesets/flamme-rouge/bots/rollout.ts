import type { BreakAwaySquare, Place } from "../../../../schema/flamme-rouge/course.ts";
import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import { deriveSeed } from "../../../engine/bots/quick-chance.ts";
import { must } from "../../../platform/outcome.ts";
import { HAND_SIZE, worth } from "../rules/cards.ts";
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
import { bidForBreakAway } from "./imagined-bidding.ts";
import { ImaginedRider } from "./imagined-rider.ts";
import { boostAtLine, canBoost, useTraitOnHand } from "./imagined-traits.ts";
import { type Policy, ruleOfThumb } from "./policy.ts";
import { ATTACK_MARK, EXHAUSTION_MARK, type RiderStart } from "./rider-start.ts";

/** The bidding is about as much work as this many rounds. */
const ROUNDS_OF_BIDDING = 3;
/** Imagining this many riders' moves takes about a millisecond. */
export const MOVES_PER_UNIT_OF_WORK = 3_000;

/**
 * Plays a stage out from what one seat knows, as often as asked. Movement and slipstream are the rules' own functions.
 * The cards, the bidding and the order of a round are written again here for speed, and a lockstep test holds them to the rules.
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
  readonly #policy: Policy;
  /** The break-away, if it has yet to be decided. */
  readonly #breakAway: BreakAwaySquare | undefined;
  /** Whether anyone has a trait that adds 1 to a card. */
  readonly #hasBoosters: boolean;
  readonly #racing: ImaginedRider[] = [];
  /** The riders who have left the road, in finishing order. */
  readonly #finishers: ImaginedRider[] = [];

  constructor(state: StateView, policy?: Policy) {
    this.#road = roadOf(state.course);
    this.#frontOfGrid = state.course.squares.lastIndexOf(START);
    this.#finishSquare = state.course.squares.indexOf(FINISH);
    this.#occupancy = occupancyOf(this.#road, []);
    this.#policy = policy ?? ruleOfThumb(this.#road, this.#finishSquare);
    this.#breakAway = state.breakAway && state.round === 0 ? state.course.breakAway : undefined;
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
    this.#hasBoosters = this.riders.some(canBoost);
  }

  /**
   * Races until someone finishes, or with `untilAllFinish` until all have. `starts` has one entry for each of `riders`.
   * The result is the riders in finishing order, in an array that the next race overwrites.
   */
  race(starts: readonly RiderStart[], seed: number, untilAllFinish: boolean): readonly ImaginedRider[] {
    const racing = this.#racing;
    this.#lineUp(starts, seed);
    if (this.#breakAway) {
      bidForBreakAway(this.#breakAway, this.#occupancy, racing, this.#policy);
      this.moves += ROUNDS_OF_BIDDING * racing.length;
    }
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
    if (this.#hasBoosters) this.moves += boostAtLine(road, racing);
    moveAll(road, occupancy, racing);
    this.moves += racing.length;
    slipstream(road, occupancy, racing);
    let crossed = false;
    for (const rider of racing) {
      rider.value = 0;
      rider.boostSettled = false;
      crossed ||= rider.square >= this.#finishSquare;
      if (!rider.dummy && isExposed(road, occupancy, rider)) rider.recycle(EXHAUSTION_MARK);
    }
    return crossed;
  }

  #lineUp(starts: readonly RiderStart[], seed: number): void {
    this.#occupancy.fill(0);
    this.#racing.length = 0;
    this.#finishers.length = 0;
    for (const { place, down } of starts)
      if (place) putDown(this.#occupancy, down ? { ...place, down } : place);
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
    if (rider.dummy) return this.#turnTopCard(rider);
    const handSize = this.#road[rider.square]?.handSize ?? HAND_SIZE;
    rider.fillHand(handSize);
    if (rider.trait && !rider.traitSpent) useTraitOnHand(rider, handSize, this.#policy);
    return rider.worthOf(rider.playCard(this.#policy.pickCard(rider, leaderSquare)));
  }

  #turnTopCard(rider: ImaginedRider): number {
    rider.fillHand(1);
    const value = rider.playCard(0);
    if (value !== ATTACK_MARK) return value;
    return attackValue(rider.mate.finishRound > 0 || byRoadOrder(rider, rider.mate) <= 0);
  }
}
