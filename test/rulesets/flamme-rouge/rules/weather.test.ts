import { describe, expect, test } from "vitest";
import { flammeRougeGame } from "../../../support/games.ts";
import { finishRound, gameAt, riderIn } from "../../../support/road.ts";

const dealt = (course, seed) =>
  flammeRougeGame({ seed, options: { stages: [course], weather: true } }).view(null).state.course.weather;
const deals = (course, count) => Array.from({ length: count }, (_, seed) => dealt(course, seed));

describe("the tokens", () => {
  test("go only to long straights between the start and the finish, and cover each whole", () => {
    // Tile 9 is a short straight, and e is a bend.
    const spans = deals({ tiles: "a^2e9L5u" }, 60)
      .flat()
      .map(({ from, to }) => `${from}-${to}`);
    expect(new Set(spans)).toEqual(new Set(["6-11", "17-22", "23-28"]));
  });

  test("are nine fair and one of each kind", () => {
    const all = deals({ id: "avenue-corso-paseo" }, 300);
    expect(all.filter((zones) => new Set(zones.map(({ kind }) => kind)).size < zones.length)).toEqual([]);
    // Seven straights take 7 of the 13 tokens.
    expect(all.flat().length / all.length).toBeCloseTo((4 * 7) / 13, 0.7);
  });

  test("ruling: more than 13 straights get more fair ones", () => {
    const all = deals({ tiles: `a${"b".repeat(20)}u` }, 20);
    expect(all.map(({ length }) => length)).toEqual(Array(20).fill(4));
    expect(Math.max(...all.flat().map(({ from }) => from))).toBeGreaterThan(6 * 14);
  });

  test("ruling: are dealt afresh for each stage, before riders are placed", () => {
    const stages = Array(2).fill({ tiles: "abbbbu" });
    const { log } = flammeRougeGame({ seed: 3, options: { stages, weather: true } }).playAtRandom();
    const set = log.filter(({ type }) => type === "weather-set");
    expect(set.map((event) => log[log.indexOf(event) - 1].type)).toEqual(["stage-started", "stage-started"]);
    expect(set[0].weather).not.toEqual(set[1].weather);
  });

  test("ruling: a course of squares must name its own weather, which it then has with or without the option", () => {
    expect(() => dealt({ squares: "SS......F" })).toThrow("Name its weather yourself");
    const course = { squares: "SS......F", weather: [{ kind: "wet", from: 3, to: 4 }] };
    expect(dealt(course)).toEqual(course.weather);
    expect(flammeRougeGame({ options: { stages: [course] } }).state.course.weather).toEqual(course.weather);
  });

  test("are not dealt unless asked for", () => {
    expect(flammeRougeGame().view(null).state.course).not.toHaveProperty("weather");
  });
});

describe("a hand", () => {
  const handAfter = (game, seat, choice) => game.choose(seat, choice).find(({ cards }) => cards).cards.length;
  const ROAD = ")R (r /B ~b . . . . . . . . . . #";

  test.each([
    ["five in a tailwind", 0, "r", 5],
    ["three in a headwind", 0, "s", 3],
    ["four in a crosswind", 1, "r", 4],
  ])("is %s", (_, seat, rider, size) => {
    expect(handAfter(gameAt(ROAD), seat, rider)).toBe(size);
  });

  test("ruling: that The Professor redraws is as large as the wind allows", () => {
    const game = gameAt(ROAD, { r: { trait: "the-professor" } });
    game.choose(0, "s");
    expect(handAfter(game, 0, "redraw")).toBe(3);
  });
});

test("each choice says what it brings", () => {
  const hand = ["2", "3", "4", "5", "6", "7", "9"];
  const game = gameAt("r R Bb %1 +3 / ) ~ ~ ( ( . #", { R: { hand } });
  expect(game.decision(0).choices.map(({ label }) => label)).toEqual([
    "Play 2: to square 3, room for one rider only, no slipstream on the cobbles",
    "Play 3: to square 4, next card worth at least 4",
    "Play 4: to square 5, no slipstream in the crosswind",
    "Play 5: to square 6, five cards next round",
    "Play 6: to square 7",
    "Play 7: to square 8, may crash if blocked",
    "Play 9: to square 10, three cards next round",
  ]);
});

test.each([
  ["not for the leader, who moves first", "Bb r ~R ~ ~1 . . #", "2", false],
  ["where those ahead could fill his target", "r b ~R ~B ~1 . . #", "2", true],
  ["not where they are too few", "r b ~R ~B ~ . . #", "2", false],
  ["where they could fill dry squares back to the wet", "r ~R 1B 1b . . . #", "2", true],
  ["where they could fall and shut the road", "r ~R ~1B ~1b . . . . . . . #", "7", true],
])("a crash is warned of %s", (_, road, card, isWarned) => {
  const game = gameAt(road, { R: { hand: [card, "9"] } });
  expect(game.decision(0).choices[0].data.prospects.includes("may-crash")).toBe(isWarned);
});

describe("in a game", () => {
  const only = (card) => ({ drawPile: Array(8).fill(card) });

  test("a rider crashes, draws as usual, and gets up for 2", () => {
    const game = gameAt("b r B R ~1 ~1 . . . . . . . . . . . . . . #", {
      R: only("2"),
      B: only("3"),
      r: only("2"),
      b: only("2"),
    });
    finishRound(game);
    expect(game.view(null).state.picture).toContain("b r ~1B! ~1R");
    expect(
      finishRound(game).find(({ type, rider }) => type === "rider-moved" && rider === "blue-rouleur"),
    ).toMatchObject({
      to: { square: 5 },
      effects: ["getting-up"],
    });
    expect(riderIn(game, "blue-rouleur").down).toBe(false);
  });

  test("ruling: a trait's added 1 comes before getting up", () => {
    const booster = { ...only("2"), trait: "the-badger", boost: "now" };
    const game = gameAt("Bb r . . . . ~>R! . . . . . . #", { R: booster });
    expect(finishRound(game).find(({ type }) => type === "rider-moved")).toMatchObject({
      value: 3,
      to: { square: 9 },
    });
  });

  test("ruling: a dummy crashes like anyone else", () => {
    const stages = [
      { squares: "SS..........F", lanes: "2211111111112", weather: [{ kind: "wet", from: 0, to: 11 }] },
    ];
    const crashed = [1, 2, 3].flatMap((seed) =>
      flammeRougeGame({ seed, levels: ["peloton", "muscle"], options: { stages } }).log.filter(
        ({ type }) => type === "rider-crashed",
      ),
    );
    expect(crashed.length).toBeGreaterThan(0);
  });

  test("a rider left behind changes lane in the log too", () => {
    const game = gameAt("b . . . . Rr B 1 1 . 1 . . . . . . #", {
      R: only("4"),
      r: only("4"),
      B: only("5"),
      b: only("2"),
    });
    finishRound(game);
    expect(game.view(null).state.picture).toContain("r 1R B");
    expect(riderIn(game, "red-sprinteur").place).toEqual({ square: 9, lane: 0 });
  });
});
