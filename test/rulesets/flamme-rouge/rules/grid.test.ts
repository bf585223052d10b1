import { expect, test } from "vitest";
import { flammeRougeGame } from "../../../support/games.ts";

const onSquares = (squares, seats = 2) => flammeRougeGame({ seats, options: { stages: [{ squares }] } });

test("ruling: the order of placing is drawn by lot", () => {
  const orders = Array.from({ length: 60 }, (_, seed) =>
    flammeRougeGame({ seats: 3, seed }).state.order.join(""),
  );
  expect([...new Set(orders)].sort()).toEqual(["012", "021", "102", "120", "201", "210"]);
});

test("one team at a time places both its riders, in that order", () => {
  const game = flammeRougeGame({ seats: 4 });
  const asked = [];
  while (game.state.phase === "placing") {
    asked.push(game.waiting);
    game.choose(game.waiting[0]);
  }
  expect(asked).toEqual(game.state.order.flatMap((seat) => [[seat], [seat]]));
});

test("either rider may go first, on any start square", () => {
  const game = onSquares("SSS..F");
  const [first] = game.waiting;
  expect(game.choices(first)).toEqual(["r2", "r1", "r0", "s2", "s1", "s0"]);
  game.choose(first, "s0");
  expect(game.choices(first)).toEqual(["r2", "r1", "r0"]);
});

test("the right-hand lane fills first, and a full square is not offered", () => {
  const game = onSquares("SSS..F");
  const [first, second] = game.state.order;
  game.choose(first, "s2");
  game.choose(first, "r2");
  expect(game.view(null).state.picture).toBe(`= = =${["rR", "bB"][first]} . . #`);
  expect(game.choices(second)).toEqual(["r1", "r0", "s1", "s0"]);
});

test("the last place on a full grid is taken without asking", () => {
  const game = onSquares("SS..F");
  for (let placed = 0; placed < 3; placed++) game.choose(game.waiting[0]);
  expect(game.state).toMatchObject({ phase: "racing", round: 1 });
});

test("a start too short for the riders is refused", () => {
  expect(() => onSquares("SSS..F", 4)).toThrow(
    "options.stages.0: The start holds 6 riders, and 4 teams have 8.",
  );
});

test.each([1, 7])("%i teams are refused", (seats) => {
  expect(() => flammeRougeGame({ seats })).toThrow(`seats: Flamme Rouge is for 2 to 6 seats, not ${seats}.`);
});
