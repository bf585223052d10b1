import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Advice, AdvisedChoice, JudgedDecision } from "../../../schema/api/coach.ts";
import { must } from "../../platform/outcome.ts";
import type { Situation } from "../bots/bot.ts";
import { decisionId } from "../step.ts";
import type { Coach, Measured, Study } from "./coach.ts";
import type { SettledMoment } from "./moments.ts";
import { Search, type Sliced } from "./search.ts";
import type { Tally } from "./tally.ts";

export const chanceOf = ({ stages }: Situation["state"]): Advice["chanceOf"] =>
  stages.length > 1 ? "stage" : "race";

const rounded = (chance: number): number => Math.round(chance * 10_000) / 10_000;

/** The seed comes from the decision's id alone, so that nothing secret can change the advice. */
const seedOf = (decision: string): number => new DataView(sha256(utf8ToBytes(decision)).buffer).getInt32(0);

interface Findings {
  asked: Pick<Advice, "decision" | "prompt" | "round">;
  study: Study;
  search: Search;
  /** The best trial of each choice, the best first. */
  advised: Tally[];
  /** Finding a reason may take more rollouts. */
  describe(tally: Tally): Sliced<AdvisedChoice>;
}

function* examine(coach: Coach, situation: Situation): Sliced<Findings> {
  const { seat, state, question } = situation;
  const decision = decisionId(seat, question);
  const study = coach.study(situation);
  const search = new Search(study, seedOf(decision));
  const ranked = yield* search.run();
  const best = must(ranked[0], "a trial");
  const measured = (tally: Tally): Measured => ({
    trial: tally.trial,
    winChance: search.winChance(tally),
    means: tally.means,
  });

  function* describe(tally: Tally): Sliced<AdvisedChoice> {
    const { id, label, actions } = tally.trial;
    const others = ranked.filter((other) => other !== tally).map(measured);
    const isBest = tally === best || search.winChance(tally) > search.winChance(best);
    const reason = study.explain(measured(tally), others, isBest);
    yield study.work();
    return {
      id,
      label: label ?? question.choices.find((choice) => choice.id === id)?.label ?? id,
      winChance: rounded(search.winChance(tally)),
      reason,
      ...(actions.length > 0 && { actions }),
      cost: rounded(search.leadOf(best, tally)),
    };
  }
  const advised = [...Map.groupBy(ranked, ({ trial }) => trial.id).values()].flatMap((same) => same[0] ?? []);
  return {
    asked: { decision, prompt: question.prompt, round: state.round },
    study,
    search,
    advised,
    describe,
  };
}

/** Each choice's chance of winning, from what the seat could see. */
export function* advise(coach: Coach, situation: Situation): Sliced<Advice> {
  const { asked, advised, describe } = yield* examine(coach, situation);
  const { state } = situation;
  const choices: AdvisedChoice[] = [];
  for (const tally of advised) choices.push(yield* describe(tally));
  return { ...asked, stage: state.stage, chanceOf: chanceOf(state), choices };
}

/** Sets what was done beside the same search that `advise` makes. */
export function* judge(coach: Coach, { situation, made, by }: SettledMoment): Sliced<JudgedDecision> {
  const { asked, study, search, advised, describe } = yield* examine(coach, situation);
  const done = yield* search.tallyOf(study.trialOf(made));
  const best = must(advised[0], "a trial");
  return {
    ...asked,
    missed: by === "clock",
    made: yield* describe(done),
    best: yield* describe(search.winChance(done) > search.winChance(best) ? done : best),
    usualChance: rounded(search.winChance(search.usual)),
    gain: rounded(search.leadOf(done, search.usual)),
  };
}
