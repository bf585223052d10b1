import type { StateView } from "../../../../schema/tour/state.ts";
import type { Situation } from "../../../engine/bots/bot.ts";
import { deriveSeed, QuickChance } from "../../../engine/bots/quick-chance.ts";
import type { Coach, Study, Trial } from "../../../engine/coach/coach.ts";
import { must } from "../../../platform/outcome.ts";
import { MOVES_PER_UNIT_OF_WORK } from "../bots/imagined-stage.ts";
import { steady } from "../bots/steady.ts";
import { finishRow } from "../rules/course.ts";
import { isOnRoad } from "../rules/race.ts";
import type { TourTypes } from "../rules/ruleset.ts";
import { USUAL_SPREAD } from "./expected-gain.ts";
import type { Measures } from "./measures.ts";
import type { Option } from "./option.ts";
import { type Evidence, reasonFor } from "./reasons.ts";
import { reviewMade, reviewOptions } from "./review-options.ts";
import { Rollout } from "./rollout.ts";
import { setupOption } from "./setup-options.ts";
import { winnerOf } from "./stage-win.ts";
import { effortOption, moveOption } from "./turn-options.ts";

/** The work for one decision of each kind. A team of more than three riders shares out that for its turns and its set-up. */
const WORK = { pick: 120, rest: 80, place: 50, review: 150, effort: 40, move: 30 };
const USUAL_TEAM = 3;
const MOST_ROLLOUTS = 600;
/** A move has dozens of spaces to choose from, so the usual one is played for this share of the budget again. */
const USUAL_SHARE = 0.7;
const ROWS_A_MOVE = 3.8;
/** The times that the present round alone is played, for a reason. */
const ROUNDS_PLAYED = 10;

function rolloutsFor({ question, state }: Situation<TourTypes>, start: StateView): number {
  const finish = finishRow(start.course);
  const rows = start.riders.filter(isOnRoad).reduce((sum, rider) => sum + finish - rider.furthestRow, 0);
  const share = question.kind === "review" ? 1 : Math.min(1, USUAL_TEAM / state.format.riders);
  return Math.min(
    MOST_ROLLOUTS,
    (share * WORK[question.kind] * MOVES_PER_UNIT_OF_WORK) / (rows / ROWS_A_MOVE),
  );
}

/** The first is what `steady` would do. */
function optionsFor(situation: Situation<TourTypes>): Option[] {
  const { seat, state, question } = situation;
  if (question.kind === "review") return reviewOptions(state, seat);
  const usual = steady.choose(situation, new QuickChance());
  return question.choices
    .map((choice) => {
      const { data } = choice;
      if (data.type === "effort") return effortOption(state, data.effort);
      return data.type === "move" ? moveOption(state, data) : setupOption(state, seat, choice);
    })
    .sort((a, b) => Number(b.id === usual) - Number(a.id === usual));
}

function study(situation: Situation<TourTypes>): Study<TourTypes> {
  const { seat, question } = situation;
  const options = optionsFor(situation);
  const usual = must(options[0], "a usual option");
  const evidence = new Map<Trial, Evidence>();
  let work = 0;

  const trialFor = (option: Option): Trial => {
    const { id, actions, label, tactics, expected } = option;
    const [sameAs, shared] = [...evidence].find(([, other]) => other.option.tactics === tactics) ?? [];
    const stages = shared?.stages ?? [];
    const trial: Trial = {
      id,
      actions,
      ...(label && { label }),
      ...(sameAs && { sameAs }),
      expectedGain: expected.worth - usual.expected.worth,
      spread: Math.max(USUAL_SPREAD, expected.spread),
      play(seed) {
        const rollout = new Rollout(tactics, seat, seed);
        const sample = rollout.playStage();
        work += rollout.work;
        stages.push(sample.measures);
        return sample;
      },
    };
    let rounds: Measures[] | undefined;
    const playRounds = (): Measures[] =>
      Array.from({ length: ROUNDS_PLAYED }, (_, index) => {
        const rollout = new Rollout(tactics, seat, deriveSeed(0, index));
        const measures = rollout.playRound();
        work += rollout.work;
        return measures;
      });
    evidence.set(trial, { option, stages, rounds: () => (rounds ??= playRounds()) });
    return trial;
  };
  const trials = options.map(trialFor);
  const evidenceOf = ({ trial }: { trial: Trial }): Evidence => must(evidence.get(trial), "a known trial");

  const rollouts = rolloutsFor(situation, usual.tactics.start);
  return {
    trials,
    rollouts,
    usualRollouts: question.kind === "move" ? rollouts * USUAL_SHARE : 0,
    fewestRollouts: 1,
    spread: USUAL_SPREAD,
    atEvenOdds: true,
    work: () => work,
    trialOf({ choice, state }) {
      const made =
        question.kind === "review"
          ? reviewMade(state, seat, choice, options)
          : must(
              options.find(({ id }) => id === choice),
              "a choice that was offered",
            );
      return trials[options.indexOf(made)] ?? trialFor(made);
    },
    explain: (measured, others, isBest) =>
      reasonFor(seat, evidenceOf(measured), others.map(evidenceOf), isBest),
  };
}

export const coach: Coach<TourTypes> = { study, winner: winnerOf };
