import { expect, test } from "vitest";
import { QuickChance } from "../../../../api/engine/bots/quick-chance.ts";
import { Search, whole } from "../../../../api/engine/coach/search.ts";
import { steady } from "../../../../api/rulesets/flamme-rouge/bots/steady.ts";
import { coach } from "../../../../api/rulesets/flamme-rouge/coach/coach.ts";
import { flammeRougeGame } from "../../../support/games.ts";
import { finishRound, gameAt, gameInRound1 } from "../../../support/road.ts";
import { situationIn } from "../bots/situations.ts";
import { adviceIn, hastyCoach } from "./advising.ts";

const SHORT = { squares: "SSSS....AAADD..CC..ZZ....FFFFF" };
const WET = { ...SHORT, weather: [{ kind: "wet", from: 4, to: 20 }] };
const TABLES = [
  [["the-cannibal"], { options: { stages: [SHORT, WET], traits: true } }],
  [
    ["il-pirata", "monsieur-chrono"],
    { seats: 6, options: { stages: [{ id: "stage-7" }], traits: true, weather: true } },
  ],
  [["the-professor"], { levels: [null, "peloton", "muscle"], options: { stages: [WET], traits: true } }],
  [["the-tashkent-terror"], { seats: 3, options: { stages: [WET], traits: true, handicap: [2] } }],
];

function expectAdvised(game) {
  const situation = situationIn(game);
  const { choices } = adviceIn(game, hastyCoach);
  expect(choices.map(({ id }) => id).sort()).toEqual(game.choices(0).sort());
  expect(coach.study(situation).trials[0].id).toBe(steady.choose(situation, new QuickChance()));
  for (const { winChance, reason } of choices) {
    expect(winChance >= 0 && winChance <= 1).toBe(true);
    expect(reason).toMatch(/^[A-Z].{10,160}\.$/);
    expect(reason).not.toMatch(/undefined|null|NaN|Infinity|\b0 (square|in 10|point)|-\d/);
  }
}

test("every choice of every kind of decision is advised, with a sentence, and steady's is tried first", () => {
  const seen = new Set();
  const chance = new QuickChance();
  for (const [offer, table] of TABLES) {
    const game = flammeRougeGame(table);
    game.state.offers[0] = offer;
    // The six teams are here for the bidding, and are slow to play out.
    while (game.waiting.length > 0 && (table.seats !== 6 || game.state.round < 2)) {
      const [seat] = game.waiting;
      if (seat === 0) {
        expectAdvised(game);
        for (const { data } of game.decision(0).choices) seen.add(data.type);
        if (game.state.round > 0 && game.view(0).state.cards.some(({ boost }) => boost === "line"))
          game.act(0, "boost-ask");
      }
      const choices = game.choices(seat);
      game.choose(seat, choices[chance.below(choices.length)]);
    }
  }
  expect([...seen].sort().join(" ")).toBe("bid bidder boost card discard place redraw rider trait");
});

test("the advice is the same each time, and whatever a rival holds or has committed", () => {
  const games = [0, -1].map((index) => {
    const game = gameInRound1();
    game.choose(0, "r");
    game.choose(1, game.choices(1).at(index));
    game.choose(1, game.choices(1).at(index));
    return game;
  });
  expect(games[0].state.riders).not.toEqual(games[1].state.riders);
  const advice = adviceIn(games[0]);
  expect(adviceIn(games[0])).toEqual(advice);
  expect(adviceIn(games[1])).toEqual(advice);
});

test("a decision on the longest course is less work than on a boxed one", () => {
  const [boxed, longest] = [{ id: "avenue-corso-paseo" }, { squares: `SSSS${".".repeat(291)}FFFFF` }].map(
    (stage) => {
      const game = gameInRound1({ seats: 4, options: { stages: [stage] } });
      game.choose(0, "r");
      const study = coach.study(situationIn(game));
      whole(new Search(study, 1).run());
      return study.work();
    },
  );
  expect(boxed).toBeGreaterThan(35);
  expect(boxed).toBeLessThan(60);
  expect(longest).toBeLessThan(boxed / 3);
});

test.each([
  ["won", "r . Bb . . . . . . . . . . . R # # # # #", 0, 1],
  ["lost", "R . r b . . . . . . . . . . . B # # # # #", 1, 0],
])(
  "once a tour's stage is %s, the chance is settled and the choices are still ranked",
  (_, picture, seat, chance) => {
    const game = gameAt(picture, {}, { stages: [SHORT, SHORT] });
    expect(coach.winner(game.view(0).state, 1)).toBe(null);
    finishRound(game);
    expect(coach.winner(game.view(0).state, 1)).toBe(seat);

    if (game.decision(0).kind === "rider") game.choose(0, "s");
    Object.assign(game.state.riders[1], { hand: ["2", "9"], drawPile: [..."22222222"], recycled: [] });
    const { chanceOf, choices } = adviceIn(game);
    expect(chanceOf).toBe("stage");
    expect(choices.map(({ id, winChance }) => [id, winChance])).toEqual([
      ["9", chance],
      ["2", chance],
    ]);
    expect(choices[0].reason).toMatch(/^The stage has its winner/);
  },
);

test("the winner of a race is its result's, and of a tour's stage its first finisher", () => {
  const race = gameInRound1({ seats: 3, options: { stages: [SHORT] } });
  expect(coach.winner(race.view(0).state, 1)).toBe(null);
  expect(coach.winner(race.playAtRandom().view(0).state, 1)).toBe(race.snapshot.result.winner);

  const tour = flammeRougeGame({ seats: 4, options: { stages: [SHORT, SHORT, SHORT] } });
  expect(coach.winner(tour.view(0).state, 2)).toBe(null);
  const stages = tour.playAtRandom().log.filter(({ type }) => type === "stage-finished");
  expect([1, 2, 3].map((stage) => coach.winner(tour.view(0).state, stage))).toEqual(
    stages.map(({ ranking }) => ranking[0].seat),
  );
});
