import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import { must } from "../../../platform/outcome.ts";
import type { ImaginedRider } from "../bots/imagined-rider.ts";
import { EXHAUSTION_MARK, markOf, type RiderStart } from "../bots/rider-start.ts";
import { Rollouts } from "../bots/rollout.ts";
import { reach } from "../rules/movement.ts";
import { FINISH, type Road, roadOf } from "../rules/road.ts";
import { BEHIND_SEAT, type Measures, noMeasures } from "./measures.ts";

function countOf({ cards, cardCount }: ImaginedRider, mark: number): number {
  let count = 0;
  for (let at = 0; at < cardCount; at++) if (cards[at] === mark) count++;
  return count;
}

function pointsOf({ cards, cardCount }: ImaginedRider): number {
  let points = 0;
  for (let at = 0; at < cardCount; at++) if (cards[at] !== EXHAUSTION_MARK) points += cards[at] ?? 0;
  return points;
}

/** The first square after the climb that a rider is on or comes to next; -1 if there is none. */
const summitAfter = (road: Road, from: number): number =>
  road.findIndex(({ isClimb }, square) => square > from && !isClimb && road[square - 1]?.isClimb);

/** The bots' rollouts, with an eye on one rider. */
export class WatchedRollouts extends Rollouts {
  readonly #road: Road;
  readonly #finishSquare: number;
  readonly #rider: ImaginedRider;
  readonly #highestMark: number;
  readonly #summit: number;
  #measures = noMeasures();

  constructor(state: StateView, rider: string) {
    super(state);
    this.#road = roadOf(state.course);
    this.#finishSquare = state.course.squares.indexOf(FINISH);
    this.#rider = must(
      this.riders.find(({ view }) => view.id === rider),
      "a rider who is racing",
    );
    this.#highestMark = Math.max(...this.#rider.view.cardsLeft.map(markOf));
    this.#summit = summitAfter(this.#road, this.#rider.view.place?.square ?? 0);
  }

  /** Races as `race` does, and also tells what became of the rider. */
  watch(
    starts: readonly RiderStart[],
    seed: number,
    untilAllFinish: boolean,
  ): { order: readonly ImaginedRider[]; measures: Measures } {
    const [rider, measures] = [this.#rider, noMeasures()];
    this.#measures = measures;
    const order = this.race(starts, seed, untilAllFinish);
    measures.traitUsed = Number(rider.traitSpent);
    measures.place = order.indexOf(rider) + 1;
    measures.leadsTeam = Number(order.indexOf(rider) <= order.indexOf(rider.mate));
    return { order, measures };
  }

  protected override playRound(): boolean {
    const [rider, measures] = [this.#rider, this.#measures];
    if (rider.finishRound > 0) return super.playRound();
    const from = rider.square;
    measures.highAtSprint = countOf(rider, this.#highestMark);
    const crossed = measures.rounds++ === 0 ? this.#playFirstRound() : super.playRound();
    if (this.#isExposed(rider)) measures.exhaustion++;
    if (from < this.#summit && rider.square >= this.#summit)
      measures.highAtSummit = countOf(rider, this.#highestMark);
    return crossed;
  }

  #playFirstRound(): boolean {
    const [rider, measures] = [this.#rider, this.#measures];
    const { square, lane, trait, down, value } = rider;
    const points = pointsOf(rider);
    measures.from = square;
    if (rider.bids.length > 0 && this.#road[square]?.terrain !== "S") {
      measures.inBreakAway = 1;
      measures.paid = rider.bids.reduce((sum, mark) => sum + rider.worthOf(mark), 0);
    }

    const crossed = super.playRound();

    // A card that was drawn in the rollout is found by what is missing from his deck.
    measures.spent = value || points - pointsOf(rider) || rider.exhaustionValue;
    const target = reach(this.#road, { square, lane, trait, down }, measures.spent);
    measures.square = rider.square;
    measures.crossed = Number(rider.square >= this.#finishSquare);
    measures.towed = Number(rider.square > target && !measures.crossed);
    measures.blocked = Number(rider.square < target);
    measures.crashed = Number(rider.down);
    measures.exposed = Number(this.#isExposed(rider));
    measures.sheltered = 1 - measures.exposed - measures.crossed;
    measures.highKept = countOf(rider, this.#highestMark);
    this.#noteOthers();
    return crossed;
  }

  #noteOthers(): void {
    const [rider, measures] = [this.#rider, this.#measures];
    let front = 0;
    for (const other of this.riders) {
      if (other === rider) continue;
      if (other.square === rider.square + 1 && measures.sheltered)
        measures[must(BEHIND_SEAT[other.team], "a seat's measure")] = 1;
      const exposed = Number(!other.dummy && this.#isExposed(other));
      if (other === rider.mate) {
        measures.mateExposed = exposed;
      } else {
        measures.rivalsExposed += exposed;
        front = Math.max(front, other.square);
      }
    }
    measures.behind = front - rider.square;
  }

  #isExposed({ square }: ImaginedRider): boolean {
    if (square >= this.#finishSquare) return false;
    for (const other of this.riders) if (other.square === square + 1 && other.finishRound === 0) return false;
    return true;
  }
}
