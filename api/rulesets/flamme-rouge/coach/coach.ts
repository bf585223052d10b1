import type { Choice } from "../../../../schema/flamme-rouge/decisions.ts";
import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import type { Situation } from "../../../engine/bots/bot.ts";
import { QuickChance } from "../../../engine/bots/quick-chance.ts";
import type { Coach, Measured, Study } from "../../../engine/coach/coach.ts";
import { must } from "../../../platform/outcome.ts";
import { steady } from "../bots/steady.ts";
import { byRoadOrder, isPastLine, roadOf } from "../rules/road.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";
import { rolloutsFor } from "./budget.ts";
import type { Outlook } from "./factor.ts";
import { firstHome, ImaginedRaces } from "./imagined-races.ts";
import type { Measure } from "./measures.ts";
import { reasonFor } from "./reasons.ts";

function withId<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  return must(
    items.find((item) => item.id === id),
    `choice ${id}`,
  );
}

function study(situation: Situation<FlammeRougeTypes>): Study<FlammeRougeTypes, Measure> {
  const { state, question } = situation;
  const choices: readonly Choice[] = question.choices;
  const usual = withId(choices, steady.choose(situation, new QuickChance()));
  const races = new ImaginedRaces(situation);
  const trials = [usual, ...choices.filter((choice) => choice !== usual)].map((choice) => ({
    id: choice.id,
    actions: [],
    play: races.after(choice),
  }));
  const outlookOf = ({ trial, winChance, means }: Measured<Measure>): Outlook => ({
    ...means,
    winChance,
    choice: withId(choices, trial.id).data,
  });
  return {
    trials,
    rollouts: rolloutsFor(state, question.kind),
    work: () => races.work,
    trialOf: ({ choice }) => withId(trials, choice),
    explain: (measured, others, isBest) =>
      reasonFor(situation, outlookOf(measured), others.map(outlookOf), isBest),
  };
}

function winner(state: StateView, stage: number): number | null {
  if (state.stages.length > 1)
    return state.stages[stage - 1]?.results[0]?.seat ?? (stage === state.stage ? firstHome(state) : null);
  const [first] = state.riders
    .flatMap(({ seat, place }) => (place ? { seat, ...place } : []))
    .sort(byRoadOrder);
  return first && isPastLine(roadOf(state.course), first.square) ? first.seat : null;
}

export const coach: Coach<FlammeRougeTypes> = { study, winner };
