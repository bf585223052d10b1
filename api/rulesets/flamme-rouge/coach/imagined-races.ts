import type { Choice } from "../../../../schema/flamme-rouge/decisions.ts";
import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import type { Situation } from "../../../engine/bots/bot.ts";
import { QuickChance } from "../../../engine/bots/quick-chance.ts";
import type { Sample } from "../../../engine/coach/coach.ts";
import { must } from "../../../platform/outcome.ts";
import { startAfter, startOf } from "../bots/rider-start.ts";
import { MOVES_PER_UNIT_OF_WORK } from "../bots/rollout.ts";
import { scoreOfStage } from "../bots/rollout-score.ts";
import type { TraitChoice } from "../bots/trait-policy.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";
import { filledGrid, guessedField } from "./lineup.ts";
import type { Measure } from "./measures.ts";
import { WatchedRollouts } from "./watched-rollouts.ts";
import { marginOf, settledWin, shareOfWin } from "./win.ts";

type Play = (seed: number) => Sample<Measure>;

/** The number of guesses at the rivals' traits and the grid. */
const FIELDS = 16;
/** Taking a rollout's measures is about as much work as this many moves. */
const MOVES_OF_MEASURING = 10;

/** The seat of the stage's first finisher, while a tour's other riders are still on the road. */
export const firstHome = ({ riders }: StateView): number | null =>
  riders.find(({ finish }) => finish?.place === 1)?.seat ?? null;

/** The rollouts of one decision, and a count of their work. */
export class ImaginedRaces {
  readonly #situation: Situation<FlammeRougeTypes>;
  #moves = 0;

  constructor(situation: Situation<FlammeRougeTypes>) {
    this.#situation = situation;
  }

  get work(): number {
    return this.#moves / MOVES_PER_UNIT_OF_WORK;
  }

  /** Gives a function that plays the stage out after a choice. */
  after(choice: Choice): Play {
    const { state, question } = this.#situation;
    const traitChoice = question.kind === "trait" && question.choices.find(({ id }) => id === choice.id);
    return traitChoice ? this.#afterTrait(traitChoice, question.choices) : this.#from(state, choice);
  }

  #from(state: StateView, choice: Choice): Play {
    const { seat } = this.#situation;
    const rollouts = new WatchedRollouts(state, choice.data.rider);
    const known = rollouts.riders.map(({ view }) =>
      view.id === choice.data.rider ? startAfter(startOf(state, view), choice) : startOf(state, view),
    );
    const starts = filledGrid(state, known);
    const winner = firstHome(state);
    const finished = state.riders.length - starts.length;
    return (seed) => {
      const before = rollouts.moves;
      const { order, measures } = rollouts.watch(starts, seed, winner !== null);
      this.#moves += rollouts.moves - before + MOVES_OF_MEASURING;
      measures.place += finished;
      if (winner !== null) {
        const score = scoreOfStage(state, order, seat) - measures.place / state.riders.length;
        return { win: settledWin(winner === seat, score), measures };
      }
      measures.margin = marginOf(order, seat);
      return { win: shareOfWin(measures.margin, measures.rounds), measures };
    };
  }

  /** Each race is ridden twice, with the trait and without, to measure what it gains. */
  #afterTrait(choice: TraitChoice, choices: readonly TraitChoice[]): Play {
    const { state, seat } = this.#situation;
    const offered = choices.map(({ data }) => data.trait);
    const chance = new QuickChance();
    const fields = Array.from({ length: FIELDS }, () => {
      const field = guessedField(state, seat, offered, chance);
      const riders = field.riders.map((rider) =>
        rider.id === choice.data.rider ? { ...rider, trait: choice.data.trait } : rider,
      );
      return { plain: this.#from(field, choice), gifted: this.#from({ ...field, riders }, choice) };
    });
    return (seed) => {
      const { plain, gifted } = must(fields[(seed >>> 8) % FIELDS], "a field");
      const sample = gifted(seed);
      sample.measures.traitGain = sample.measures.margin - plain(seed).measures.margin;
      return sample;
    };
  }
}
