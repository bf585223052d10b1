import { describe, expect, test, vi } from "vitest";
import { autoplay } from "../../api/engine/bots/autoplay.ts";
import { seededChance } from "../../api/engine/chance.ts";
import { startOf } from "../../api/rulesets/flamme-rouge/bots/rider-start.ts";
import { Rollouts } from "../../api/rulesets/flamme-rouge/bots/rollout.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { winRate } from "../support/contest.ts";
import { flammeRougeGame, seedOf, tourGame } from "../support/games.ts";

const LEVELS = ["novice", "steady", "champion"];

/** The actions and the choice of the bot in seat 0, with its own chance held the same, and the work that they took. */
function nextMove(game) {
  const meter = { work: 0 };
  const { events } = autoplay(
    game.context,
    rulesetOf(game.rules.info.id).bots,
    0,
    seededChance(seedOf(7), "bots"),
    meter,
  );
  const ids = events
    .slice(0, events.findIndex(({ type }) => type === "choice-made") + 1)
    .flatMap((event) => event.action ?? event.choice ?? []);
  // The work counts imagined moves, so it shows a change in a search even where the same choice comes out.
  return { ids, work: meter.work };
}

/** A copy of a game that can be played on by itself. Snapshots are never changed in place, so they can be shared. */
const copyOf = (game) =>
  Object.assign(Object.create(Object.getPrototypeOf(game)), game, { log: [...game.log] });

describe.each(LEVELS)("when the secrets change, %s's choice does not", (level) => {
  test.each([1, 2, 3])("in Flamme Rouge (%i)", (seed) => {
    const options = { stages: [{ squares: "SSSS..........AAAADDD.......FFFFF" }] };
    const shared = flammeRougeGame({ seed, levels: [level, null, null], options });
    while (shared.state.round < 3) shared.choose(shared.waiting[0]);
    shared.choose(0, "r");
    const choices = [0, 1, 2].map((secret) => {
      const game = copyOf(shared);
      // Another seed, and so other draws to come; and rivals who hold and have committed other cards.
      game.seed = seedOf(100 + secret);
      for (const seat of [1, 2])
        for (let made = 0; made < secret + seat - 1 && game.decision(seat); made++)
          game.choose(seat, game.choices(seat).at(-secret));
      return nextMove(game);
    });
    expect(choices).toEqual(Array(3).fill(choices[0]));
  });

  test("in the bidding for a break-away", () => {
    const options = { stages: [{ tiles: "a^2bu" }], breakAway: true };
    const shared = flammeRougeGame({ levels: [level, null], options });
    while (shared.state.phase === "placing") shared.choose(shared.waiting[0]);
    shared.choose(0, "r");
    const choices = ["r", "s"].map((bidder, secret) => {
      const game = copyOf(shared);
      game.seed = seedOf(100 + secret);
      game.choose(1, bidder);
      game.choose(1, game.choices(1).at(-secret));
      return nextMove(game);
    });
    expect(choices[1]).toEqual(choices[0]);
  });

  test.each([1, 2])("in tour. (%i)", (seed) => {
    const options = { riders: 2, stages: [{ rows: "................S....kkF" }] };
    const shared = tourGame({ seed, levels: [level, null], options });
    while (shared.state.round < 3) shared.choose(shared.waiting[0]);
    const choices = ["1-sit", "1-break-on", "2-follow-1"].map((order, secret) => {
      const game = copyOf(shared);
      game.seed = seedOf(100 + secret);
      game.act(1, order);
      return nextMove(game);
    });
    expect(choices).toEqual(Array(3).fill(choices[0]));
  });
});

test.each([
  [
    flammeRougeGame,
    ["champion", "novice", "peloton", "steady"],
    { traits: true, stages: [{ tiles: "aLu" }, { tiles: "ANBU" }] },
  ],
  [flammeRougeGame, ["champion", "muscle"], { handicap: [2], stages: [{ squares: `SS${"A".repeat(40)}F` }] }],
  [
    flammeRougeGame,
    ["champion", "novice", "steady", "muscle", "steady", "novice"],
    { traits: true, weather: true, stages: [{ tiles: "^1235u" }] },
  ],
  [
    tourGame,
    ["champion", "novice"],
    { riders: 2, pace: "turns", setup: "draft", win: "first", stages: [{ rows: "........S..g..M..kkF" }] },
  ],
  [
    tourGame,
    ["champion", "novice", "steady"],
    { stages: [{ rows: "..........S...kkF" }, { rows: "........g..MkF" }] },
  ],
])("every level plays a whole game without a fault (%#)", (create, levels, options) => {
  const faults = vi.spyOn(console, "error");
  const game = create({ levels, options });
  game.autoplay(rulesetOf(game.rules.info.id).bots);
  expect([game.snapshot.status, faults.mock.calls]).toEqual(["finished", []]);
  faults.mockRestore();
});

test("a rollout goes as a real race does: a field of dummies ends as far along, on average", () => {
  const levels = ["peloton", "muscle", "muscle"];
  const options = { stages: [{ id: "la-classicissima" }] };
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  const real = Array.from({ length: 150 }, (_, seed) => flammeRougeGame({ seed, levels, options }));
  const start = real[0].log.findIndex(({ type }) => type === "round-started");
  const { rules } = real[0];
  const grid = real[0].log
    .slice(2, start)
    .reduce((state, event) => rules.evolve(state, event), rules.initial(real[0].log[0].setup, 3));
  const state = rules.view(grid, null);
  const rollouts = new Rollouts(state);
  const starts = state.riders.map((rider) => startOf(state, rider));
  const imagined = Array.from({ length: 2000 }, (_, seed) =>
    mean(rollouts.race(starts, seed, false).map(({ square }) => square)),
  );
  expect(
    Math.abs(mean(imagined) - mean(real.map((game) => mean(game.state.ranking.map(({ square }) => square))))),
  ).toBeLessThan(0.6);
});

test.each(["flamme-rouge", "tour"])("in %s, steady beats three novices", (ruleset) => {
  expect(winRate(ruleset, "steady", Array(3).fill("novice"), 24)).toBeGreaterThan(0.45);
});
