import { expect, test } from "vitest";
import { startAfter, startOf } from "../../../../api/rulesets/flamme-rouge/bots/rider-start.ts";
import { flammeRougeGame } from "../../../support/games.ts";
import { cards, gameAt, gameInRound1 } from "../../../support/road.ts";

const ownStart = ({ state }) => startOf(state, state.riders[0]);
const inOrder = (start) => ({ ...start, recycled: start.recycled.toSorted() });
const allCards = ({ drawPile, hand, recycled }) => [...drawPile, ...hand, ...recycled].sort();

/** Red's Rouleur as a search imagines him after a choice, and as he is once it is made. */
function imaginedAndReal(game, id) {
  const before = game.view(0);
  const choice = before.you.decision.choices.find((offered) => offered.id === id);
  game.choose(0, id);
  return [inOrder(startAfter(ownStart(before), choice)), inOrder(ownStart(game.view(0)))];
}

test("the start that a search imagines after a card is the start once that card is committed", () => {
  const game = gameInRound1();
  while (game.state.round < 3) game.choose(game.waiting[0]);
  game.choose(0, "r");
  const [imagined, real] = imaginedAndReal(game, game.choices(0).at(-1));
  expect(imagined).toEqual(real);
});

test("so is the start after a bid, which is not taken for the first round's card", () => {
  const game = flammeRougeGame({ options: { stages: [{ id: "stage-7" }], breakAway: true } });
  while (game.state.phase === "placing") game.choose(game.waiting[0]);
  game.choose(0, "r");
  const bid = game.choices(0).at(-1);
  const [imagined, real] = imaginedAndReal(game, bid);
  expect(imagined).toEqual(real);
  expect(real).toMatchObject({ isBidder: true, bids: [Number(bid)], value: 0 });
});

test.each([
  ["redraw", "the-professor", { hand: [], recycled: [1, 3, 4, 5, 7, 7] }],
  ["discard", "the-tashkent-terror", { hand: [3, 4, 5], recycled: [7, 7] }],
])("a %s leaves the same cards as the real one, with the new ones yet to be drawn", (id, trait, piles) => {
  const game = gameAt("Rr Bb . . . . . . #", {
    R: { trait, drawPile: cards("e345"), recycled: cards("77"), exhaustionTaken: 1 },
  });
  game.choose(0, "r");
  const [imagined, real] = imaginedAndReal(game, id);
  expect(imagined).toMatchObject({ ...piles, traitSpent: true });
  expect(allCards(imagined)).toEqual(allCards(real));
});
