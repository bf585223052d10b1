import { expect, test } from "vitest";
import { novice } from "../../../../api/rulesets/tour/bots/novice.ts";
import { steady } from "../../../../api/rulesets/tour/bots/steady.ts";
import { strainingRowsLeft } from "../../../../api/rulesets/tour/bots/weather-tactics.ts";
import { raceWith, rowsWith } from "../../../support/tour.ts";

function raceIn(kind, riders, options) {
  const game = raceWith(riders, options);
  game.state.weather = [{ kind, from: 0, to: 44 }];
  return game;
}

function situationIn(game) {
  const { state, you } = game.view(0);
  return { seat: 0, state, question: you.decision };
}

test.each([
  ["headwind", { space: "a2" }, "1-shelter"],
  ["headwind", { space: "a40" }, "1-far"],
  ["tailwind", { space: "a2", heart: "red" }, "1-far"],
  ["fair", { space: "a2", heart: "red" }, "1-shelter"],
])("in %s weather, a rider with %j is ordered %s", (kind, G1, order) => {
  const situation = situationIn(raceIn(kind, { G1, B1: "a3" }, { pace: "rounds" }).roll());
  for (const bot of [steady, novice]) expect(bot.act(situation, { below: () => 1 })).toContain(order);
});

/** Green rolls 4 from a10, after Blue has moved to `wheel`. */
function spaceChosen(kind, wheel, ratings, rows) {
  const game = raceIn(kind, { G1: { space: "a10", ratings }, B1: "c11" }, { rows });
  game.roll(4, 4).play("steady", wheel, "steady");
  return steady.choose(situationIn(game));
}

test("in a headwind it gives up a row for a slipstream, but not points", () => {
  expect(spaceChosen("fair", "c13")).toBe("a14");
  expect(spaceChosen("headwind", "c13")).toBe("c12");
  expect(spaceChosen("headwind", "c13", {}, rowsWith({ 13: "S" }))).toBe("a13");
});

test("in the heat a rider who may crack takes shelter on a green heart, and a strong one does not", () => {
  expect(spaceChosen("heat", "c14", { resilience: 1 })).toBe("c13");
  expect(spaceChosen("heat", "c14", { resilience: 5 })).toBe("a14");
});

test("rows in a tailwind do not strain a heart", () => {
  const game = raceWith({ G1: "a10", B1: "a3" });
  const weather = [{ kind: "tailwind", from: 0, to: 14 }];
  expect(strainingRowsLeft(game.state, game.rider("G1"))).toBe(34);
  expect(strainingRowsLeft({ ...game.state, weather }, game.rider("G1"))).toBe(29);
});
