import { steady } from "../../api/bots/flamme-rouge/steady.ts";
import { BASELINES, winRate } from "../support/contest.ts";

const RACES = 600;

console.log(`Flamme Rouge: steady against three rivals, ${RACES} seeded races a row. An even share is 25%.`);
for (const [name, rival] of Object.entries({ ...BASELINES, steady })) {
  const rate = winRate(steady, rival, RACES);
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / RACES);
  console.log(`${name.padEnd(8)} ${(100 * rate).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`);
}
