import type { Choice } from "../../../../schema/flamme-rouge/decisions.ts";
import type { Bot, EvaluatedChoice, Meter, Situation } from "../../../engine/bots/bot.ts";
import { evaluateCandidates } from "../../../engine/bots/search.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";
import { type RiderStart, startAfter, startOf } from "./rider-start.ts";
import { Rollouts } from "./rollout.ts";
import { scoreOfRace, scoreOfStage } from "./rollout-score.ts";
import { steady } from "./steady.ts";

/**
 * A decision on a boxed stage gets this many rollouts. A longer course gets fewer, so that a decision costs about the
 * same.
 */
const ROLLOUTS = 1_800;
const BOXED_SQUARES = 78;
/** The number of places on the grid that are searched for each rider, from the front. */
const PLACES_TRIED = 2;
const MOVES_PER_UNIT_OF_WORK = 3_000;

function evaluate(
  { seat, state, question }: Situation<FlammeRougeTypes>,
  chance: Chance,
  meter?: Meter,
): EvaluatedChoice[] {
  const choices: Choice[] = question.choices;
  if ((question.kind !== "card" && question.kind !== "place") || choices.some(({ id }) => id === "discard"))
    return [];

  const rollouts = new Rollouts(state);
  const starts = rollouts.riders.map(({ view }) => startOf(state, view));
  const tried =
    question.kind === "card"
      ? choices
      : [...Map.groupBy(choices, ({ data }) => data.rider).values()].flatMap((places) =>
          places.slice(0, PLACES_TRIED),
        );
  const candidates = tried.map((choice) => ({
    id: choice.id,
    starts: starts.map((start, index) =>
      rollouts.riders[index]?.view.id === choice.data.rider ? startAfter(state, start, choice) : start,
    ),
  }));
  const isTour = state.stages.length > 1;
  const rollOut = (candidate: { starts: RiderStart[] }, seed: number): number => {
    const order = rollouts.race(candidate.starts, seed, isTour);
    return isTour ? scoreOfStage(state, order, seat) : scoreOfRace(order, seat);
  };
  const budget = ROLLOUTS * Math.min(1, BOXED_SQUARES / state.course.squares.length);
  const evaluated = evaluateCandidates(candidates, budget, rollOut, chance);
  if (meter) meter.work += rollouts.moves / MOVES_PER_UNIT_OF_WORK;
  return evaluated.map(({ candidate, ...estimate }) => ({ id: candidate.id, actions: [], ...estimate }));
}

/** The champion plays the stage out many times for each card, place or redraw. It decides the rest as `steady` does. */
export const champion: Bot<FlammeRougeTypes> = {
  evaluate,
  choose: (situation, chance, meter) =>
    evaluate(situation, chance, meter)[0]?.id ?? steady.choose(situation, chance),
};
