import { expect, test } from "vitest";
import { flammeRougeGame } from "../../../support/games.ts";
import { cards, finishRound, gameAt, gameInRound1, riderIn } from "../../../support/road.ts";

const ROAD = "Rr Bb . . . . . . . . . . . . . . . . . . . . #";
const withRouleur = (piles) => gameAt(ROAD, { R: piles });
const rouleurOf = (game) => riderIn(game, "red-rouleur");

test("a Rouleur has three each of 3 to 7, and a Sprinteur three each of 2, 3, 4, 5 and 9", () => {
  const decks = flammeRougeGame().state.riders.map((rider) => rider.drawPile.join(""));
  expect(decks).toEqual(["333444555666777", "222333444555999", "333444555666777", "222333444555999"]);
});

test("a handicap puts exhaustion in both of a seat's decks", () => {
  const game = flammeRougeGame({ seats: 3, options: { handicap: [2, 1] } });
  const exhaustion = game.state.riders.map((rider) => rider.drawPile.filter((card) => card === "e").length);
  expect(exhaustion).toEqual([2, 2, 1, 1, 0, 0]);
});

test("all teams choose at once", () => {
  expect(gameInRound1({ seats: 4 }).waiting).toEqual([0, 1, 2, 3]);
});

test("a team first chooses a rider, and only he draws: four cards", () => {
  const game = gameInRound1();
  expect(game.choices(0)).toEqual(["r", "s"]);
  game.choose(0, "s");
  expect(game.view(0).state.cards.map((own) => own.hand.length)).toEqual([0, 4]);
  expect(riderIn(game, "red-sprinteur").drawPile).toHaveLength(11);
});

test("one card is committed and the rest recycled, and only then does the other rider draw", () => {
  const game = withRouleur({ drawPile: cards("3557") });
  game.choose(0, "r");
  expect(game.choices(0)).toEqual(["3", "5", "7"]);
  game.choose(0, "5");
  const [rouleur, sprinteur] = game.view(0).state.cards;
  expect(rouleur).toEqual({
    rider: "red-rouleur",
    hand: [],
    committed: "5",
    recycled: cards("357"),
    boost: null,
  });
  expect(sprinteur.hand).toHaveLength(4);
});

test("hands differ from seed to seed", () => {
  const hands = [1, 2, 3, 4, 5, 6].map((seed) => {
    const game = gameInRound1({ seed });
    game.choose(0, "r");
    return rouleurOf(game).hand.join("");
  });
  expect(new Set(hands).size).toBeGreaterThan(3);
});

test("a short draw pile is used up before the recycle pile is shuffled in", () => {
  const game = withRouleur({ drawPile: cards("77"), recycled: cards("33333") });
  game.choose(0, "r");
  expect(rouleurOf(game)).toMatchObject({ hand: cards("3377"), drawPile: cards("333"), recycled: [] });
});

test("a draw pile of exactly four is not reshuffled yet", () => {
  const game = withRouleur({ drawPile: cards("4567"), recycled: cards("33") });
  game.choose(0, "r");
  expect(rouleurOf(game)).toMatchObject({ hand: cards("4567"), drawPile: [], recycled: cards("33") });
});

test("with fewer than four cards in all, he draws them all", () => {
  const game = withRouleur({ drawPile: cards("6"), recycled: cards("e4") });
  game.choose(0, "r");
  expect(rouleurOf(game).hand).toEqual(cards("e46"));
});

test("with no cards at all, he plays an exhaustion card", () => {
  // Held to 3, Blue's riders shelter him, so the last card that he plays is not replaced.
  const blue = { drawPile: cards("33333333") };
  const game = gameAt(ROAD, { R: { drawPile: cards("3") }, B: blue, b: blue });
  expect(finishRound(game)).toContainEqual({
    type: "exhaustion-taken",
    rider: "red-rouleur",
    cause: "no-cards",
  });
  finishRound(game);
  expect(rouleurOf(game).played).toEqual(["3", "e"]);
});

test("a hand of one kind is played without asking", () => {
  const game = withRouleur({ drawPile: cards("4444") });
  game.choose(0, "r");
  expect(rouleurOf(game).committed).toBe("4");
  expect(game.decision(0).id).toBe("0-s1-r1-card-s");
});

test("nothing is revealed until the last team has committed, and then everything is", () => {
  const game = gameInRound1();
  while (game.decision(0)) game.choose(0);
  expect(game.view(null).state.riders.flatMap((rider) => rider.played)).toEqual([]);
  const revealed = finishRound(game).find((event) => event.type === "cards-revealed");
  expect(revealed.cards).toHaveLength(4);
  expect(game.view(null).state.riders.map((rider) => rider.played)).toEqual(
    revealed.cards.map(({ card }) => [card]),
  );
});

test("a played card leaves the game", () => {
  const game = withRouleur({ drawPile: cards("3456") });
  game.choose(0, "r");
  game.choose(0, "6");
  finishRound(game);
  expect(game.view(null).state.riders[0].cardsLeft.filter((card) => card !== "e")).toEqual(cards("345"));
});

test("a card's choice says where it leads, and why", () => {
  const game = gameAt("Rr Bb . ^ ^ ^ ^ ^ #", { R: { drawPile: cards("3777") } });
  game.choose(0, "r");
  expect(game.decision(0).choices[1]).toEqual({
    id: "7",
    label: "Play 7: to square 5, held by the climb",
    data: {
      type: "card",
      rider: "red-rouleur",
      card: "7",
      value: 7,
      square: 5,
      effects: ["ascent"],
      prospects: [],
    },
  });
});

test("ruling: a team sees its own piles, and a rival or spectator none of them", () => {
  const game = gameInRound1();
  game.choose(0);
  game.choose(0);
  const ridersShown = (seat) => game.view(seat).state.cards.map((own) => own.rider);
  expect(ridersShown(0)).toEqual(["red-rouleur", "red-sprinteur"]);
  expect(ridersShown(1)).toEqual(["blue-rouleur", "blue-sprinteur"]);
  expect(ridersShown(null)).toEqual([]);
});
