import { rulesetOf } from "../../api/rulesets/registry.ts";
import { percent, wins } from "./contest.ts";
import { cpuMs, raceInThreads } from "./threads.ts";

/** Races one seed, and times each of the bot's decisions that is not obvious. */
export function race({ ruleset, level, rivals, options }, seed) {
  const { bots } = rulesetOf(ruleset);
  const times = [];
  const timed = (think, kind) => (situation, chance) => {
    const start = cpuMs();
    const answer = think?.(situation, chance) ?? [];
    if (situation.question.kind === kind) times.push(cpuMs() - start);
    return answer;
  };
  const watched = { act: timed(bots[level].act, "review"), choose: timed(bots[level].choose, "card") };
  return { won: wins(ruleset, level, rivals, seed, { ...bots, [level]: watched }, options), times };
}

/** Races a bot against its rivals on every core, and prints the share that it wins beside any target. */
export async function reportContest(name, contest) {
  const results = await raceInThreads(import.meta.url, contest, contest.races);
  const races = results.length;
  const { level, rivals, target } = contest;
  const rate = results.filter(({ won }) => won).length / races;
  const times = results.flatMap((result) => result.times).sort((a, b) => a - b);
  const ms = (share) => times[Math.floor(share * times.length)].toFixed(0);
  const verdict = target ? ` (target ${100 * target}%${rate < target ? ", MISSED" : ""})` : "";
  console.log(
    `${name}: ${level} against ${rivals.join(", ")} wins ${percent(rate, races)} of ${races}${verdict}. A decision: median ${ms(0.5)} ms, 99% within ${ms(0.99)} ms.`,
  );
}
