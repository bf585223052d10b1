import { expect, test } from "vitest";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { turnsFor as flammeRouge } from "../../../web/flamme-rouge/turns.ts";
import { turnsFor as tour } from "../../../web/tour/turns.ts";
import { turnsTaken } from "../../support/turns.ts";

const ESTIMATES = { "flamme-rouge": flammeRouge, tour };
const SEEDS = [0, 1, 2];

test.each([
  { ruleset: "flamme-rouge", seats: 2 },
  { ruleset: "flamme-rouge", seats: 6 },
  { ruleset: "flamme-rouge", seats: 3, stages: 2 },
  { ruleset: "tour", seats: 4 },
  { ruleset: "tour", seats: 2, options: { plans: false }, fields: { plans: "" } },
  { ruleset: "tour", seats: 2, options: { setup: "draft" }, stages: 2 },
  { ruleset: "tour", seats: 3, options: { pace: "turns", riders: 2 } },
])("the form's turns are within 15%% of those measured for %j", (race) => {
  const { ruleset, seats, stages = 1, options = {}, fields = options } = race;
  const { courses } = rulesetOf(ruleset).rules.info;
  let [estimated, measured] = [0, 0];
  for (const seed of SEEDS) {
    const road = courses.slice(2 * seed, 2 * seed + stages);
    estimated += ESTIMATES[ruleset](fields, seats, road);
    measured += turnsTaken(ruleset, { ...options, stages: road.map(({ id }) => ({ id })) }, seats, seed);
  }
  expect(Math.abs(estimated / measured - 1)).toBeLessThan(0.15);
});
