import { describe, expect, test } from "vitest";
import { DECKS } from "../../../../api/rulesets/flamme-rouge/rules/cards.ts";
import { flammeRougeGame } from "../../../support/games.ts";
import { riderIn } from "../../../support/road.ts";

const ROULEURS = ["red", "blue", "green", "black", "pink", "white"].map((team) => `${team}-rouleur`);

function placed({ tiles = "a^2bu", options, ...settings } = {}) {
  const game = flammeRougeGame({
    ...settings,
    options: { stages: [{ tiles }], breakAway: true, ...options },
  });
  while (game.state.phase === "placing") game.choose(game.waiting[0]);
  return game;
}

/** Each seat bids its two cards with its Rouleur, who stands at the given place. Gives the road from square 8 to 10. */
function bid(game, entries) {
  for (const [seat, { place }] of entries.entries()) if (place) riderIn(game, ROULEURS[seat]).place = place;
  for (const seat of entries.keys()) game.choose(seat, "r");
  for (const round of [0, 1]) {
    for (const [seat, { cards }] of entries.entries()) {
      riderIn(game, ROULEURS[seat]).hand[0] = cards[round];
      game.choose(seat, cards[round]);
    }
  }
  return game.view(null).state.picture.split(" ").slice(8, 11).join(" ");
}

const at = (square, lane, cards) => ({ place: { square, lane }, cards });

test.each([
  ["the highest total wins", "a^2bu", [at(1, 0, "73"), at(1, 1, "56"), at(0, 0, "55")], ". B ."],
  [
    "a tie goes to the rider further back",
    "a^2bu",
    [at(1, 0, "75"), at(0, 0, "66"), at(1, 1, "55")],
    ". B .",
  ],
  ["and then further left", "a^2bu", [at(0, 0, "66"), at(0, 1, "75")], ". B ."],
  [
    "with two places the higher takes the right-hand lane",
    "12bu",
    [at(1, 0, "65"), at(1, 1, "77"), at(0, 0, "74")],
    "3 3BG 3",
  ],
  ["an exhaustion card bids 2", "a^2bu", [at(1, 0, "e5"), at(0, 0, "33")], ". R ."],
])("%s", (_, tiles, entries, road) => {
  expect(bid(placed({ tiles, seats: entries.length }), entries)).toBe(road);
});

test("the winner's cards leave the game and he takes two exhaustion; a loser's come back; both shuffle", () => {
  const game = placed();
  const bids = [[], []];
  for (const seat of [0, 1]) game.choose(seat, "r");
  for (const seat of [0, 1, 0, 1]) {
    bids[seat].push(game.choices(seat).at(seat === 0 ? -1 : 0));
    game.choose(seat, bids[seat].at(-1));
  }
  const [winner, loser] = ROULEURS.slice(0, 2).map((id) => riderIn(game, id));
  expect(winner).toMatchObject({
    place: { square: 9 },
    played: bids[0],
    recycled: [],
    bids: [],
    exhaustionTaken: 2,
  });
  expect([...winner.drawPile, ...winner.played].sort()).toEqual([...DECKS.rouleur, "e", "e"]);
  expect(loser).toMatchObject({ drawPile: DECKS.rouleur, played: [], recycled: [], bids: [] });
  expect([game.state.phase, game.state.round]).toEqual(["racing", 1]);
});

test("ruling: nobody shifts into the place that a winner leaves", () => {
  const game = placed();
  const others = () => game.state.riders.filter(({ id }) => id !== ROULEURS[0]).map(({ place }) => place);
  const before = others();
  bid(game, [{ cards: "77" }, { cards: "33" }]);
  expect(others()).toEqual(before);
});

test("a team's rider and card stay secret until all have bid, and the same rider then bids again", () => {
  const game = placed();
  const before = game.view(1).state;
  game.choose(0, "s");
  game.choose(0);
  expect(game.view(1).state).toEqual(before);
  game.choose(1, "r");
  game.choose(1);
  expect(game.view(null).state.riders.map(({ bids }) => bids.length)).toEqual([0, 1, 1, 0]);
  expect(game.decision(0)).toMatchObject({
    kind: "bid",
    prompt: expect.stringContaining("Sprinteur's second bid"),
  });
});

test("it adds two turns for each team, whoever draws first in a round", () => {
  const game = placed({ seats: 3 });
  game.act(0, "first-s");
  expect(game.choices(0)).toEqual(["r", "s"]);
  while (game.state.phase === "bidding") game.choose(game.waiting[0]);
  const turns = game.log.filter(({ type, turn }) => type === "turn-started" && turn.includes("bid"));
  expect(turns.map(({ turn, seat }) => `${turn}/${seat}`)).toEqual(
    [1, 2].flatMap((n) => [0, 1, 2].map((seat) => `s1-bid${n}/${seat}`)),
  );
});

test("ruling: a bid's hand is four cards in any wind, and Monsieur Chrono's exhaustion bids 3", () => {
  const stages = [{ tiles: "a^2bu", weather: [{ kind: "tailwind", from: 0, to: 5 }] }];
  const game = placed({ options: { stages } });
  Object.assign(riderIn(game, ROULEURS[0]), { trait: "monsieur-chrono", drawPile: [..."eeee3"] });
  game.choose(0, "r");
  riderIn(game, ROULEURS[0]).hand.splice(0, 1, "e");
  expect(riderIn(game, ROULEURS[0]).hand).toHaveLength(4);
  expect(game.decision(0).choices[0].data).toMatchObject({ card: "e", value: 3 });
});

test("with cooperation a committed bid can be shown, until the reveal", () => {
  const game = placed({ options: { cooperation: true } });
  for (const choice of ["r", undefined]) game.choose(0, choice);
  game.act(0, "show-r-blue");
  expect(game.view(1).state.shown).toHaveLength(1);
  for (const choice of ["r", undefined]) game.choose(1, choice);
  expect(game.view(1).state.shown).toEqual([]);
});

describe("there is bidding", () => {
  const hasBidding = (settings) => placed(settings).log.some(({ type }) => type === "bidding-started");

  test.each([
    ["ruling: by default with five teams", { seats: 5, tiles: "12bu", options: { breakAway: null } }, true],
    ["ruling: not by default with four", { seats: 4, options: { breakAway: null } }, false],
    ["not if it is turned off", { seats: 6, tiles: "12bu", options: { breakAway: false } }, false],
    ["ruling: not without tile 2 in second place", { tiles: "ab2u" }, false],
    ["not among dummies alone", { levels: ["peloton", "muscle"] }, false],
  ])("%s", (_, settings, expected) => {
    expect(hasBidding(settings)).toBe(expected);
  });

  test("without the dummy teams", () => {
    const { log } = placed({ tiles: "12bu", levels: [null, "peloton", "muscle"] }).playAtRandom();
    expect(log.find(({ type }) => type === "break-away-decided").totals).toHaveLength(1);
  });

  test("ruling: on each stage of a tour, with the winner's cards back", () => {
    const { log } = placed({ options: { stages: Array(2).fill({ tiles: "a^2u" }) } }).playAtRandom();
    expect(log.filter(({ type }) => type === "break-away-decided")).toHaveLength(2);
    const { decks } = log.findLast(({ type }) => type === "stage-started");
    expect(decks.map(({ cards }) => cards.filter((card) => card !== "e").length)).toEqual([15, 15, 15, 15]);
  });
});
