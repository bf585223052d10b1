import { once } from "node:events";
import { availableParallelism, cpus } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { startOf } from "../../api/rulesets/flamme-rouge/bots/rider-start.ts";
import { Rollouts } from "../../api/rulesets/flamme-rouge/bots/rollout.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { percent, wins } from "../support/contest.ts";
import { flammeRougeGame } from "../support/games.ts";

const three = (level) => Array(3).fill(level);
const cpuMs = () => process.threadCpuUsage().user / 1000;
const DUMMIES = ["peloton", "muscle", "muscle"];

/** The ruleset, the bot, its rivals, the races, and the share that it should win. */
const ROWS = [
  ["flamme-rouge", "champion", three("steady"), 600, 0.42],
  ["flamme-rouge", "champion", DUMMIES, 600, 0.7],
  ["tour", "champion", three("steady"), 300, 0.45],
  ["flamme-rouge", "steady", DUMMIES, 600, 0.38],
  ["flamme-rouge", "steady", three("novice"), 600, 0.45],
  ["tour", "steady", three("novice"), 300, 0.45],
];

/** Races one thread's share of the seeds, and times each of the bot's decisions that is not obvious. */
function race({ row: [ruleset, level, rivals, races], first, thread, threads }) {
  const { bots } = rulesetOf(ruleset);
  const times = [];
  const timed = (think) => (situation, chance) => {
    const start = cpuMs();
    const answer = think?.(situation, chance) ?? [];
    if (
      ["card", "review"].includes(situation.question.kind) &&
      (situation.question.kind === "card") === (think === bots[level].choose)
    )
      times.push(cpuMs() - start);
    return answer;
  };
  const watched = { ...bots, [level]: { act: timed(bots[level].act), choose: timed(bots[level].choose) } };
  let won = 0;
  for (let seed = thread; seed < races; seed += threads)
    won += wins(ruleset, level, rivals, first + seed, watched);
  return { won, times };
}

function rolloutsASecond() {
  const grids = rulesetOf("flamme-rouge").rules.info.courses.map(({ id }) => {
    const game = flammeRougeGame({ seats: 4, options: { stages: [{ id }] } });
    while (game.state.round < 1) game.choose(game.waiting[0]);
    const { state } = game.view(0);
    const rollouts = new Rollouts(state);
    return { rollouts, starts: rollouts.riders.map(({ view }) => startOf(state, view)) };
  });
  const start = cpuMs();
  for (const { rollouts, starts } of grids)
    for (let seed = 0; seed < 10_000; seed++) rollouts.race(starts, seed, false);
  return Math.round((1e7 * grids.length) / (cpuMs() - start));
}

if (isMainThread) {
  // Tune with a small SAMPLE, which races other seeds than those that the published figures use.
  const sample = Number(process.env.SAMPLE ?? 1);
  const threads = availableParallelism();
  console.log(
    `${cpus()[0].model}: ${rolloutsASecond()} whole four-team Flamme Rouge rollouts a second on one core (target 15,000).`,
  );
  const rows = ROWS.filter(([ruleset]) => ruleset === (process.env.RULESET ?? ruleset));
  for (const [ruleset, level, rivals, all, target] of rows) {
    const races = Math.round(all * sample);
    const job = { row: [ruleset, level, rivals, races], first: sample === 1 ? 0 : 24_000, threads };
    const parts = await Promise.all(
      Array.from({ length: threads }, (_, thread) =>
        once(new Worker(import.meta.filename, { workerData: { ...job, thread } }), "message"),
      ),
    );
    const rate = parts.reduce((sum, [{ won }]) => sum + won, 0) / races;
    const times = parts.flatMap(([part]) => part.times).sort((a, b) => a - b);
    const ms = (share) => times[Math.floor(share * times.length)].toFixed(0);
    console.log(
      `${ruleset}: ${level} against ${rivals.join(", ")} wins ${percent(rate, races)} of ${races} (target ${100 * target}%${rate < target ? ", MISSED" : ""}). A decision: median ${ms(0.5)} ms, 99% within ${ms(0.99)} ms.`,
    );
  }
} else {
  parentPort.postMessage(race(workerData));
}
