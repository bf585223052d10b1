import { describe, expect, test } from "vitest";
import { tourRuleset } from "../../../../api/rulesets/tour/index.ts";
import { tourGame } from "../../../support/games.ts";
import { raceWith, rowsWith, taken } from "../../../support/tour.ts";

const idle = (space, more = {}) => ({ space, ...more, ratings: { power: 0, mountain: 0, ...more.ratings } });
const fallen = (space) => ({ space, down: 9 });
const causesFor = (game, seat) =>
  game.waiting.includes(seat) ? game.view(seat).state.plan.alerts.map(({ cause }) => cause) : null;

/** Green rides on through one round, in which B1 leads from row 11 to row 13. */
function rideOn(riders, { faces = [], orders = [], markers, blue = "keep", ...settings } = {}) {
  const position = { B1: idle("a11"), G1: idle("a10"), ...riders };
  const game = raceWith(position, { pace: "rounds", plans: true, rows: rowsWith(markers), ...settings }).roll(
    ...faces,
  );
  for (const [seat, order] of orders) game.act(seat, order);
  game.choose(0, "ride");
  game.choose(1, blue);
  return game;
}

describe("with plans, a manager who rides on", () => {
  const cracking = idle("a12", { heart: "red", ratings: { resilience: 1 } });
  test.each([
    ["nothing happens", {}, {}, null],
    ["a rival breaks away", { B1: "a11" }, { orders: [[1, "1-break"]] }, null],
    ["her rider is on a red heart", { G1: idle("a20", { heart: "yellow" }) }, {}, null],
    ["a run-in starts", {}, { markers: { 23: "S" } }, ["line"]],
    ["a run-in is still to come", {}, { markers: { 24: "S" } }, null],
    ["a run-in started before", {}, { markers: { 21: "S" } }, null],
    ["the line has no points", {}, { markers: { 23: "S" }, awards: taken(23, 3) }, null],
    ["no plan of hers is for the line", {}, { markers: { 23: "S" }, orders: [[0, "1-plan-finish"]] }, null],
    [
      "a rider on standing orders nears a line",
      {},
      { markers: { 23: "S" }, orders: [[0, "1-far"]] },
      ["line"],
    ],
    ["the finale starts, far ahead of her", { B1: idle("a31") }, {}, ["finale"]],
    ["her rider cracks", { G1: cracking, B1: idle("a3") }, {}, ["plan-failed"]],
    ["a helper loses his leader", { G2: idle("a25") }, { orders: [[0, "1-plan-help-2"]] }, ["plan-failed"]],
    [
      "a helper's leader retires",
      { G2: idle("c10") },
      {
        orders: [
          [0, "1-plan-help-2"],
          [0, "2-retire"],
        ],
      },
      ["plan-failed"],
    ],
    [
      "a marked rival retires",
      { B2: idle("c10") },
      {
        orders: [
          [0, "1-attack-with-b2"],
          [1, "2-retire"],
        ],
      },
      ["plan-failed"],
    ],
    [
      "a hunter is left behind",
      { B1: idle("a26"), B2: idle("b26"), B3: idle("c26") },
      { markers: { 33: "S" }, orders: [[0, "1-plan-sprints"]] },
      ["plan-failed"],
    ],
    [
      "her rider crashes",
      { B1: fallen("a11"), B2: fallen("b10") },
      { faces: [4, "green-2", "4"], orders: [[0, "1-barge-1"]] },
      ["crash"],
    ],
  ])("when %s", (_, riders, settings, causes) => {
    expect(causesFor(rideOn(riders, settings), 0)).toEqual(causes);
  });

  test("is asked about a run-in in the same round as her rivals", () => {
    const game = rideOn({ G1: idle("a5") }, { markers: { 30: "S" }, blue: "ride" });
    expect([game.state.round > 2, causesFor(game, 0), causesFor(game, 1)]).toEqual([
      true,
      ["line"],
      ["line"],
    ]);
  });

  test("is told of a failure once", () => {
    const game = rideOn({ G1: cracking, B1: idle("a3") });
    game.choose(0, "ride");
    game.choose(1);
    expect(causesFor(game, 0)).toBeNull();
  });

  test("is told at the start of a stage that it has nothing for a plan", () => {
    const stages = Array(2).fill({ rows: rowsWith() });
    const game = rideOn({ G1: "a43", B1: "c43" }, { stages, orders: [[0, "1-plan-summits"]] });
    expect(game.view(0).state.plan.alerts[0].text).toMatch(/\(G1\) has no summits to hunt on this course/);
  });
});

describe("riders ride in unasked", () => {
  const stages = Array(2).fill({ rows: rowsWith() });
  const sitting = (places, settings) =>
    rideOn({ B1: "a43" }, { stages, awards: taken(44, places), orders: [[0, "1-sit"]], ...settings });

  test("once a tour's stage has no points left, and their orders are kept for the next", () => {
    const game = sitting(5);
    expect(game.log.filter(({ type }) => type === "points-exhausted")).toHaveLength(1);
    // Sitting up, he would have taken a round for each of his 34 rows.
    expect(game.rider("G1").seconds).toBeLessThan(30 * 60);
    expect([game.state.stage, game.state.decided, game.view(0).state.plan.orders[0].aim]).toEqual([
      2,
      false,
      "sit",
    ]);
  });

  test("once only one team is left on the road, as the points that remain are its own", () => {
    const game = sitting(0);
    expect([game.state.stage, game.state.points]).toEqual([2, [8, 10]]);
    expect(game.rider("G1").seconds).toBeLessThan(30 * 60);
  });

  test("not while two teams race for a point, nor in a game without plans", () => {
    const contested = rideOn({ B1: "a43", B2: "c10" }, { stages, awards: taken(44, 4) });
    const withoutPlans = sitting(5, { plans: false });
    for (const { state } of [contested, withoutPlans])
      expect([state.stage, state.decided]).toEqual([1, false]);
  });

  test("in a season only once no points remain", () => {
    const short = { rows: "........kkkF" };
    const game = tourGame({ seats: 3, options: { season: true, stages: [short, short] } }).playAtRandom();
    const marks = game.log.flatMap(({ type, place }) =>
      ["points-exhausted", "classic-decided"].includes(type) ? type : place === 6 ? "sixth" : [],
    );
    expect(marks).toEqual(["sixth", "points-exhausted", "sixth", "points-exhausted"]);
  });
});

test("a manager whose time runs out keeps her plans, and a bot takes its riders off theirs", () => {
  const game = tourGame({ levels: [null, "steady"], clock: { seconds: 10 } });
  game.act(0, "1-plan-sprints");
  game.now += 10_000;
  game.autoplay(tourRuleset.bots);
  const goals = (seat) => game.state.managers[seat].orders.map(({ plan }) => plan?.goal ?? null);
  expect([game.state.round, goals(0), goals(1)]).toEqual([
    2,
    ["sprints", "any", "any", "any"],
    Array(4).fill(null),
  ]);
});
