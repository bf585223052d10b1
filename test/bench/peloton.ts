import { reportContest } from "../support/contest-threads.ts";

const STAGE_IDS = [7, 8, 9, 10, 11, 12].map((number) => `stage-${number}`);

/** The bot, its rivals' level and number, and the share that it should win. Six teams also bid for the break-away. */
const ROWS = [
  ["steady", "novice", 3, 0.45],
  ["champion", "steady", 5, 0.3],
  ["champion", "steady", 3, 0.42],
];

for (const [level, rival, count, target] of ROWS) {
  await reportContest("Stages 7–12 with weather", {
    ruleset: "flamme-rouge",
    level,
    rivals: Array(count).fill(rival),
    options: { stageIds: STAGE_IDS, weather: true },
    races: 600,
    target,
  });
}
