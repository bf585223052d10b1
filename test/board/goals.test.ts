import { expect, test } from "vitest";
import { goalOf as cardsGoal } from "../../board/flamme-rouge/terms.ts";
import { goalOf as diceGoal } from "../../board/tour/standings.ts";
import { flammeRougeGame, tourGame } from "../support/games.ts";

const TWO_STAGES = { stages: [{ tiles: "aLu" }, { tiles: "aLu" }] };

test.each([
  ["a race of cards", flammeRougeGame, {}, cardsGoal, /over the finish line first/],
  ["a tour with traits", flammeRougeGame, { ...TWO_STAGES, traits: true }, cardsGoal, /most Tour Points/],
  ["a race of dice", tourGame, {}, diceGoal, /most points/],
  ["a drafted race to the line", tourGame, { setup: "draft", win: "first" }, diceGoal, /finish line first/],
])(
  "the first prompt of %s comes with its goal, and later ones do not",
  (_, newGame, options, goalOf, goal) => {
    const game = newGame({ options });
    const goalNow = () => goalOf(game.view(game.waiting[0]));
    expect(goalNow()).toMatch(goal);
    expect(goalOf(game.view(null))).toBeNull();
    while (game.state.round < 2) game.choose(game.waiting[0]);
    expect(goalNow()).toBeNull();
  },
);
