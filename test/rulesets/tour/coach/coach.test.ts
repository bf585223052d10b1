import { expect, test } from "vitest";
import { QuickChance } from "../../../../api/engine/bots/quick-chance.ts";
import { advise, judge } from "../../../../api/engine/coach/advice.ts";
import { whole } from "../../../../api/engine/coach/search.ts";
import { clauseFor } from "../../../../api/rulesets/tour/coach/clauses.ts";
import { coach } from "../../../../api/rulesets/tour/coach/coach.ts";
import { momentsOf } from "../../../support/coached.ts";
import { tourGame } from "../../../support/games.ts";
import { raceWith } from "../../../support/tour.ts";

/** The same coach with the fewest rollouts, for tests that do not look at the chances. */
const hastyCoach = { ...coach, study: (situation) => ({ ...coach.study(situation), rollouts: 1 }) };

function adviceIn(game, adviser = coach) {
  const { state, you } = game.view(0);
  return whole(advise(adviser, { seat: 0, state, question: you.decision }));
}

const nearTheLine = (pace) => raceWith({ G1: "b40", G2: "a20", B1: "c40", B2: "a39" }, { pace }).roll();
const TWO_STAGES = [{ id: "orleans-poitiers" }, { id: "orleans-poitiers" }];

test("every choice of every kind of decision is advised with a reason, and the advice can be followed", () => {
  const seen = new Set();
  const chance = new QuickChance();
  for (const options of [
    { riders: 1, pace: "turns", setup: "draft", win: "first" },
    { riders: 2, weather: true, setup: "draft" },
    { riders: 1, plans: false },
    { riders: 2, season: true, stages: TWO_STAGES },
  ]) {
    const game = tourGame({ options });
    while (game.waiting.length > 0 && game.state.stage < 2) {
      const [seat] = game.waiting;
      if (seat !== 0) {
        game.choose(seat);
        continue;
      }
      seen.add(game.decision(0).kind);
      const { choices } = adviceIn(game, hastyCoach);
      expect(choices.map(({ id }) => id).sort()).toEqual(game.choices(0).sort());
      for (const { winChance, reason } of choices) {
        expect(winChance >= 0 && winChance <= 1).toBe(true);
        expect(reason).toMatch(/^\p{Lu}.{10,240}\.$/u);
        expect(reason).not.toMatch(/undefined|null|NaN|Infinity|\b0 (row|times)|-\d/);
      }
      const [best, second] = choices;
      expect(best.reason).not.toMatch(/^\S+ (spends|[^,]* further back)|no better for it/);
      if (second?.reason.startsWith("The best orders")) expect(second.actions).toEqual(best.actions);
      const { id, actions = [] } = choices[chance.below(choices.length)];
      for (const action of actions) game.act(0, action);
      game.choose(0, id);
    }
  }
  expect([...seen].sort().join(" ")).toBe("effort move pick place rest review");
});

test("the advice is the same each time, and whatever orders a rival has given", () => {
  const games = ["1-break", "1-steady"].map((order) => {
    const game = tourGame({ options: { riders: 2 } });
    game.act(1, order);
    game.choose(1, "keep");
    return game;
  });
  expect(games[0].state).not.toEqual(games[1].state);
  const advice = adviceIn(games[0]);
  expect(adviceIn(games[0])).toEqual(advice);
  expect(adviceIn(games[1])).toEqual(advice);
});

test("near the line it advises a sprint at either pace, and says what holding back costs", () => {
  const [sprint, ...others] = adviceIn(nearTheLine("turns")).choices;
  const steady = others.find(({ id }) => id === "steady");
  expect(sprint.id).toBe("sprint");
  expect(steady.cost).toBeGreaterThan(0.05);
  expect(steady.reason).toMatch(/about 3 fewer points at the finish/);
  expect(adviceIn(nearTheLine("rounds")).choices[0].actions).toContain("1-sprint");
});

test("the best orders name those that they beat, and the rating that they spend", () => {
  const [best] = adviceIn(nearTheLine("rounds")).choices;
  expect(best.reason).toMatch(/^Compared with \p{Lu}\S+ .*: /u);
  const efforts = adviceIn(
    raceWith({ G1: "b4", G2: "a2", B1: "c3", B2: "a1" }, { pace: "turns" }).roll(),
  ).choices;
  expect(efforts.map(({ reason }) => reason).join()).toMatch(/(spends|saves) 1 power/);
});

test("a risk that is given as a merit says that it is the lesser", () => {
  const { state } = tourGame({ options: { riders: 1 } }).view(0);
  const cracks = (mean, more) => clauseFor(state, 0, "cracks 1", { mean, more, isExact: false }).words;
  expect(cracks(0.6, -0.3)).toBe("cracks less often (6 times in 10)");
  expect(cracks(0.9, 0.3)).toBe("cracks more often (9 times in 10)");
  expect(cracks(0, -0.3)).toBe("never cracks");
});

test("a review is judged by the orders that stood when it was settled", () => {
  const game = tourGame({ options: { riders: 1 } });
  game.act(0, "1-sit");
  game.choose(0, "keep");
  const { made, best } = whole(judge(coach, momentsOf(game, 0).settled[0]));
  expect(made.label).toMatch(/sitting/);
  expect(best.label).not.toMatch(/sitting/);
});

test("in a tour the chance is for the stage, and a race's winner is its result's", () => {
  expect(adviceIn(tourGame({ options: { stages: TWO_STAGES } }), hastyCoach).chanceOf).toBe("stage");
  for (const win of ["points", "first"]) {
    const game = tourGame({ seats: 3, options: { riders: 2, win } });
    expect(coach.winner(game.view(0).state, 1)).toBe(null);
    expect(coach.winner(game.playAtRandom().view(0).state, 1)).toBe(game.snapshot.result.winner);
  }
});
