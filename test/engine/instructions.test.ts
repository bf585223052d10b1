import { describe, expect, test } from "vitest";
import { applyInstructions } from "../../api/engine/instructions.ts";
import { isMove } from "../../api/mail/reading/move-words.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { flammeRougeGame, tourGame } from "../support/games.ts";

const readerOf = (game) => rulesetOf(game.rules.info.id).reader;

/** Types into a seat's turn. It gives the choices and actions that were made, and the trouble. */
function type(game, text, { seat = 0, shown = game.rules.ask(game.state, seat).key } = {}) {
  const { steps, trouble } = applyInstructions(game.context, readerOf(game), seat, {
    lines: text.split("\n"),
    shown,
  });
  const events = steps.flatMap((step) => game.commit(step));
  const made = events.flatMap(
    (event) => (event.seat === seat && event.by !== "forced" && (event.choice ?? event.action)) || [],
  );
  return { made, trouble };
}

describe("Flamme Rouge", () => {
  /** Round 1, with draw piles of four, so that the hands are known. */
  function holding(rouleur = "3457", sprinteur = "2359", trait = null) {
    const game = flammeRougeGame();
    while (game.state.round < 1) game.choose(game.waiting[0]);
    Object.assign(game.state.riders[0], { drawPile: [...rouleur], recycled: ["6"], trait });
    Object.assign(game.state.riders[1], { drawPile: [...sprinteur], recycled: ["4"] });
    return game;
  }

  test.each([
    ["r high, 9>5>low", "r 7 9"],
    ["s 4>5>low, low", "s 5 3"],
    ["Sprinteur lowest then Rouleur 9>4", "s 2 4"],
    ["r7 s3", "r 7 3"],
    ["r first, 5", "r 5"],
    ["s", "s"],
    ["s low first, then r high", "s 2 7"],
    ["first r high, then s low", "r 7 2"],
    ["first s, high, high", "s 9 7 first-s"],
  ])("%j makes %s", (text, made) => {
    expect(type(holding(), text)).toEqual({ made: made.split(" "), trouble: null });
  });

  test.each([
    ["high low", "Say who draws first"],
    ["r 9, high", "Rouleur has no 9 left"],
    ["r high, 12", '"12" is not a card'],
    ["r high, 9>", "is not a card"],
    ["r high low high", "one card too many"],
    ["r s 9", "needs a card before"],
    ["r 7 r 5", "named twice"],
    ["r redraw high", '"redraw" is not one of your choices'],
    ["boost now, r high", "not one of your actions"],
  ])("%j draws nothing: %s", (text, cause) => {
    expect(type(holding(), text)).toEqual({ made: [], trouble: expect.stringContaining(cause) });
  });

  test("a wish that the draw does not meet leaves the draw standing", () => {
    expect(type(holding(), "r 6, high")).toEqual({ made: ["r"], trouble: "Your Rouleur drew no 6." });
  });

  test("a wish for a hand that was played unasked is not passed on to the other rider", () => {
    expect(type(holding("5555"), "r high, low").made).toEqual(["r", "2"]);
  });

  test("between a 2 and exhaustion, low is the exhaustion", () => {
    expect(type(holding("3457", "e259"), "s low").made).toEqual(["s", "e"]);
  });

  test("a trait's choice can come before the card", () => {
    expect(type(holding("3457", "2359", "the-professor"), "r redraw 6").made).toEqual(["r", "redraw", "6"]);
  });

  test("with a hand up, riders may be named in either order, and a card that he lacks moves nothing", () => {
    const game = holding();
    game.choose(0, "r");
    expect(type(game, "6 high")).toEqual({ made: [], trouble: "Your Rouleur has no 6 in his hand." });
    expect(type(game, "s high").made).toEqual([]);
    expect(type(game, "s high, r low").made).toEqual(["3", "9"]);
  });

  test("a card sent in answer to the other rider's hand must name its rider", () => {
    const game = holding();
    type(game, "r 5");
    expect(type(game, "5", { shown: "s1-r1-card-r" }).trouble).toContain("moved on");
    expect(type(game, "5", { shown: "s1-r1-rider" }).trouble).toContain("moved on");
    expect(type(game, "s 5", { shown: "s1-r1-card-r" }).made).toEqual(["5"]);
  });

  test("both riders are placed, or neither", () => {
    const game = flammeRougeGame();
    const [seat] = game.waiting;
    expect(type(game, "r4 s40", { seat }).made).toEqual([]);
    expect(type(game, "Rouleur on square 4, s 3", { seat }).made).toEqual(["r4", "s3"]);
  });

  test("who draws first is a secret that holds for every round, until she takes it back", () => {
    const game = holding();
    const before = game.view(1);
    game.act(0, "first-s");
    expect([game.decision(0).prompt, game.view(1)]).toEqual(["Choose a card for your Sprinteur.", before]);
    game.act(0, "first-ask");
    while (game.state.round < 2) game.choose(game.waiting[0]);
    expect(game.decision(0).kind).toBe("rider");
  });
});

describe("tour.", () => {
  test.each([
    ["Keep.", ["keep"]],
    ["ride on", ["ride"]],
    ["ride on these orders", ["keep"]],
    ["keep my orders", ["keep"]],
    ["1-break", ["1 break", "keep"]],
    ["ride\n1 break away, far; G2 follow B1", ["1 break", "1 far", "2 follow b1", "ride"]],
    ["1 break on 2 lead out 1 3 barge 2", ["1 break on", "2 lead 1", "3 barge 2", "keep"]],
  ])("%j makes %j", (text, made) => {
    expect(type(tourGame(), text)).toEqual({ made, trouble: null });
  });

  test.each(["break", "keep ride", "1 break, 9 far", "1 break, 2 lead B1", "1 barge 3"])(
    "%j changes nothing",
    (text) => {
      expect(type(tourGame(), text)).toEqual({ made: [], trouble: expect.any(String) });
    },
  );

  test("by the book, an effort stands though the space is out of reach, and far needs no sight of the roll", () => {
    const game = tourGame({ options: { pace: "turns" } });
    const [seat] = game.waiting;
    expect(type(game, "break a60", { seat })).toEqual({
      made: ["break"],
      trouble: '"a60" is not one of your choices.',
    });
    const rows = game
      .decision(seat)
      .choices.flatMap(({ data }) => (data.barges === 0 ? Number(data.space.slice(1)) : []));
    expect(type(game, "far", { seat }).made[0].slice(1)).toBe(`${Math.max(...rows)}`);
  });
});

test.each([
  [flammeRougeGame, { traits: true, cooperation: true }],
  [tourGame, { setup: "draft", pace: "turns", riders: 2 }],
  [tourGame, { setup: "draft" }],
  [tourGame, { season: true, riders: 1, stages: Array(2).fill({ rows: "........kF" }) }],
])("every choice's id, typed, is that choice (%#)", (create, options) => {
  for (const seed of [1, 2, 3]) {
    create({ options, seed }).playAtRandom((game) => {
      const [seat] = game.waiting;
      const shown = seat === undefined ? null : game.rules.ask(game.state, seat);
      for (const { id } of shown?.choices.slice(-3) ?? []) {
        const { steps } = applyInstructions(game.context, readerOf(game), seat, {
          lines: [id],
          shown: shown.key,
        });
        expect([steps.map(({ events }) => events[0].choice), isMove(id, readerOf(game).vocabulary)]).toEqual([
          [id],
          true,
        ]);
      }
    });
  }
});
