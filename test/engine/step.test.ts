import { describe, expect, test } from "vitest";
import { fold } from "../../api/engine/fold.ts";
import { act } from "../../api/engine/moves.ts";
import { dice } from "../support/dice.ts";
import { TestGame } from "../support/games.ts";
import { finishRound, gameInRound1 } from "../support/road.ts";

describe("a sequential dice game with standing orders", () => {
  test("asks one seat at a time, and is played to its end", () => {
    const game = new TestGame(dice, { seats: 3 }).playAtRandom(({ waiting }) => {
      expect(waiting.length).toBeLessThanOrEqual(1);
    });
    expect(game.state.at[game.view(null).result.winner]).toBeGreaterThanOrEqual(20);
    expect(fold(dice, game.log)).toEqual(game.snapshot);
  });

  test("lists a seat's actions even when it is not that seat's turn", () => {
    expect(new TestGame(dice).view(1).you).toMatchObject({
      decision: null,
      actions: [{ id: "auto" }, { id: "manual" }],
    });
  });

  test("hides an order from rivals and spectators, seq included", () => {
    const game = new TestGame(dice);
    const others = () => [game.view(0), game.view(null), game.events(0), game.events(null)];
    const before = others();
    game.act(1, "auto");
    expect(game.view(1).state.order).toBe("auto");
    expect(others()).toEqual(before);
  });

  test("takes the same action again as no change", () => {
    const game = new TestGame(dice);
    game.act(1, "auto");
    expect(game.act(1, "auto")).toEqual([]);
  });

  test("refuses an unknown action with those that there are", () => {
    const refusal = act(new TestGame(dice).context, 0, "fly");
    expect(refusal).toMatchObject({ code: "illegal-choice", choices: [{ id: "auto" }, { id: "manual" }] });
  });

  test("lets orders play a turn with nobody asked", () => {
    const game = new TestGame(dice);
    game.act(1, "auto");
    game.choose(0, "rest");
    expect(game.state.at[1]).toBeGreaterThan(0);
    expect(game.waiting).toEqual([0]);
  });

  test("withdraws an open decision when an order answers it", () => {
    const game = new TestGame(dice);
    const { id } = game.decision(0);
    game.act(0, "auto");
    expect(game.waiting).toEqual([1]);
    expect(game.tryMove(0, id, "rest").code).toBe("decision-not-open");
  });

  test("plays itself out when every seat is on orders, with a fresh roll each time", () => {
    const game = new TestGame(dice);
    game.act(1, "auto");
    const faces = game.act(0, "auto").flatMap((event) => event.face ?? []);
    expect(game.snapshot.status).toBe("finished");
    expect(new Set(faces).size).toBeGreaterThan(1);
    expect(act(game.context, 0, "manual").code).toBe("wrong-status");
  });
});

describe("a turn's clock", () => {
  const timed = () => gameInRound1({ clock: { seconds: 60 } });

  test("runs through all of the turn's decisions", () => {
    const game = timed();
    game.now = 30_000;
    game.choose(0);
    expect(game.decision(0).deadline).toBe("1970-01-01T00:01:00.000Z");
  });

  test("restarts with the next round, also for the seat that moved last", () => {
    const game = timed();
    game.now = 30_000;
    finishRound(game);
    expect(game.view(null).seats.map((seat) => seat.deadline)).toEqual(
      Array(2).fill("1970-01-01T00:01:30.000Z"),
    );
  });

  test("does not run in a game with no clock", () => {
    expect(gameInRound1().decision(0).deadline).toBeNull();
  });
});

test("what a seat draws does not depend on who moved first", () => {
  const [early, late] = [gameInRound1(), gameInRound1()];
  late.choose(1);
  for (const game of [early, late]) game.choose(0, "r");
  expect(late.view(0).state.cards).toEqual(early.view(0).state.cards);
});

test("rules that never stop are an error, not a hang", () => {
  const restless = { ...dice, advance: () => [{ type: "rolled", seat: 0, face: 1 }] };
  expect(() => new TestGame(restless)).toThrow("never stopped");
});

test("a log from a newer version is refused", () => {
  const [created, ...events] = new TestGame(dice).log;
  expect(() => fold(dice, [{ ...created, format: 2 }, ...events])).toThrow("has format 2");
});
