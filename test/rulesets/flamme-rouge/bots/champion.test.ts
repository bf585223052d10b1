import { expect, test } from "vitest";
import { QuickChance } from "../../../../api/engine/bots/quick-chance.ts";
import { champion } from "../../../../api/rulesets/flamme-rouge/bots/champion.ts";
import { flammeRougeGame } from "../../../support/games.ts";
import { cards, gameAt } from "../../../support/road.ts";
import { bidFirst, gameInBidding, gameWithBoostAsked, situationIn } from "./situations.ts";

const chance = () => new QuickChance().reseed(1);
const nearTheLine = () =>
  gameAt("R Bb r . . . . . . . . # # # # #", { r: { drawPile: cards("2349"), recycled: cards("22") } });

const ranked = (game) => champion.evaluate(situationIn(game), chance()).map(({ id }) => id);

test("it gives a value for each card, and plays the first", () => {
  const game = nearTheLine();
  game.choose(0, "s");
  const situation = situationIn(game);
  const [evaluating, choosing] = [{ work: 0 }, { work: 0 }];
  const [best, ...others] = champion.evaluate(situation, chance(), evaluating);

  expect(best).toEqual({ id: "9", actions: [], value: expect.any(Number), rollouts: 750 });
  expect(others.map(({ id }) => id).sort()).toEqual(["2", "3", "4"]);
  expect(best.value - Math.max(...others.map(({ value }) => value))).toBeGreaterThan(0.5);
  expect(champion.choose(situation, chance(), choosing)).toBe("9");
  expect(evaluating.work).toBeGreaterThan(0);
  expect(choosing).toEqual(evaluating);
});

test("it gives no values for a decision that it does not search", () => {
  expect(champion.evaluate(situationIn(nearTheLine()), chance())).toEqual([]);
});

test("it gives a value for each bidder and each bid, and does not pay more than it must", () => {
  expect(ranked(gameInBidding()).sort()).toEqual(["r", "s"]);
  // Blue's 2 and any other card cannot match Red's 7 and 3.
  expect(ranked(bidFirst(gameInBidding(), "72", "3377"))).toEqual(["3", "7"]);
});

test.each([
  ["redraws a poor hand", "the-professor", "2233", "9999", "redraw"],
  ["keeps a winning hand", "the-professor", "2239", "2222", "9"],
  ["discards for a better card", "the-tashkent-terror", "e233", "9999", "discard"],
])("in a sprint, it %s", (_, trait, hand, rest, best) => {
  const game = gameAt("R . . Bb r . . . . . # # # # #", {
    r: { trait, drawPile: cards(hand), recycled: cards(rest) },
  });
  game.choose(0, "s");
  Object.assign(game.state.riders[1], { drawPile: cards(rest), recycled: [] });
  expect(ranked(game)[0]).toBe(best);
});

test("it has The Cannibal ask, once", () => {
  const game = gameAt("Rr Bb . . . . . . #", { R: { trait: "the-cannibal" } });
  expect(champion.act(situationIn(game))).toEqual(["boost-ask"]);
  game.act(0, "boost-ask");
  expect(champion.act(situationIn(game))).toEqual([]);
});

test("it adds 1 before the line when that wins the race, and keeps it when it would gain nothing", () => {
  // With the extra 1 he reaches the descent, from which any card crosses the line.
  expect(ranked(gameWithBoostAsked("r Bb R . . . > . . . . # # # # #"))[0]).toBe("use");
  // Without it he is towed to the same square.
  expect(ranked(gameWithBoostAsked("r . . R . Bb . . . . . . . . . # # # # #"))[0]).toBe("keep");
});

function traitsRanked(offer, stages) {
  const game = flammeRougeGame({ options: { traits: true, stages } });
  game.state.offers[0] = offer;
  return champion.evaluate(situationIn(game), chance());
}

test("it chooses its trait for the course", () => {
  const best = (road) =>
    traitsRanked(["il-pirata", "the-badger"], [{ squares: `SSSS${road.repeat(40)}FFFFF` }])[0].id;
  expect(best("A")).toMatch(/il-pirata/);
  expect(best(".")).toMatch(/the-badger/);
});

test("it values The Sheriff only where there is another stage", () => {
  // On the flat, Il Pirata is as good as no trait.
  const stage = { squares: `SSSS${".".repeat(70)}FFFFF` };
  const best = (stages) => traitsRanked(["the-sheriff", "il-pirata"], stages)[0].id;
  expect(best([stage])).toMatch(/il-pirata/);
  expect(best([stage, stage])).toMatch(/the-sheriff/);
});

test("a decision among twelve riders is no more work than among eight", () => {
  const [eight, twelve] = [4, 6].map((seats) => {
    const meter = { work: 0 };
    champion.choose(situationIn(gameInBidding({ seats })), chance(), meter);
    return meter.work;
  });
  expect(twelve / eight).toBeGreaterThan(0.8);
  expect(twelve / eight).toBeLessThan(1.1);
});
