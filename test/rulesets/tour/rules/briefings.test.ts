import { describe, expect, test } from "vitest";
import { raceWith, rowsWith } from "../../../support/tour.ts";

function race(riders, orders = [], { markers, ...settings } = {}) {
  const game = raceWith(
    { B1: "d0", ...riders },
    { pace: "rounds", rows: rowsWith(markers), ...settings },
  ).roll();
  for (const order of orders) game.act(0, order);
  return game;
}

const briefing = (game) => game.view(0).state.plan.briefings[0];
const action = (game, id) => game.view(0).you.actions.find((each) => each.id === id);
const active = (game) =>
  game.view(0).you.actions.flatMap(({ id, data }) => (data.active && id.startsWith("1-") ? id.slice(2) : []));

describe("what is shown is the whole order", () => {
  test.each([
    [false, [], "Sprint when in range, and find shelter.", ["sprint", "shelter", "barge-0"]],
    [
      false,
      ["1-break-on", "1-break"],
      "Break away every round, and find shelter.",
      ["break-on", "shelter", "barge-0"],
    ],
    [
      false,
      ["1-steady", "1-break"],
      "Break away this round, then ride steadily, and find shelter.",
      ["break", "shelter", "barge-0"],
    ],
    [true, [], "Take whatever pays.", ["plan-any", "attack-none", "barge-0"]],
    [
      true,
      ["1-plan-finish", "1-attack-row-17", "1-barge-1"],
      "Go for the finish, and attack at row 17, and risk one barge a move.",
      ["plan-finish", "attack-row-17", "barge-1"],
    ],
    [
      true,
      ["1-break"],
      "Break away this round, then take whatever pays.",
      ["plan-any", "attack-none", "break", "barge-0"],
    ],
  ])("with plans %s, after %j", (plans, orders, order, ids) => {
    const game = race({ G1: "a10" }, orders, { plans });
    expect([briefing(game).order, active(game)]).toEqual([order, ids]);
  });

  test("one round's break-away names only the rating that it would spend there", () => {
    const { effect } = action(race({ G1: "a10" }), "1-break").data;
    expect([/1 power \(\d left\)/.test(effect), effect.includes("mountain")]).toEqual([true, false]);
  });

  test("one round's break-away is labelled with what follows it", () => {
    const game = race({ G1: "a10" }, ["1-break-on"]);
    expect(action(game, "1-break").label).toMatch(/: break away this round, then every round after$/);
  });
});

describe("an action", () => {
  test("always says what it gains and costs, and whether it ends a plan", () => {
    const game = race({ G1: "a10", G2: "b10" }, [], { plans: true });
    expect(game.view(0).you.actions.filter(({ data }) => !data.effect.endsWith("."))).toEqual([]);
    expect(["1-far", "1-break"].map((id) => action(game, id).data.effect.includes("Ends his plan"))).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ["1-break", "a5", null],
    ["1-break", "a16", "Nobody can break away downhill."],
    ["1-break-on", "a41", "Nobody can break away in the final kilometre."],
    ["1-break", { space: "a5", ratings: { power: 0 } }, "He has no power left."],
    [
      "1-sprint",
      { space: "a5", ratings: { resilience: 0 } },
      "He has cracked, and cannot break away or sprint.",
    ],
    ["1-plan-sprints", "a5", "This course has no sprint line."],
    ["1-plan-summits", "a16", "No summit ahead of him has points left."],
    ["1-plan-summits", { space: "a5", ratings: { mountain: 1 } }, "His mountain is only 1."],
    ["1-attack-climb", "a16", "He is over the last climb."],
    [
      "1-far",
      { space: "a5", heart: "red", ratings: { resilience: 1 } },
      "One more round in the wind will crack him.",
    ],
  ])("%s for %j warns: %s", (id, G1, warning) => {
    expect(action(race({ G1 }, [], { plans: true, markers: { 10: "g", 15: "M" } }), id).data.warning).toBe(
      warning,
    );
  });
});

describe("a briefing", () => {
  test("sums up all the rounds since her last review", () => {
    const game = race({ G1: { space: "a10", ratings: { power: 2 } } }, ["1-plan-sprints"], {
      plans: true,
      markers: { 20: "S" },
    });
    game.choose(0, "ride");
    while (!game.waiting.includes(0)) game.choose(1);
    expect(briefing(game).did).toEqual([
      expect.stringMatching(/^Rode 2\d rows to row 3\d, at the front\.$/),
      "Broke away twice and sprinted once.",
      "Won 6 points: 1st at the sprint (row 20).",
      expect.stringMatching(/^Lost \d resilience, and has \d left\.$/),
    ]);
    game.choose(0);
    expect(briefing(game).did).toEqual([]);
  });

  test("tells of a crack, which leaves the heart green", () => {
    const game = race({ G1: { space: "a10", heart: "red", ratings: { resilience: 1 } } });
    game.round();
    expect(briefing(game).did.at(-1)).toBe("Lost 1 resilience, and cracked.");
  });

  test("tells of a fall", () => {
    const game = race({ G1: "a10", B1: { space: "a11", down: 9 }, B2: { space: "b10", down: 9 } }, [
      "1-barge-1",
    ]);
    game.round(4, "green-2", "3");
    expect(briefing(game)).toMatchObject({
      did: ["Crashed once."],
      next: "He is down, and will miss 2 turns.",
    });
  });

  test("starts afresh with each stage", () => {
    const game = race({ G1: "a43", B1: "c43" }, [], { stages: Array(2).fill({ rows: rowsWith() }) });
    game.round();
    expect([game.state.stage, briefing(game).did]).toEqual([2, []]);
  });

  test.each([
    [[], false, "He will ride steadily and find shelter, as ordered."],
    [["1-break"], false, "He will ride steadily and find shelter: he cannot break away with no power left."],
    [["1-plan-summits"], true, "He will ride steadily towards the summit at row 15."],
    [["1-attack-row-12"], true, "He will ride steadily until his attack at row 12."],
  ])("after %j says what comes next, and why", (orders, plans, next) => {
    const game = race({ G1: { space: "a5", ratings: { power: 0 } } }, orders, {
      plans,
      markers: { 10: "g", 15: "M" },
    });
    expect(briefing(game).next).toBe(next);
  });
});
