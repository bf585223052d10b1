import { cpus } from "node:os";
import { startOf } from "../../api/rulesets/flamme-rouge/bots/rider-start.ts";
import { Rollouts } from "../../api/rulesets/flamme-rouge/bots/rollout.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { reportContest } from "../support/contest-threads.ts";
import { flammeRougeGame } from "../support/games.ts";
import { cpuMs } from "../support/threads.ts";

const three = (level) => Array(3).fill(level);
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

console.log(
  `${cpus()[0].model}: ${rolloutsASecond()} whole four-team Flamme Rouge rollouts a second on one core (target 15,000).`,
);
for (const [ruleset, level, rivals, races, target] of ROWS) {
  if (ruleset === (process.env.RULESET ?? ruleset))
    await reportContest(ruleset, { ruleset, level, rivals, races, target });
}
