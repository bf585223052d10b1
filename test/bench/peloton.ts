import { reportContest } from "../support/contest-threads.ts";

const STAGE_IDS = [7, 8, 9, 10, 11, 12].map((number) => `stage-${number}`);

/** The bot, its rivals' level and number, the share that it should win, and any other options. Six teams also bid for the break-away. */
const ROWS = [
  ["steady", "novice", 3, 0.45],
  ["champion", "steady", 5, 0.3],
  ["champion", "steady", 3, 0.42],
  ["champion", "steady", 3, 0.42, { traits: true }],
];

for (const [level, rival, count, target, { traits = false } = {}] of ROWS) {
  await reportContest(`Stages 7–12 with weather${traits ? " and traits" : ""}`, {
    ruleset: "flamme-rouge",
    level,
    rivals: Array(count).fill(rival),
    options: { stageIds: STAGE_IDS, weather: true, traits },
    races: 600,
    target,
  });
}
