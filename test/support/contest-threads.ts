import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { percent, wins } from "./contest.ts";

// Tune with a small SAMPLE, which races other seeds than those that the published figures use.
const SAMPLE = Number(process.env.SAMPLE ?? 1);
const FIRST_SEED = SAMPLE === 1 ? 0 : 24_000;
const THREADS = Number(process.env.THREADS ?? availableParallelism());
const RACES_BETWEEN_REPORTS = 100;

export const cpuMs = () => process.threadCpuUsage().user / 1000;

/** Races one seed, and times each of the bot's decisions that is not obvious. */
function race({ ruleset, level, rivals, options }, seed) {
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
  const races = Math.round(contest.races * SAMPLE);
  const results = [];
  const winCount = () => results.filter(({ won }) => won).length;
  const hear = (result) => {
    if (results.push(result) % RACES_BETWEEN_REPORTS === 0 && results.length < races)
      console.error(`  so far, ${winCount()} wins in ${results.length} races`);
  };
  const runThread = (_, thread) =>
    new Promise((resolve, reject) =>
      new Worker(import.meta.filename, { workerData: { contest, races, thread } })
        .on("message", hear)
        .on("error", reject)
        .on("exit", resolve),
    );
  await Promise.all(Array.from({ length: THREADS }, runThread));

  const { level, rivals, target } = contest;
  const rate = winCount() / races;
  const times = results.flatMap((result) => result.times).sort((a, b) => a - b);
  const ms = (share) => times[Math.floor(share * times.length)].toFixed(0);
  const verdict = target ? ` (target ${100 * target}%${rate < target ? ", MISSED" : ""})` : "";
  console.log(
    `${name}: ${level} against ${rivals.join(", ")} wins ${percent(rate, races)} of ${races}${verdict}. A decision: median ${ms(0.5)} ms, 99% within ${ms(0.99)} ms.`,
  );
}

if (!isMainThread) {
  const { contest, races, thread } = workerData;
  for (let index = thread; index < races; index += THREADS)
    parentPort.postMessage(race(contest, FIRST_SEED + index));
}
