import type { Bot, EvaluatedChoice, Meter, Situation } from "../../../engine/bots/bot.ts";
import { evaluateCandidates } from "../../../engine/bots/search.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";
import { MOVES_PER_UNIT_OF_WORK } from "./rollout.ts";
import { steady } from "./steady.ts";
import { byPreference } from "./trait-policy.ts";
import { type Trial, traitTrialOf, trialOf } from "./trial.ts";

/**
 * A decision of four teams on a boxed stage gets this many rollouts. A longer course or a larger field gets fewer, so
 * that a decision costs about the same.
 */
const ROLLOUTS = 1_800;
const BOXED_SQUARES = 78;
const FOUR_TEAMS_RIDERS = 8;
/** The number of places on the grid that are searched for each rider, from the front. */
const PLACES_TRIED = 2;
/** The usual trait, or keeping the extra 1, is given up only for a value that is higher by this much. Less may be luck. */
const USUAL_CHOICE_BONUS = 0.015;

function trialsFor({ seat, state, question }: Situation<FlammeRougeTypes>): Trial[] {
  switch (question.kind) {
    case "trait":
      return question.choices.toSorted(byPreference).map((choice) => traitTrialOf(state, seat, choice));
    case "place":
      return [...Map.groupBy(question.choices, ({ data }) => data.rider).values()]
        .flatMap((places) => places.slice(0, PLACES_TRIED))
        .map((choice) => trialOf(state, seat, choice));
    case "bidder":
    case "bid":
    case "card":
    case "boost":
      return question.choices.map((choice) => trialOf(state, seat, choice));
    case "rider":
      return [];
  }
}

/** The Cannibal and The Badger are set to ask, so that adding 1 is searched after each reveal. */
function act({ state }: Situation<FlammeRougeTypes>): string[] {
  return state.cards.some(({ boost }) => boost !== null && boost !== "ask") ? ["boost-ask"] : [];
}

function evaluate(situation: Situation<FlammeRougeTypes>, chance: Chance, meter?: Meter): EvaluatedChoice[] {
  const { state, question } = situation;
  const trials = trialsFor(situation);
  if (!trials[0]) return [];

  const budget =
    ROLLOUTS *
    Math.min(1, BOXED_SQUARES / trials[0].squares) *
    Math.min(1, FOUR_TEAMS_RIDERS / state.riders.length);
  const firstBonus = question.kind === "trait" || question.kind === "boost" ? USUAL_CHOICE_BONUS : 0;
  const evaluated = evaluateCandidates(trials, budget, (trial, seed) => trial.play(seed), chance, firstBonus);
  if (meter) meter.work += trials.reduce((sum, trial) => sum + trial.moves(), 0) / MOVES_PER_UNIT_OF_WORK;
  const actions = act(situation);
  return evaluated.map(({ candidate, ...estimate }) => ({ id: candidate.id, actions, ...estimate }));
}

/** The champion plays the stage out many times for each choice. Only which rider draws first is left to `steady`. */
export const champion: Bot<FlammeRougeTypes> = {
  act,
  evaluate,
  choose: (situation, chance, meter) =>
    evaluate(situation, chance, meter)[0]?.id ?? steady.choose(situation, chance),
};
