import { describe, expect, test } from "vitest";
import { destinationUnder } from "../../../../api/rulesets/tour/rules/aims.ts";
import { analyse } from "../../../../api/rulesets/tour/rules/analysis.ts";
import { allowanceFor } from "../../../../api/rulesets/tour/rules/efforts.ts";
import { destinations } from "../../../../api/rulesets/tour/rules/movement.ts";
import { tourGame } from "../../../support/games.ts";
import { raceWith, rowsWith } from "../../../support/tour.ts";

/** A race in which rows 0 to 14 have one kind of weather, and the rest are fair. */
function raceIn(kind, riders) {
  const game = raceWith(riders);
  game.state.weather = [
    { kind, from: 0, to: 14 },
    { kind: "fair", from: 15, to: 44 },
  ];
  return game.roll();
}

const effortsOf = (game) => game.decision(game.waiting[0]).choices.map(({ data }) => [data.least, data.most]);

describe("the draw", () => {
  const games = Array.from({ length: 200 }, (_, seed) =>
    tourGame({ seed, options: { weather: true, riders: 1, stages: [{ rows: `${".".repeat(12)}kF` }] } }),
  );

  test("gives each third a lot, with the spare rows in the last", () => {
    expect(games[0].view(null).state.weather.map(({ from, to }) => [from, to])).toEqual([
      [0, 3],
      [4, 7],
      [8, 13],
    ]);
  });

  test("is of three fair lots and one of each other kind, without replacement", () => {
    const draws = games.map(({ state }) => state.weather.map(({ kind }) => kind));
    const foul = draws.map((kinds) => kinds.filter((kind) => kind !== "fair"));
    expect(foul.filter((kinds) => new Set(kinds).size < kinds.length)).toEqual([]);
    expect(new Set(foul.flat()).size).toBe(5);
    expect(1 - foul.flat().length / draws.flat().length).toBeCloseTo(3 / 8, 1);
  });

  test("comes before the grid, afresh for each stage, and only with the option", () => {
    const stages = Array(2).fill({ rows: "..........kF" });
    const types = tourGame({ options: { weather: true, riders: 1, stages } })
      .playAtRandom()
      .log.map(({ type }) => type)
      .filter((type) => ["weather-drawn", "grid-formed"].includes(type));
    expect(types).toEqual(["weather-drawn", "grid-formed", "weather-drawn", "grid-formed"]);
    expect(tourGame().state.weather).toEqual([]);
  });
});

test.each([
  ["costs a step with no slipstream", { space: "a14" }, [1, 3]],
  ["costs nothing in a slipstream", { space: "a14", slipstream: true }, [3, 5]],
  ["goes by the row on which the move starts", { space: "a15" }, [2, 4]],
  ["adds to a cracked rider's penalty, never under 1", { space: "a14", ratings: { resilience: 0 } }, [1, 2]],
])("a headwind %s", (_, rider, range) => {
  const game = raceWith({ G1: rider, B1: "d2" }, { pace: "rounds" });
  game.state.weather = [
    { kind: "headwind", from: 0, to: 14 },
    { kind: "fair", from: 15, to: 44 },
  ];
  const allowances = [2, 4].map((face) => allowanceFor(game.state, game.rider("G1"), "steady", face));
  expect(allowances).toEqual(range);
});

test("a choice of effort shows the headwind", () => {
  expect(effortsOf(raceIn("headwind", { G1: "a10", B1: "d2" }))).toEqual([
    [1, 3],
    [4, 6],
  ]);
});

test.each([
  ["tailwind", "a12", ["yellow", "green"]],
  ["tailwind", "a14", ["red", "green"]],
  ["heat", "a12", ["red", "yellow"]],
])(
  "in %s, after a leader from %s and a rider on his wheel have moved, their yellow hearts are %j",
  (kind, from, hearts) => {
    const row = Number(from.slice(1));
    const game = raceIn(kind, {
      G1: { space: from, heart: "yellow" },
      B1: { space: `a${row - 1}`, heart: "yellow" },
    });
    game.play("steady", `a${row + 1}`, "steady", from);
    expect([game.rider("G1").heart, game.rider("B1").heart]).toEqual(hearts);
  },
);

describe("a crosswind", () => {
  test.each([
    ["a5", "a6", false],
    ["a5", "b5", false],
    ["b5", "a6", true],
    ["b5", "b6", false],
    ["b5", "c6", false],
    ["c5", "b5", true],
    ["d5", "c6", true],
  ])("gives a rider on %s a slipstream from %s: %s", (space, ahead, slipstream) => {
    const riders = [
      { id: "behind", space },
      { id: "ahead", space: ahead },
    ];
    const { value } = analyse({ course: { rows: rowsWith() }, riders, weather: "crosswind" });
    expect(value.riders[0]).toEqual({ id: "behind", slipstream, sheltered: true });
  });

  test("goes by the row on which he ends the round", () => {
    const towed = (...spaces) => {
      const game = raceIn("crosswind", { G1: "b14", B1: "b13" });
      game.play("steady", spaces[0], "steady", spaces[1]);
      return game.rider("B1").slipstream;
    };
    expect([towed("a15", "b14"), towed("b15", "b14"), towed("b16", "b15")]).toEqual([true, false, true]);
  });

  test("holds on the grid", () => {
    const games = Array.from({ length: 40 }, (_, seed) =>
      tourGame({ seed, seats: 4, options: { weather: true } }),
    );
    const { riders } = games.find(({ state }) => state.weather[0].kind === "crosswind").state;
    expect(
      riders
        .filter(({ slipstream }) => slipstream)
        .map(({ space }) => space)
        .sort(),
    ).toEqual(["b0", "b1", "c0", "c1", "c2", "d0", "d1"]);
  });
});

test.each([
  ["rain", "rider-crashed", 0.333],
  ["fair", "rider-moved", 0.167],
])("in %s a barge that rolls the plain 2 gives %s", (kind, type, chance) => {
  const game = raceIn(kind, { G1: "a5", B1: { space: "a6", down: 2 }, B2: { space: "b5", down: 2 } });
  game.play("steady");
  expect(game.decision(0).choices.find(({ id }) => id === "a7").data.crashChance).toBe(chance);
  game.dice.push("2", "4");
  expect(game.play("a7").map((event) => event.type)).toContain(type);
});

test.each([
  ["fair", "b8"],
  ["crosswind", "c9"],
])("in %s weather, a rider who follows one on b9 takes his slipstream on %s", (kind, space) => {
  const game = raceIn(kind, { G1: "b6", B1: "b9" });
  const [rider, orders] = [game.rider("G1"), { aim: "follow", target: game.rider("B1").id, barges: 0 }];
  const { chosen } = destinationUnder(
    game.state,
    rider,
    orders,
    "steady",
    destinations(game.state, rider, 4),
  );
  expect(chosen).toMatchObject({ space, slipstream: true });
});
