import { describe, expect, test } from "vitest";
import { flammeRouge } from "../../api/rulesets/flamme-rouge/rules/ruleset.ts";
import { tour } from "../../api/rulesets/tour/rules/ruleset.ts";
import { teamsInOrder } from "../../board/words.ts";
import { flammeRougeGame, tourGame } from "../support/games.ts";

const SEEDS = [1, 2, 3, 4];
const TILES = [{ tiles: "aLu" }, { tiles: "abu" }];
const ROWS = [{ rows: "........S...kkF" }, { rows: "........g..MkF" }];

const ridersOf = (...seats) => seats.map((seat) => ({ seat }));

function playedOut(create, seed, options) {
  const game = create({ seats: 4, seed, options }).playAtRandom();
  const view = game.view(null);
  return { view, places: view.seats.map(({ place }) => place) };
}

describe("Flamme Rouge", () => {
  test("a single race places each team by its best rider", () => {
    const result = { winner: 2, ranking: ridersOf(2, 2, 0, 1, 1, 0), points: [0, 0, 0], classification: [] };
    expect(flammeRouge.placings(result)).toEqual([2, 3, 1]);
  });

  test("a tour places teams by points, and equals by the classification, whoever won the last stage", () => {
    const result = {
      winner: 2,
      ranking: ridersOf(0, 0, 1, 1, 2, 2),
      points: [4, 4, 10],
      classification: ridersOf(1, 0, 0, 2, 2, 1),
    };
    expect(flammeRouge.placings(result)).toEqual([3, 2, 1]);
  });
});

describe("tour.", () => {
  /** Three teams of one rider, for whom the lot was drawn in the order 1, 2, 0. */
  function placesAfter({ stages = 1, win = "points", points, finishes = [], classification = [] }) {
    const state = {
      phase: "finished",
      format: { win },
      stages: Array(stages).fill({}),
      order: [1, 2, 0],
      riders: finishes.map((place, seat) => ({ seat, finish: { place } })),
      points,
      classification,
    };
    return tour.placings(tour.result(state));
  }

  test("a Classic places teams by points, and equals by their better finisher", () => {
    expect(placesAfter({ points: [8, 8, 12], finishes: [1, 2, 3] })).toEqual([2, 3, 1]);
  });

  test("where the first across wins, finishers count before points", () => {
    expect(placesAfter({ win: "first", points: [8, 8, 12], finishes: [2, 1, 3] })).toEqual([2, 1, 3]);
  });

  test("a tour places teams by points, and equals by the classification", () => {
    const classification = ridersOf(2, 1, 0);
    expect(placesAfter({ stages: 2, points: [30, 9, 9], classification })).toEqual([1, 3, 2]);
  });

  test.each([1, 2])("the lot parts teams that nothing else does (%i stages)", (stages) => {
    expect(placesAfter({ stages, points: [0, 0, 0] })).toEqual([3, 1, 2]);
  });
});

test.each([
  ["Flamme Rouge", flammeRougeGame, { stages: TILES.slice(0, 1) }],
  ["tour.", tourGame, { riders: 2, stages: ROWS.slice(0, 1) }],
])("a single race of %s gives every seat a place, and the winner the first", (_, create, options) => {
  for (const seed of SEEDS) {
    const { view, places } = playedOut(create, seed, options);
    expect(places.toSorted()).toEqual([1, 2, 3, 4]);
    expect(places[view.result.winner]).toBe(1);
  }
});

test.each([
  ["Flamme Rouge", flammeRougeGame, { stages: TILES }],
  ["tour.", tourGame, { riders: 2, stages: ROWS }],
])("a tour of %s places the teams as the page lists them", (_, create, options) => {
  for (const seed of SEEDS) {
    const { view, places } = playedOut(create, seed, options);
    expect(teamsInOrder(view).map(({ seat }) => places[seat])).toEqual([1, 2, 3, 4]);
  }
});

describe("the order in which teams are listed", () => {
  const listed = (view) => teamsInOrder(view).map(({ seat }) => seat);

  test("a single Flamme Rouge race has no points, so the losers go by their best riders and not by seat", () => {
    const losers = SEEDS.map((seed) => {
      const { view } = playedOut(flammeRougeGame, seed, { stages: TILES.slice(0, 1) });
      expect(listed(view)).toEqual([...new Set(view.result.ranking.map(({ seat }) => seat))]);
      return listed(view).slice(1);
    });
    expect(losers).not.toEqual(losers.map((seats) => seats.toSorted()));
  });

  test("where the first across wins a Classic, a better finisher is listed above a team with more points", () => {
    const points = SEEDS.map((seed) => {
      const { view } = playedOut(tourGame, seed, {
        riders: 2,
        plans: false,
        win: "first",
        stages: ROWS.slice(0, 1),
      });
      expect(listed(view)).toEqual(view.result.ranking.map(({ seat }) => seat));
      return listed(view)
        .slice(1)
        .map((seat) => view.state.points[seat]);
    });
    expect(points).not.toEqual(points.map((totals) => totals.toSorted((a, b) => b - a)));
  });

  test("until the finish no seat has a place, and teams go by points and then by time", () => {
    const view = tourGame({ seats: 3 }).view(null);
    expect(view.seats.map(({ place }) => place)).toEqual([null, null, null]);
    const state = { ...view.state, points: [4, 4, 6], classification: ridersOf(1, 0, 2) };
    expect(listed({ ...view, state })).toEqual([2, 1, 0]);
  });
});
