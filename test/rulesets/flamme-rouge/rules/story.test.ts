import { expect, test } from "vitest";
import { tell } from "../../../../api/rulesets/flamme-rouge/rules/story.ts";
import { targets } from "../../../../board/flamme-rouge/choices.ts";
import { cards, finishRound, gameAt } from "../../../support/road.ts";

const FLAT = `${" .".repeat(20)} #`;
const only = (card, more) => ({ drawPile: cards(String(card).repeat(8)), ...more });

/** Red's Rouleur has the trait and the card. Everyone else plays 4. */
const raceWith = (picture, trait, card) =>
  gameAt(picture, { R: only(card, { trait }), r: only(4), B: only(4), b: only(4) });

function toldOfRedRouleur(game) {
  const events = game.events(null).map((event, seq) => ({ ...event, seq }));
  return tell(events, game.view(null).state)
    .map(({ text }) => text)
    .filter((text) => /^Red's Rouleur (plays|uses)/.test(text));
}

test.each([
  ["the-badger", 7, "The Badger", "7 + 1 as The Badger: square 9"],
  ["the-cannibal", "e", "The Cannibal", "exhaustion (2) + 1 as The Cannibal: square 4"],
])("the story tells the card that %s played apart from his extra 1", (trait, card, name, played) => {
  const game = raceWith(`rb RB${FLAT}`, trait, card);
  game.act(0, "boost-now");
  finishRound(game);
  expect(toldOfRedRouleur(game)).toEqual([
    `Red's Rouleur uses ${name}, and adds 1 to his card.`,
    `Red's Rouleur plays ${played}.`,
  ]);
});

test.each([
  ["monsieur-chrono", "e", "exhaustion (2) + 1 as Monsieur Chrono: square 4"],
  ["il-pirata", 7, "7, held to 6 by the climb, as Il Pirata: square 7"],
  ["the-badger", 7, "7, held to 5 by the climb: square 6"],
])("the story says what %s did to a move, if anything", (trait, card, played) => {
  const game = raceWith(`rb RB ^${FLAT}`, trait, card);
  finishRound(game);
  expect(toldOfRedRouleur(game)).toEqual([`Red's Rouleur plays ${played}.`]);
});

test("the story says what The Professor did", () => {
  const game = raceWith(`rb RB${FLAT}`, "the-professor", 4);
  game.choose(0, "r");
  game.choose(0, "redraw");
  finishRound(game);
  expect(toldOfRedRouleur(game)[0]).toBe("Red's Rouleur uses The Professor, and draws a new hand.");
});

test("where slipstream makes up the extra 1, the two choices still read and are drawn apart", () => {
  const game = raceWith(`rb R . B${FLAT}`, "the-badger", 4);
  game.act(0, "boost-ask");
  for (const seat of game.seats) game.choose(seat);
  expect(game.decision(0).choices.map(({ label }) => label)).toEqual([
    "Keep it: to square 5, then by slipstream to 6",
    "Add 1: to square 6",
  ]);
  expect(targets(game.view(0), null).map(({ spot }) => spot.step)).toEqual([5, 6]);
});
