import { describe, expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "../../api/platform/time.ts";
import { table } from "../support/table.ts";

describe("a pause", () => {
  function paused() {
    const game = table({ seats: 3 });
    game.vanish(2);
    game.wait(8 * HOUR_MS);
    for (const seat of [0, 1]) game.vote(seat, "pause");
    game.wait(9 * DAY_MS);
    return game;
  }

  const CHANGES = [
    ["a substitute joins", (game) => game.substitute(1)],
    ["a player comes back", (game) => game.comeBack(2)],
    ["a player resigns", (game) => game.resign(1)],
    ["a player takes a holiday", (game) => game.holiday(1, 3)],
    ["every voter is replaced", (game) => [0, 1].map(game.substitute)],
  ];

  test.each(CHANGES)("lasts when %s, until someone ends it", (_, change) => {
    const game = paused();
    change(game);
    expect([game.snapshot.paused, game.seat(0).deadline]).toEqual([true, null]);
    game.resume(0);
    expect([game.snapshot.paused, game.hoursLeft(0)]).toEqual([false, 40]);
  });

  test("lasts when only a player whose seat a bot keeps is left", () => {
    const game = paused();
    for (const seat of [0, 1]) game.resign(seat);
    game.comeBack(2);
    expect(game.snapshot.paused).toBe(true);
  });

  test.each([
    ["a voter", 1, () => {}],
    ["a substitute", 1, (game) => game.substitute(1)],
    ["a player who has come back", 2, (game) => game.comeBack(2)],
    ["a player whose seat a bot keeps", 2, () => {}],
  ])("can be ended by %s, and stays ended", (_, seat, change) => {
    const game = paused();
    change(game);
    game.resume(seat);
    game.choose(0);
    expect([game.snapshot.paused, game.resume(seat)]).toEqual([false, []]);
  });
});

describe("abandoning", () => {
  test("needs a substitute's own vote", () => {
    const game = table();
    game.vote(1, "abandon");
    game.substitute(1);
    game.vote(0, "abandon");
    expect(game.snapshot.status).toBe("racing");
    game.vote(1, "abandon");
    expect(game.snapshot.status).toBe("cancelled");
  });

  test.each(["abandon", "pause"])(
    "or pausing does not follow from coming back with an old vote to %s",
    (motion) => {
      const game = table();
      game.vote(1, motion);
      game.vanish(1);
      game.resign(0);
      game.comeBack(1);
      expect(game.snapshot).toMatchObject({ status: "racing", paused: false });
    },
  );
});
