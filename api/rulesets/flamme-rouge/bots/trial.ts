import type { Course } from "../../../../schema/flamme-rouge/course.ts";
import type { Choice } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Card } from "../../../../schema/flamme-rouge/rider.ts";
import type { RiderView, StateView } from "../../../../schema/flamme-rouge/state.ts";
import { deriveSeed } from "../../../engine/bots/quick-chance.ts";
import { must } from "../../../platform/outcome.ts";
import { guessCourse } from "../../common/course-names.ts";
import { DECKS, EXHAUSTION } from "../rules/cards.ts";
import { coursesFor } from "../rules/course.ts";
import { dummyDeck } from "../rules/dummies.ts";
import { EXHAUSTION_MARK, type RiderStart, startAfter, startOf } from "./rider-start.ts";
import { Rollouts } from "./rollout.ts";
import { scoreOfRace, scoreOfStage } from "./rollout-score.ts";
import type { TraitChoice } from "./trait-policy.ts";

/** One choice, ready to be played out again and again. */
export interface Trial {
  id: string;
  /** Plays one rollout, and gives its score for the seat. */
  play(seed: number): number;
  /** The number of riders' moves imagined so far. */
  moves(): number;
  /** The length of road that a rollout covers, on average. */
  squares: number;
}

/** A stage as one seat imagines it, from a given position. */
class ImaginedStage {
  readonly rollouts: Rollouts;
  readonly starts: RiderStart[];
  readonly state: StateView;

  constructor(state: StateView) {
    this.state = state;
    this.rollouts = new Rollouts(state);
    this.starts = this.rollouts.riders.map(({ view }) => startOf(state, view));
  }

  score(seat: number, starts: readonly RiderStart[], seed: number): number {
    const isTour = this.state.stages.length > 1;
    const order = this.rollouts.race(starts, seed, isTour);
    return isTour ? scoreOfStage(this.state, order, seat) : scoreOfRace(order, seat);
  }
}

/** Plays out the stage in progress after a choice. */
export function trialOf(state: StateView, seat: number, choice: Choice): Trial {
  const stage = new ImaginedStage(state);
  const starts = stage.starts.map((start, index) =>
    stage.rollouts.riders[index]?.view.id === choice.data.rider ? startAfter(start, choice) : start,
  );
  return {
    id: choice.id,
    play: (seed) => stage.score(seat, starts, seed),
    moves: () => stage.rollouts.moves,
    squares: state.course.squares.length,
  };
}

function coursesOf({ stages, course, dummies }: StateView): Course[] {
  return stages.map(({ name }) => guessCourse(name, course, coursesFor(dummies.length)));
}

/** The decks are not dealt until the traits are chosen. Only the first stage has handicaps. */
export function deckOf({ dummies, handicap }: StateView, { seat, role }: RiderView, stage: number): Card[] {
  const dummy = dummies[seat];
  if (dummy) return dummyDeck(dummy, role);
  return [...Array<Card>(stage === 1 ? (handicap[seat] ?? 0) : 0).fill(EXHAUSTION), ...DECKS[role]];
}

/** The starts of a stage, with the exhaustion that the riders kept from the latest rollout of the one before. */
function startsAfter(before: ImaginedStage, { starts }: ImaginedStage): RiderStart[] {
  return starts.map((start, index) => {
    const kept = must(before.rollouts.riders[index], "a rider").exhaustionKept();
    return { ...start, drawPile: [...Array<number>(kept).fill(EXHAUSTION_MARK), ...start.drawPile] };
  });
}

/**
 * Plays out a race from the grid with a trait, against rivals who have none, as theirs are still secret. In a tour, a
 * rollout is any two stages in a row, so that the exhaustion carried between them counts.
 */
export function traitTrialOf(state: StateView, seat: number, { id, data }: TraitChoice): Trial {
  const courses = coursesOf(state);
  const stages = courses.map((course, index) => {
    const riders = state.riders.map((rider) => ({
      ...rider,
      trait: rider.id === data.rider ? data.trait : null,
      cardsLeft: deckOf(state, rider, index + 1),
    }));
    return new ImaginedStage({ ...state, stage: index + 1, course, riders });
  });
  const play = (seed: number): number => {
    const index = (seed >>> 8) % Math.max(1, stages.length - 1);
    const [first, next] = [must(stages[index], "a stage"), stages[index + 1]];
    const score = first.score(seat, first.starts, seed);
    return next ? (score + next.score(seat, startsAfter(first, next), deriveSeed(seed, -2))) / 2 : score;
  };
  const meanLength = courses.reduce((sum, { squares }) => sum + squares.length, 0) / courses.length;
  return {
    id,
    play,
    moves: () => stages.reduce((sum, { rollouts }) => sum + rollouts.moves, 0),
    squares: meanLength * Math.min(2, courses.length),
  };
}
