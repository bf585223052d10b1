import { expect, test } from "vitest";
import {
  contendersFor,
  jerseyPointsOf,
  scoreOf,
  verdictOf,
  winningRule,
} from "../../board/tour/standings.ts";
import { heartOf, tirednessOf } from "../../board/tour/words.ts";
import { progressOf } from "../../board/words.ts";
import { JERSEY_ORDER } from "../../schema/tour/jerseys.ts";
import { tourGame } from "../support/games.ts";

const SHORT = { rows: "........g.M...S..kkF" };
const endOf = (options, seed = 1) => tourGame({ seed, options }).playAtRandom().view(0);

test.each([1, 2, 3])("the jerseys' tallies and worth are those that the rules pay (seed %i)", (seed) => {
  const { state, seats } = endOf({ stages: [SHORT, SHORT] }, seed);
  const beforePaying = { ...state, phase: "racing" };
  expect(seats.map(({ seat }) => jerseyPointsOf(beforePaying, seat))).toEqual(state.bonuses);
  for (const jersey of JERSEY_ORDER)
    expect(contendersFor(state, jersey)[0]?.rider.id ?? null).toBe(state.jerseys[jersey]);
});

test("a tour names its bonuses before the start and in its result", () => {
  expect(winningRule(tourGame({ options: { stages: [SHORT, SHORT] } }).view(0))).toContain(
    "20 more for the final yellow jersey and 10 for each other",
  );
  const view = endOf({ stages: [SHORT, SHORT] });
  const { winner } = view.result;
  const [first, second] = view.state.stagePoints.map((points) => points[winner]);
  expect(verdictOf(view)).toContain(
    `${first + second} from the stages and ${view.state.bonuses[winner]} for jerseys`,
  );
});

test("a race for the first rider across says so before and after, and ranks by places", () => {
  const view = endOf({ stages: [SHORT], win: "first" });
  expect(winningRule(view)).toContain("first rider across");
  expect(verdictOf(view)).toContain("wins with the first rider across");
  expect(view.result.ranking.map(({ seat }) => scoreOf(view, seat))).toEqual([
    "1st across",
    expect.stringMatching(/^\d\w\w across$/),
  ]);
});

test.each([
  [{ stages: [SHORT] }, /better finisher/],
  [{ stages: [SHORT, SHORT] }, /best-timed rider/],
  [{ stages: [SHORT, SHORT, SHORT], season: true }, /more races won/],
])("a tie says what broke it: %#", (options, tieBreak) => {
  const view = endOf(options);
  expect(verdictOf({ ...view, state: { ...view.state, points: [50, 50] } })).toMatch(tieBreak);
});

test("a season counts races, and a rider is called as tired as he starts", () => {
  const game = tourGame({ options: { stages: Array(4).fill(SHORT), season: true } });
  expect(progressOf(game.view(0))).toBe("Race 1 of 4 · Before the start");
  const seen = new Set();
  game.playAtRandom(() => {
    const { state } = game.view(0);
    if (state.round > 1 || state.riders.some(({ lastMove }) => lastMove)) return;
    for (const rider of state.riders) {
      expect(tirednessOf(state, rider)).toBe(rider.printed.resilience - rider.ratings.resilience);
      seen.add(`${state.phase} ${tirednessOf(state, rider)}`);
    }
  });
  expect([...seen]).toEqual(expect.arrayContaining(["resting 1", "racing 1"]));
});

test("a finished game of several courses is not called the last course's win", () => {
  const headings = [
    { stages: [SHORT] },
    { stages: [SHORT, SHORT] },
    { stages: [SHORT, SHORT], season: true },
  ];
  expect(headings.map((options) => progressOf(endOf(options)).split(" by ")[0])).toEqual([
    "Won",
    "Tour won",
    "Season won",
  ]);
});

test("a cracked rider's heart is never shown as green", () => {
  const names = [1, 0].map((resilience) => heartOf({ heart: "green", ratings: { resilience } }).name);
  expect(names).toEqual(["green heart", "spent heart"]);
});
