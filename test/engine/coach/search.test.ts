import { expect, test } from "vitest";
import { QuickChance } from "../../../api/engine/bots/quick-chance.ts";
import { Search, whole } from "../../../api/engine/coach/search.ts";

/** A trial that wins so many times in a hundred. Trials with the same `dice` are lucky on the same seeds. */
function trialOf(id, percent, { dice = 0, ...rest } = {}) {
  const play = (seed) => ({
    win: Number(new QuickChance().reseed(seed + dice).below(100) < percent),
    measures: {},
  });
  return { id, actions: [], play, ...rest };
}

function searched(trials, study = {}, seed = 1) {
  const search = new Search({ trials, rollouts: 6_000, work: () => 0, ...study }, seed);
  return { search, ranked: whole(search.run()) };
}

test("trials are ranked by how often they win, and each gets about its true chance", () => {
  const { search, ranked } = searched([trialOf("usual", 30), trialOf("worse", 10), trialOf("better", 60)]);
  expect(ranked.map(({ trial }) => trial.id)).toEqual(["better", "usual", "worse"]);
  for (const [index, chance] of [0.6, 0.3, 0.1].entries())
    expect(search.winChance(ranked[index])).toBeCloseTo(chance, 1);
  expect(search.leadOf(ranked[0], ranked[1])).toBeCloseTo(0.3, 1);
  expect(search.leadOf(ranked[1], ranked[0])).toBe(0);
});

test("a difference that only luck made is seldom called real", () => {
  const equals = [trialOf("usual", 40), trialOf("other", 40, { dice: 77 })];
  const calledReal = Array.from({ length: 200 }, (_, seed) => {
    const { search, ranked } = searched(equals, { rollouts: 300 }, seed);
    return search.leadOf(ranked[0], ranked[1]);
  }).filter((lead) => lead > 0);
  expect(calledReal.length).toBeLessThanOrEqual(6);
});

test("poor trials drop out early, but never the usual one", () => {
  const trials = [5, 10, 20, 30, 40, 50, 60, 70, 80, 90].map((percent) => trialOf(`${percent}`, percent));
  const { search, ranked } = searched(trials);
  expect(ranked.at(-2).rollouts).toBeLessThan(ranked[0].rollouts / 3);
  expect(search.usual.rollouts).toBe(ranked[0].rollouts);
});

test("what was expected of a trial outweighs a few rollouts, and gives way to many", () => {
  const trials = [trialOf("usual", 50), trialOf("fancied", 30, { dice: 77, expectedGain: 0.1 })];
  const bestWith = (rollouts) => searched(trials, { rollouts, spread: 0.03 }).ranked[0].trial.id;
  expect([bestWith(24), bestWith(6_000)]).toEqual(["fancied", "usual"]);
});

test("two trials that play alike share their rollouts, and the earlier ranks first", () => {
  const first = trialOf("first", 70);
  const twin = { ...first, id: "twin", sameAs: first, play: () => expect.unreachable() };
  const { search, ranked } = searched([trialOf("usual", 30), first, twin]);
  expect(ranked.map(({ trial }) => trial.id)).toEqual(["first", "twin", "usual"]);
  expect(search.winChance(ranked[1])).toBe(search.winChance(ranked[0]));
});

test("judging a trial from outside the study changes no other's chance", () => {
  const { search, ranked } = searched([trialOf("usual", 30), trialOf("better", 60)]);
  const chances = () => ranked.map((tally) => search.winChance(tally));
  const before = chances();
  expect(search.winChance(whole(search.tallyOf(trialOf("made", 90))))).toBeCloseTo(0.9, 1);
  expect(chances()).toEqual(before);
});

test("among many trials with few rollouts, the usual one can be given enough for its chance to be near", () => {
  const trials = Array.from({ length: 30 }, (_, index) => trialOf(`${index}`, 40));
  const study = { rollouts: 30, fewestRollouts: 1, spread: 0.02, usualRollouts: 400 };
  for (const seed of [1, 2, 3, 4, 5]) {
    const { search } = searched(trials, study, seed);
    expect(Math.abs(search.winChance(search.usual) - 0.4)).toBeLessThan(0.07);
  }
});
