import type { Rider } from "../../../../schema/tour/rider.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import type { Bot, EvaluatedChoice, Meter, Situation } from "../../../engine/bots/bot.ts";
import { type Evaluated, evaluateCandidates } from "../../../engine/bots/search.ts";
import type { Chance } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import { riderOf, teamOf } from "../../common/riders.ts";
import { finishRow } from "../rules/course.ts";
import { isOnRoad, riderRow } from "../rules/race.ts";
import type { TourTypes } from "../rules/ruleset.ts";
import { plansFor, spacesToTry, usualPlan } from "./candidates.ts";
import { MOVES_PER_UNIT_OF_WORK, type RoundPlan } from "./imagined-stage.ts";
import { rollOut } from "./rollout.ts";
import { scoreOf } from "./rollout-score.ts";
import { steady } from "./steady.ts";

/**
 * A decision gets this many rollouts with `USUAL_ROWS_TO_GO` left. It gets fewer with more rows left, and more with
 * fewer.
 */
const ROLLOUTS = 48;
/** The rows left to ride, over all riders, for twelve of them at the start of a built-in stage. */
const USUAL_ROWS_TO_GO = 12 * 72;
/** The points by which another plan must beat the usual one, as so few rollouts are noisy. */
const USUAL_PLAN_BONUS = 1;

function budgetFor(state: StateView): number {
  const riders = state.riders.filter(isOnRoad);
  const rowsToGo = riders.reduce((sum, rider) => sum + finishRow(state.course) - riderRow(rider), 0);
  return Math.min(8, USUAL_ROWS_TO_GO / rowsToGo) * ROLLOUTS;
}

/** Searches one rider's plans, while the riders in `teamPlans` keep to theirs. */
function evaluatePlans(
  state: StateView,
  rider: Rider,
  candidates: readonly RoundPlan[],
  teamPlans: ReadonlyMap<string, RoundPlan>,
  budget: number,
  chance: Chance,
  meter: Meter | undefined,
): Evaluated<RoundPlan>[] {
  const score = (plan: RoundPlan, seed: number): number => {
    const stage = rollOut(state, rider.seat, new Map(teamPlans).set(rider.id, plan), seed);
    if (meter) meter.work += stage.moves / MOVES_PER_UNIT_OF_WORK;
    return scoreOf(state, rider.seat, stage);
  };
  return evaluateCandidates(candidates, budget, score, chance, USUAL_PLAN_BONUS);
}

/** The ids of the actions that give each rider his plan as orders. */
function orderActionIds(team: readonly Rider[], plans: ReadonlyMap<string, RoundPlan>): string[] {
  return team.flatMap(({ id, number }) => {
    const { effort, aim, target, barges } = must(plans.get(id), "a plan");
    return [effort, target ? `follow-${target}` : aim, `barge-${barges}`].map(
      (order) => `${number}-${order}`,
    );
  });
}

/**
 * Searches a review one rider at a time, each with the best plans found for those before him. Every entry has the
 * whole team's orders. A later rider's entries come first, as they build on the best of the earlier ones.
 */
function evaluateReview(situation: Situation<TourTypes>, chance: Chance, meter?: Meter): EvaluatedChoice[] {
  const { seat, state } = situation;
  const id = steady.choose(situation, chance);
  const team = teamOf(state, seat).filter((rider) => isOnRoad(rider) && rider.down === 0);
  const plans = new Map(team.map((rider) => [rider.id, usualPlan(state, rider)]));
  let choices: EvaluatedChoice[] = [];
  for (const rider of team) {
    const budget = budgetFor(state) / team.length;
    const evaluated = evaluatePlans(state, rider, plansFor(state, rider), plans, budget, chance, meter);
    choices = [
      ...evaluated.map(({ candidate, ...estimate }) => ({
        id,
        actions: orderActionIds(team, new Map(plans).set(rider.id, candidate)),
        ...estimate,
      })),
      // The best so far has just been searched again, as this rider's usual plan.
      ...choices.slice(1),
    ];
    plans.set(rider.id, must(evaluated[0], "a plan").candidate);
  }
  return choices;
}

/** Searches the effort or the move of the rider whose turn it is. Any other decision gives nothing. */
function evaluateTurn(situation: Situation<TourTypes>, chance: Chance, meter?: Meter): EvaluatedChoice[] {
  const { state, question } = situation;
  if (question.kind !== "effort" && question.kind !== "move") return [];
  const rider = riderOf(state, state.toMove[0]);
  const usual = usualPlan(state, rider);
  const candidates =
    question.kind === "effort"
      ? [usual, ...plansFor(state, rider).filter(({ effort }) => effort !== usual.effort)]
      : spacesToTry(
          question.choices.map(({ data }) => data),
          steady.choose(situation, chance),
        ).map((to) => ({ ...usual, to }));
  return evaluatePlans(state, rider, candidates, new Map(), budgetFor(state), chance, meter).map(
    ({ candidate, ...estimate }) => ({
      id: candidate.to?.space ?? candidate.effort,
      actions: [],
      ...estimate,
    }),
  );
}

/** The champion plays the stage out many times for each effort, aim, barge and space. It drafts as `steady` does. */
export const champion: Bot<TourTypes> = {
  evaluate: (situation, chance, meter) =>
    (situation.question.kind === "review" ? evaluateReview : evaluateTurn)(situation, chance, meter),
  act: (situation, chance, meter) =>
    situation.question.kind === "review" ? (evaluateReview(situation, chance, meter)[0]?.actions ?? []) : [],
  choose: (situation, chance, meter) =>
    evaluateTurn(situation, chance, meter)[0]?.id ?? steady.choose(situation, chance),
};
