import { expect, test } from "vitest";
import { fold } from "../../../api/engine/fold.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { flammeRougeGame } from "../../support/games.ts";

test("four bots finish a 21-stage tour with traits", () => {
  const { rules, bots } = rulesetOf("flamme-rouge");
  const { courses } = rules.info;
  const stages = Array.from({ length: 21 }, (_, index) => ({ id: courses[index % courses.length].id }));
  const game = flammeRougeGame({ seats: 4, kind: "bot", options: { stages, traits: true } });
  game.autoplay(bots);
  const { status, result, state } = game.view(null);
  // Each stage pays 3 + 2 + 1, and so does the final classification.
  expect([
    status,
    result.points.reduce((a, b) => a + b),
    state.riders.filter(({ trait }) => trait).length,
  ]).toEqual(["finished", 22 * 6, 4]);
  const asStored = (value) => JSON.parse(JSON.stringify(value));
  expect(fold(rules, asStored(game.log))).toEqual(asStored(game.snapshot));
});
