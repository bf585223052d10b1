import { expect, test } from "vitest";
import { QuickChance } from "../../../../api/engine/bots/quick-chance.ts";
import { novice } from "../../../../api/rulesets/flamme-rouge/bots/novice.ts";
import { cards, gameAt } from "../../../support/road.ts";
import { bidFirst, gameInBidding, situationIn } from "./situations.ts";

/** Its choices over many seeds. */
function choicesIn(game) {
  const situation = situationIn(game);
  return Array.from({ length: 60 }, (_, seed) => novice.choose(situation, new QuickChance().reseed(seed)));
}

function cardsPlayed(picture, hand) {
  const game = gameAt(picture, { R: { drawPile: cards(hand) } });
  game.choose(0, "r");
  return [...new Set(choicesIn(game))].sort().join("");
}

test("it mostly bids its highest card", () => {
  const bids = choicesIn(bidFirst(gameInBidding(), "55", "3457"));
  expect(bids.filter((bid) => bid === "7").length).toBeGreaterThan(40);
});

test("it does not risk a crash on a single lane", () => {
  expect(cardsPlayed("r R Bb . . ~ ~%1 . . #", "3345")).toBe("34");
});

test("it plays its lowest card when a supply zone raises them all", () => {
  expect(cardsPlayed("Bb +Rr . . . . . . #", "e333")).toBe("e");
});
