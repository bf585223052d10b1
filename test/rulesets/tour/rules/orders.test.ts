import { describe, expect, test } from "vitest";
import { act } from "../../../../api/engine/moves.ts";
import { tourGame } from "../../../support/games.ts";
import { raceWith, rowsWith } from "../../../support/tour.ts";

// Flat to 9, uphill 10 to 14, downhill 15 to 19, flat from 20 with a sprint at 30, final from 40.
const HILLY = rowsWith({ 10: "g", 14: "M", 20: "g", 30: "S" });

/** Gives Green's orders, and rides one round with these rolls. */
function ride(riders, orders, faces = [], rows = rowsWith()) {
  const game = raceWith({ B5: "a0", ...riders }, { pace: "rounds", rows });
  for (const order of orders) game.act(0, order);
  game.round(...faces);
  const notes = game.view(0).state.plan.notes.filter(({ rider }) => rider === game.rider("G1").id);
  return {
    game,
    ...game.rider("G1"),
    causes: notes.map(({ cause }) => cause),
    told: notes.map(({ text }) => text),
  };
}

describe("an effort", () => {
  const effort = (rider, ...orders) => {
    const { lastMove, causes } = ride({ G1: rider }, ["1-far", ...orders], [], HILLY);
    return [lastMove?.effort, ...causes];
  };

  test("is by default to sprint when in range, and else to ride steadily", () => {
    expect(["a22", "a23", "a40"].map((space) => effort(space))).toEqual([["steady"], ["sprint"], ["sprint"]]);
  });

  test("is not a sprint for a rider who is sitting up", () => {
    expect(effort("a27", "1-sit")).toEqual(["steady"]);
  });

  test("of steady spends nothing", () => {
    expect(effort("a27", "1-steady")).toEqual(["steady"]);
  });

  test.each([
    ["1-break", "steady"],
    ["1-break-on", "break"],
  ])("of %s breaks away, and in the next round is %s", (order, next) => {
    const { game, lastMove } = ride({ G1: "a10" }, [order]);
    game.round();
    expect([lastMove.effort, game.rider("G1").lastMove.effort]).toEqual(["break", next]);
  });

  test.each([
    ["a16", "1-break", ["steady", "wrong-terrain"]],
    ["a40", "1-break", ["sprint", "wrong-terrain"]],
    [{ space: "a12", ratings: { mountain: 0 } }, "1-break", ["steady", "rating-spent"]],
    [{ space: "a5", ratings: { resilience: 0 } }, "1-break", ["steady", "cracked"]],
    [{ space: "a5", down: 1 }, "1-break", [undefined, "down"]],
    [{ space: "a28", ratings: { sprint: 0 } }, "1-sprint", ["steady", "rating-spent"]],
  ])(
    "that cannot be made (%j, %s) gives way to the nearest, and she is told why: %j",
    (rider, order, outcome) => {
      expect(effort(rider, order)).toEqual(outcome);
    },
  );

  test("is explained in a sentence, until she next reviews", () => {
    const { game, told, name } = ride({ G1: "a16" }, ["1-far", "1-break"], [], HILLY);
    expect(told).toEqual([`${name.split(" ")[1]} could not break away downhill, so he rode steadily.`]);
    game.choose(0);
    expect(game.view(0).state.plan.notes).toEqual([]);
  });
});

describe("an aim", () => {
  // In each, Blue's rider moves first, from c10 to c12.
  const behindBlue = (orders, face = 4, more = {}) =>
    ride({ B1: "c10", G1: "b9", ...more }, orders, [2, face]);

  test("to find shelter stays behind a rider, in his slipstream if it can", () => {
    expect(behindBlue([])).toMatchObject({ space: "c11", slipstream: true, causes: [] });
  });

  test("to find shelter rides as far as it can when there is none", () => {
    expect(ride({ G1: "a10" }, [], [4])).toMatchObject({ space: "a14", causes: ["no-shelter"] });
  });

  test("to find shelter does not waste a break-away", () => {
    expect(behindBlue(["1-break"], 5).space).toBe("b14");
  });

  test("takes points that are in reach", () => {
    expect(ride({ B1: "c10", G1: "b9" }, ["1-steady"], [2, 4], rowsWith({ 9: "g", 13: "M" })).space).toBe(
      "b13",
    );
  });

  test("to go as far as possible leaves shelter behind", () => {
    expect(behindBlue(["1-far"]).space).toBe("b13");
  });

  test("to sit up goes as short a way as it can", () => {
    expect(behindBlue(["1-sit"]).space).toBe("a10");
  });

  test("to follow takes the named rider's wheel, not the best one", () => {
    const riders = { B1: "a12", B2: "c10", G1: "b9" };
    expect(ride(riders, [], [2, 2, 4]).space).not.toBe("c11");
    const { game, space } = ride(riders, ["1-follow-b2"], [2, 2, 4]);
    expect(space).toBe(game.rider("B2").space.replace(/\d+/, (row) => row - 1));
  });

  test.each([
    ["out of reach", "a30", "target-out-of-reach"],
    ["behind", "a2", "target-behind"],
    ["down", { space: "a12", down: 2 }, "target-gone"],
    ["over the line", "a43", "target-gone"],
  ])("to follow a rider who is %s says so", (_, target, cause) => {
    expect(ride({ B1: target, G1: "a10", G2: "d0", G3: "c0" }, ["1-follow-b1"]).causes).toEqual([cause]);
  });

  test("at a rider who is out of the race ends", () => {
    const { game, causes } = ride({ G1: "a10", G2: "a12" }, ["1-follow-2", "2-retire"]);
    expect([causes, game.view(0).state.plan.orders[0]]).toMatchObject([
      ["target-gone"],
      { aim: "shelter", target: null },
    ]);
  });

  test("to lead out holds back, so that the team-mate can take his wheel", () => {
    const { game, space } = ride({ G1: "a12", G2: "a10" }, ["1-lead-2", "2-follow-1"], [4, 3]);
    expect([space, game.rider("G2").space, game.rider("G2").slipstream]).toEqual(["a14", "a13", true]);
  });

  test("to lead out a team-mate who has already moved gets in front of him", () => {
    expect(ride({ G2: "b10", G1: "a10" }, ["1-lead-2"], [2, 4]).game.rider("G2").slipstream).toBe(true);
  });

  test.each([
    ["a2", { space: "b10", causes: ["target-behind"] }],
    ["a20", { space: "a12", causes: ["target-out-of-reach"] }],
  ])("to lead out a team-mate far off on %s does the nearest thing", (mate, outcome) => {
    expect(ride({ G1: "a10", G2: mate }, ["1-lead-2"])).toMatchObject(outcome);
  });
});

describe("barging", () => {
  const wall = Object.fromEntries(
    ["a11", "b10"].map((space, index) => [`B${index + 1}`, { space, down: 9 }]),
  );

  test("is never risked by default, so a boxed-in rider stays put", () => {
    expect(ride({ G1: "a10", ...wall }, ["1-far"], [4]).space).toBe("a10");
  });

  test("is risked as far as ordered, with the ordinary dice", () => {
    expect(ride({ G1: "a10", ...wall }, ["1-far", "1-barge-1"], [4, "3"]).space).toBe("a14");
    expect(ride({ G1: "a10", ...wall }, ["1-far", "1-barge-1"], [4, "green-2", "green-2"]).status).toBe(
      "crashed-out",
    );
  });

  test("is not risked for shelter that loses ground", () => {
    const { space, lastMove } = ride(
      { G1: "a12", B1: { space: "b12", down: 9 }, B2: "d12" },
      ["1-barge-1"],
      [2, 3],
    );
    expect([space, lastMove.barges]).toEqual(["c14", 0]);
  });

  test("is not risked for half a row", () => {
    expect(ride({ G1: "a10", B1: wall.B1 }, ["1-far", "1-barge-2"], [4]).lastMove.barges).toBe(0);
  });
});

describe("at turns pace", () => {
  test("a break-away order lapses when she plays that turn herself", () => {
    const game = raceWith({ G1: "a10", B1: "a5" }).roll();
    game.act(0, "1-break");
    game.play("steady");
    expect(game.view(0).state.plan.orders[0].breakAway).toBe(false);
  });

  test("a rider can be put on orders, even after his roll, and taken off again", () => {
    const game = raceWith({ G1: "a10", B1: "a5" }).roll();
    game.play("steady");
    game.act(0, "1-orders");
    expect([game.rider("G1").space, game.waiting]).toEqual(["a12", [1]]);
    game.play("steady", "a6");
    expect([game.rider("G1").space, game.waiting]).toEqual(["a14", [1]]);
    game.act(0, "1-manual");
    game.play("steady", "a7");
    expect(game.waiting).toEqual([0]);
  });
});

describe("an action", () => {
  const started = (plans = false) => tourGame({ options: { riders: 2, plans } });

  test.each([false, true])(
    "that is listed can be taken, shows as active, and changes nothing the second time (plans: %s)",
    (plans) => {
      for (const { id } of started(plans)
        .view(0)
        .you.actions.filter(({ data }) => data.sets !== "retire")) {
        const game = started(plans);
        game.act(0, id);
        expect(game.view(0).you.actions.find((action) => action.id === id).data.active).toBe(true);
        expect(game.act(0, id)).toEqual([]);
      }
    },
  );

  test("may be typed loosely, with a surname or a bib", () => {
    const game = started();
    const surname = game.state.riders.find(({ bib }) => bib === "G1").name.split(" ")[1];
    game.act(0, "1-break");
    for (const typed of [
      "1 break",
      `${surname}: Break.`,
      "g1 – break",
      "1 break away",
      `${game.state.riders.find(({ bib }) => bib === "G1").name} break`,
      "1 never barge",
      "1 find shelter",
    ])
      expect(game.act(0, typed)).toEqual([]);
  });

  test.each([
    ["1-fly", /^"fly" is not an order that \w+ \(your rider 1\) can take\. Choose from: 1-sprint, /],
    ["2-follow-nobody", /^"follow nobody" is not an order that \w+ \(your rider 2\)/],
    ["1-follow-1", /your rider 1/],
    ["1-lead-b1", /your rider 1/],
    ["1-manual", /your rider 1/],
    ["3-break", /^"3" is none of your riders \(1 \w+, 2 \w+\)/],
    ["b1-break", /^"b1" is none of your riders/],
    ["wish-nobody", /^There is no rider "nobody"/],
    ["wish leclerc", /no draft/],
    ["", /is no other action/],
  ])("%j is refused, naming the rider at fault", (typed, message) => {
    const refusal = act(started().context, 0, typed);
    expect([refusal.code, refusal.errors]).toEqual([
      "illegal-choice",
      [{ field: "action", message: expect.stringMatching(message) }],
    ]);
  });
});
