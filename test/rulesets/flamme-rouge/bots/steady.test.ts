import { expect, test } from "vitest";
import { seededChance } from "../../../../api/engine/chance.ts";
import { steady } from "../../../../api/rulesets/flamme-rouge/bots/steady.ts";
import { cards, gameAt } from "../../../support/road.ts";
import { bidFirst, gameInBidding, gameWithBoostAsked, situationIn } from "./situations.ts";

const flat = (squares) => " .".repeat(squares);

const choiceIn = (game) => steady.choose(situationIn(game), seededChance(game.seed, "bot"));

/** What it plays for Red's Sprinteur from this hand, with a mixed deck still to come. */
function sprinteurPlays(picture, hand, piles = {}) {
  const game = gameAt(picture, { r: { drawPile: cards(hand), recycled: cards("22334455") }, ...piles });
  game.choose(0, "s");
  return choiceIn(game);
}

test("it does not waste a 9 on a climb", () => {
  expect(sprinteurPlays(`^rR ^Bb ^ ^ ^ ^ ^${flat(40)} #`, "2599")).not.toBe("9");
});

test("it spends its worst card on a descent", () => {
  expect(sprinteurPlays(`>rR >Bb${flat(70)} #`, "e455")).toBe("e");
});

test("it does not attack alone at the start of a long stage", () => {
  expect(sprinteurPlays(`Bb rR${flat(70)} #`, "3459")).not.toBe("9");
});

test("it sprints when the line is in reach", () => {
  expect(sprinteurPlays(`Bb rR${flat(6)} # # # # #`, "3459")).toBe("9");
});

test("it knows that getting up takes 2 off its card", () => {
  const climb = (rider) => `Bb R . . ^${rider} ^ ^ ^ ^ # # # # #`;
  expect(sprinteurPlays(climb("r"), "3459")).toBe("5");
  expect(sprinteurPlays(climb("r!"), "3459")).toBe("9");
});

test("it spends its worst card in a supply zone", () => {
  expect(sprinteurPlays(`+rR +Bb${flat(70)} #`, "e344")).toBe("e");
});

test("it does not ride into a crash", () => {
  // Blue's riders will fill the square that a 5 reaches.
  const piles = { drawPile: cards("2222") };
  const plays = (mark) =>
    sprinteurPlays(`R . . . . . r . . Bb ${mark} ${mark}${flat(50)} #`, "3555", { B: piles, b: piles });
  expect(plays("%")).toBe("5");
  expect(plays("~%")).toBe("3");
});

test("it opens the bidding with its Rouleur, and with no more than half of what the break-away is worth", () => {
  const game = gameInBidding();
  expect(choiceIn(game)).toBe("r");
  game.choose(0, "r");
  game.state.riders[0].hand = cards("3457");
  expect(choiceIn(game)).toBe("5");
});

test.each([
  ["its lowest card when that should win", "63", "3"],
  ["just enough to pass a close rival", "54", "5"],
  ["its lowest card when winning would cost too much", "57", "3"],
])("its second bid is %s", (_, firstBids, bid) => {
  expect(choiceIn(bidFirst(gameInBidding(), firstBids, "3457"))).toBe(bid);
});

test("left to bid for a Sprinteur, it does not give up a 9", () => {
  const game = bidFirst(gameInBidding(), "25", "2349", "s");
  expect(choiceIn(game)).toBe("2");
});

test("with two places in the break-away, it bids to pass the second-best rival", () => {
  expect(choiceIn(bidFirst(gameInBidding({ seats: 5 }), "57433", "3457"))).toBe("5");
});

test("asked whether to add 1, it does so only for a place at the line", () => {
  expect(choiceIn(gameWithBoostAsked("r Bb R . . . # # #"))).toBe("use");
  expect(choiceIn(gameWithBoostAsked("r Bb R . . . . # # #"))).toBe("keep");
});
