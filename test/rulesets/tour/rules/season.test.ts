import { expect, test } from "vitest";
import { seasonRanking } from "../../../../api/rulesets/tour/rules/season.ts";
import { tourGame } from "../../../support/games.ts";

const RACE = { rows: "..........S..kkF" };

const season = ({ races = 3, seats = 2, seed = 1, ...options } = {}) =>
  tourGame({
    seats,
    seed,
    options: { season: true, riders: 2, stages: Array(races).fill(RACE), ...options },
  });

const riderOf = (game, bib) => game.state.riders.find((rider) => rider.bib === bib);
const bibsWith = (game, status) =>
  game.state.riders.flatMap((rider) => (rider.status === status ? rider.bib : [])).sort();

function rest(game, number = 3) {
  for (const seat of game.waiting) game.choose(seat, `${number}-rest`);
}

function rideRace(game) {
  const { stage } = game.state;
  while (game.state.stage === stage && game.waiting.length > 0) game.choose(game.waiting[0]);
}

test("a squad has one rider more than starts, and a star may be picked when no other is left", () => {
  expect(season().state.riders.length).toBe(6);
  const game = season({ seats: 6, riders: 5, setup: "draft" });
  while (game.state.riders.length < 35) {
    const [seat] = game.waiting;
    game.choose(seat, game.decision(seat).choices.find(({ data }) => !data.card.star).id);
  }
  expect(game.decision(game.waiting[0]).choices.map(({ data }) => data.card.star)).toEqual(
    Array(6).fill(true),
  );
});

test("rests are secret until all are revealed together, and the others start", () => {
  const game = season();
  const before = game.view(1).state;
  game.choose(0, "1-rest");
  expect(game.view(0).state.plan.resting).toBe(riderOf(game, "G1").id);
  expect([game.view(1).state, game.events(1).some(({ type }) => type === "rest-chosen")]).toEqual([
    before,
    false,
  ]);
  game.choose(1, "2-rest");
  expect([bibsWith(game, "resting"), bibsWith(game, "riding")]).toEqual([
    ["B2", "G1"],
    ["B1", "B3", "G2", "G3"],
  ]);
});

test("each race in a row costs 1 resilience, never under 1, and a rest clears it", () => {
  const game = season({ races: 6 });
  const { resilience: printed } = riderOf(game, "G1").printed;
  const seen = [3, 3, 3, 3, 1, 3].map((number) => {
    const { resilience } = riderOf(game, "G1").ratings;
    rest(game, number);
    rideRace(game);
    return resilience;
  });
  expect(seen).toEqual([0, 1, 2, 3, 4, 0].map((races) => Math.max(1, printed - races)));
});

test("having cracked costs nothing more", () => {
  const game = season();
  rest(game);
  riderOf(game, "G1").ratings = { ...riderOf(game, "G1").ratings, resilience: 0 };
  riderOf(game, "G1").printed = { ...riderOf(game, "G1").printed, resilience: 5 };
  rideRace(game);
  expect(riderOf(game, "G1").ratings.resilience).toBe(4);
});

test.each([
  [["G1"], ["G2", "G3"]],
  [["G1", "G2"], ["G3"]],
])("when %j crash out, they rest unasked, %j start, and all may start after that", (crashed, starters) => {
  const game = season();
  rest(game);
  for (const bib of crashed) Object.assign(riderOf(game, bib), { status: "crashed-out", space: null });
  game.state.toMove = game.state.toMove.filter((id) => !crashed.some((bib) => riderOf(game, bib).id === id));
  rideRace(game);
  expect(game.waiting).toEqual([1]);
  rest(game);
  expect(bibsWith(game, "riding").filter((bib) => bib[0] === "G")).toEqual(starters);
  rideRace(game);
  expect(game.choices(0).sort()).toEqual(["1-rest", "2-rest", "3-rest"]);
});

test("a rider who retired starts again", () => {
  const game = season();
  rest(game);
  game.act(0, "1-retire");
  rideRace(game);
  rest(game);
  expect(riderOf(game, "G1").status).toBe("riding");
});

test("points add up with no jerseys, and the team with the fewest goes on the grid first", () => {
  const game = season({ seats: 3 });
  rest(game);
  rideRace(game);
  const { points, placing } = game.state;
  expect(placing.map((seat) => points[seat])).toEqual(points.toSorted((a, b) => a - b));
  const { state, result, title } = game.playAtRandom().view(null);
  expect(state.points).toEqual(
    game.seats.map((seat) => state.stagePoints.reduce((sum, race) => sum + race[seat], 0)),
  );
  expect([title, state.raceRankings.length, state.bonuses, Object.values(result.jerseys)]).toEqual([
    "A season of 3 races",
    3,
    [0, 0, 0],
    Array(4).fill(null),
  ]);
  expect(state.points[result.winner]).toBe(Math.max(...state.points));
});

test.each([
  [
    [50, 40],
    [
      [1, 0],
      [1, 0],
    ],
    [0, 1],
  ],
  [
    [40, 40],
    [
      [0, 1],
      [0, 1],
      [1, 0],
    ],
    [0, 1],
  ],
  [
    [40, 40],
    [
      [0, 1],
      [1, 0],
    ],
    [1, 0],
  ],
])("with points %j and races ranked %j, the order is %j", (points, raceRankings, order) => {
  expect(seasonRanking({ points, raceRankings })).toEqual(order);
});

test.each([
  [{ races: 1 }, "at least 2 races"],
  [{ win: "first" }, "A season is won on points"],
])("%j is refused", (options, cause) => {
  expect(() => season(options)).toThrow(cause);
});

test.each([true, false])("riders ride in by themselves only once no points remain (plans: %s)", (plans) => {
  const game = season({ races: 2, riders: 5, plans });
  rest(game);
  rideRace(game);
  const before = game.log.slice(
    0,
    game.log.findIndex(({ type }) => type === "points-exhausted"),
  );
  expect(before.filter(({ line }) => line === "finish").length).toBe(6);
});

test("a team that is alone on the road is still steered while it has points to win", () => {
  const game = season();
  rest(game);
  for (const number of [1, 2]) game.act(1, `${number}-retire`);
  for (const _ of [1, 2]) game.choose(0, "keep");
  expect([game.state.round, game.state.decided, game.waiting]).toEqual([3, false, [0]]);
});
