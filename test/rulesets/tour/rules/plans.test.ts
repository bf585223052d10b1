import { describe, expect, test } from "vitest";
import { act } from "../../../../api/engine/moves.ts";
import { tourGame } from "../../../support/games.ts";
import { raceWith, rowsWith, taken } from "../../../support/tour.ts";

/** A rider with too few break-aways to have any to spare. */
const lean = (space, more = {}) => ({ space, ...more, ratings: { power: 1, mountain: 1, ...more.ratings } });

function planned(riders, orders = [], { weather, markers, ...settings } = {}) {
  const game = raceWith(
    { B1: "d0", ...riders },
    { pace: "rounds", plans: true, rows: rowsWith(markers), ...settings },
  );
  if (weather) game.state.weather = [{ kind: weather, from: 0, to: 44 }];
  game.roll().act(1, "1-steady");
  for (const order of orders) game.act(0, order);
  return game;
}

/** The effort that G1 makes in one round. */
function effortOf(...position) {
  const game = planned(...position);
  game.round();
  return game.rider("G1").lastMove.effort;
}

const ordersOf = (game) => game.view(0).state.plan.orders[0];
const CLIMB = { 20: "g", 34: "M" };

describe("a plan", () => {
  test.each([
    ["any", "waits for a far sprint", "a5", { 30: "S" }, "steady"],
    ["any", "breaks away for a near sprint", "a17", { 30: "S" }, "break"],
    ["any", "sprints in range", "a24", { 30: "S" }, "sprint"],
    ["any", "breaks away for a near summit", "a21", CLIMB, "break"],
    ["finish", "lets a near line go", "a17", { 30: "S" }, "steady"],
    ["finish", "sprints for the ground", "a24", { 30: "S" }, "sprint"],
    ["finish", "attacks late", "a31", {}, "break"],
    ["finish", "sprints in the final kilometre", "a40", {}, "sprint"],
    ["sprints", "goes from afar", "a5", { 30: "S" }, "break"],
    ["sprints", "lets a summit go", "a21", CLIMB, "steady"],
    ["summits", "goes from afar", "a5", CLIMB, "break"],
    ["summits", "lets a sprint go", "a10", { 15: "S", ...CLIMB }, "steady"],
    ["summits", "goes for the finish on a flat stage", "a31", {}, "break"],
  ])("for %s %s", (goal, _, space, markers, effort) => {
    expect(effortOf({ G1: lean(space) }, [`1-plan-${goal}`], { markers })).toBe(effort);
  });

  test("spends a rating that the road would waste", () => {
    expect(effortOf({ G1: { space: "a10", ratings: { power: 5 } } })).toBe("break");
  });

  test("does not chase a line that has no points, or none in reach", () => {
    const markers = { 30: "S" };
    expect(effortOf({ G1: lean("a17") }, [], { markers, awards: taken(30, 3) })).toBe("steady");
    expect(effortOf({ G1: lean("a17"), B1: "a28", B2: "b28", B3: "c28" }, [], { markers })).toBe("steady");
  });

  test("lets other lines go where the first across wins", () => {
    expect(effortOf({ G1: lean("a17") }, [], { markers: { 30: "S" }, win: "first" })).toBe("steady");
  });

  test("defends a jersey from afar", () => {
    const game = planned({ G1: lean("a5") }, [], { markers: CLIMB });
    game.state.jerseys.polkaDot = game.rider("G1").id;
    game.round();
    expect(game.rider("G1").lastMove.effort).toBe("break");
  });

  test("goes sooner in a tailwind", () => {
    const efforts = ["fair", "tailwind"].map((weather) =>
      effortOf({ G1: lean("a13") }, [], { markers: { 30: "S" }, weather }),
    );
    expect(efforts).toEqual(["steady", "break"]);
  });

  /** B1 moves to b13, and G1, who could pass him, picks a space. */
  function endOf(rider, weather) {
    const game = planned({ B1: "b11", G1: lean("c10", { slipstream: true, ...rider }) }, [], { weather });
    game.act(1, "1-far");
    game.round(2, 3);
    return game.rider("G1");
  }
  const spent = { heart: "red", ratings: { resilience: 1 } };

  test("gives up ground for shelter only if he is about to crack, which a tailwind prevents", () => {
    expect(endOf({ ratings: { resilience: 5 } }).heart).toBe("yellow");
    expect(endOf(spent).heart).toBe("yellow");
    expect(endOf(spent, "tailwind").space).toBe(endOf({ ratings: { resilience: 5 } }).space);
    expect(endOf(spent, "heat").ratings.resilience).toBe(1);
  });

  test("pays more for a slipstream in a headwind, and finds it on the right in a crosswind", () => {
    const endIn = (weather, roll) => {
      const G1 = lean("b10", { slipstream: true, ratings: { resilience: 5 } });
      const game = planned({ B1: { space: "b11", slipstream: true }, G1 }, [], { weather });
      game.act(1, "1-far");
      game.round(2, roll);
      return game.rider("G1").space;
    };
    // B1 ends on b14.
    expect([endIn("fair", 4), endIn("headwind", 4)]).toEqual(["a15", "b13"]);
    expect([endIn("fair", 3), endIn("crosswind", 3)]).toEqual(["b13", "c14"]);
  });

  test("barges only within her limit, and not for a row or two in the rain", () => {
    const barges = (orders, weather) => {
      const game = planned(
        { G1: lean("a10"), B2: { space: "a11", down: 2 }, B3: { space: "b10", down: 2 } },
        orders,
        { weather },
      );
      game.round(2, "4");
      return game.rider("G1").lastMove.barges;
    };
    expect([barges([]), barges(["1-barge-1"]), barges(["1-barge-1"], "rain")]).toEqual([0, 1, 0]);
  });
});

describe("a rider who works for a team-mate", () => {
  test("holds back to give him a slipstream", () => {
    const game = planned({ G1: lean("b11"), G2: lean("b10") }, ["1-plan-help-2"]);
    game.round(4, 3);
    expect([game.rider("G1").space, game.rider("G2").slipstream]).toEqual(["b14", true]);
  });

  test.each([
    ["breaks away with him", "b10", ["2-break"], "break"],
    ["chases back to him", "b15", [], "break"],
    ["rides for himself once he has lost him", "b25", [], "steady"],
    ["does not wait for ever on a team-mate who works for him", "b10", ["2-plan-help-g1"], "steady"],
  ])("%s", (_, space, orders, effort) => {
    expect(effortOf({ G1: lean("b11"), G2: lean(space) }, ["1-plan-help-2", ...orders])).toBe(effort);
  });
});

describe("a named moment", () => {
  const TWO_CLIMBS = { 10: "g", 15: "M", 25: "g", 38: "M" };
  test.each([
    ["attack-row-13", "a12", { 22: "S" }, "steady"],
    ["attack-row-13", "a13", {}, "break"],
    ["attack-climb", "a11", TWO_CLIMBS, "steady"],
    ["attack-climb", "a25", TWO_CLIMBS, "break"],
  ])("%s from %s", (order, space, markers, effort) => {
    expect(effortOf({ G1: lean(space) }, [`1-${order}`], { markers })).toBe(effort);
  });

  test("with a rival goes when he is seen to go, and knows nothing of his orders", () => {
    const efforts = (rival, rivalsOrder) => {
      const game = planned({ G1: lean("a10"), B1: rival }, ["1-attack-with-b1"]);
      game.act(1, rivalsOrder);
      return [1, 2].map(() => game.round() && game.rider("G1").lastMove.effort);
    };
    expect(efforts("c11", "1-steady")).toEqual(["steady", "steady"]);
    expect(efforts("c11", "1-break")).toEqual(["break", "steady"]);
    expect(efforts("c9", "1-break")).toEqual(["steady", "break"]);
  });

  test("is refused beyond the finish, on a climb that is not there, and with a team-mate", () => {
    const { context } = planned({ G1: "a10", G2: "b10" });
    for (const order of ["1-attack-row-44", "1-attack-climb", "1-attack-with-2", "1-plan-help-b1"])
      expect(act(context, 0, order).code).toBe("illegal-choice");
  });

  test("lapses with the stage, while the plan goes on", () => {
    const game = planned({ G1: "a43", B1: "c43" }, ["1-plan-sprints", "1-attack-row-20"], {
      stages: Array(2).fill({ rows: rowsWith() }),
    });
    game.round();
    expect([game.state.stage, ordersOf(game)]).toMatchObject([
      2,
      { plan: { goal: "sprints" }, attack: null },
    ]);
  });
});

describe("an order", () => {
  test.each(["sprint", "steady", "break-on", "shelter", "far", "sit", "follow-b1", "lead-2"])(
    "to %s takes him off his plan",
    (order) => {
      const game = planned({ G1: "a10", G2: "b10" }, ["1-attack-row-20", `1-${order}`]);
      expect(ordersOf(game)).toMatchObject({ plan: null, attack: null });
    },
  );

  test("to break away interrupts his plan for one round, and can be called off", () => {
    const game = planned({ G1: { space: "a5", ratings: { power: 2 } } }, ["1-plan-finish", "1-break"]);
    const efforts = [1, 2].map(() => game.round() && game.rider("G1").lastMove.effort);
    expect([efforts, ordersOf(game).plan.goal]).toEqual([["break", "steady"], "finish"]);
    expect(effortOf({ G1: lean("a5") }, ["1-break", "1-attack-none"])).toBe("steady");
  });

  test("for a plan is refused in a game without plans", () => {
    const { context } = tourGame({ options: { plans: false } });
    for (const order of ["1-plan-any", "1-attack-row-20"])
      expect(act(context, 0, order).detail).toMatch(/without race plans/);
  });
});

test("at turns pace a plan waits until he is put on his orders", () => {
  const game = planned({ G1: lean("a5") }, ["1-plan-sprints"], { pace: "turns", markers: { 30: "S" } });
  expect(game.rider("G1").lastMove).toBeNull();
  game.act(0, "1-orders");
  expect(game.rider("G1").lastMove.effort).toBe("break");
});
