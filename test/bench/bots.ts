import { rulesetOf } from "../../api/rulesets.ts";
import { BASELINES, percent, winRate } from "../support/contest.ts";

const RACES = 600;

console.log(`steady against three rivals, ${RACES} seeded races a row. An even share is 25%.`);
for (const [ruleset, baselines] of Object.entries(BASELINES)) {
  const { steady } = rulesetOf(ruleset).bots;
  for (const [name, rival] of Object.entries({ ...baselines, steady })) {
    console.log(
      `${ruleset.padEnd(14)}${name.padEnd(16)}${percent(winRate(ruleset, steady, rival, RACES), RACES)}`,
    );
  }
}
