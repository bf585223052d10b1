import { expect, test } from "vitest";
import { tell } from "../../../../api/rulesets/flamme-rouge/rules/story.ts";
import { flammeRougeGame } from "../../../support/games.ts";
import { finishRound, gameAt } from "../../../support/road.ts";

const beatsOf = (game, events) =>
  tell(
    events.map((event, seq) => ({ ...event, seq })),
    game.view(null).state,
  );
const told = (game, events) => beatsOf(game, events).map(({ text }) => text);

/** One round in which Red's Rouleur and Blue's play these cards, with the Sprinteurs far behind. */
function round(road, red, blue) {
  const only = (card) => ({ drawPile: Array(10).fill(card) });
  const game = gameAt(`rb . . . . . ${road} . . . . . . . #`, {
    R: only(red),
    B: only(blue),
    r: only("2"),
    b: only("2"),
  });
  return told(game, finishRound(game));
}

test.each([
  ["+3RB . . . .", "2", "5", "Red's Rouleur plays 2, sped to 4 by the supply zone: square 10."],
  ["RB . % . %", "4", "2", "With the cobbles, there is no slipstream for Blue's Rouleur."],
  ["RB . . . /", "4", "2", "With the crosswind, there is no slipstream for Blue's Rouleur."],
  ["RB . ~ ~1", "3", "3", "Blue's Rouleur crashes, as he was blocked on the wet road."],
  ["~R!B . . .", "5", "2", "Red's Rouleur gets up, which costs 2, plays 5, and rides 3: square 9."],
  ["RB . ) (", "2", "3", "In the tailwind, Red's Rouleur draws 5 cards."],
  ["RB . ) (", "2", "3", "In the headwind, Blue's Rouleur draws 3 cards."],
])("on %s, with %s and %s: %s", (road, red, blue, text) => {
  expect(round(road, red, blue)).toContain(text);
});

test("a climb's lack of slipstream adds no event, so base games are logged as they always were", () => {
  expect(round("RB . ^ . ^", "4", "2").join()).not.toContain("no slipstream");
});

test("a stage opens with its weather, which a replay can draw, and its break-away", () => {
  const weather = [{ kind: "wet", from: 12, to: 17 }];
  const game = flammeRougeGame({ options: { stages: [{ tiles: "a^2bu", weather }], breakAway: true } });
  while (game.state.round === 0) game.choose(game.waiting[0]);
  const beats = beatsOf(game, game.log);
  expect(beats.find((beat) => beat.weather)).toMatchObject({
    weather,
    text: expect.stringContaining("Wet road on squares 12 to 17"),
  });
  expect(beats.filter(({ rule }) => rule === "break-away").map(({ text }) => text)).toEqual([
    "The teams bid for the break-away: 1 place on square 9.",
    expect.stringMatching(/^First bids: Red's Rouleur \d and Blue's Rouleur \d\.$/),
    expect.stringMatching(/^Second bids: /),
    expect.stringMatching(/breaks away to square 9 with \d+.* takes 2 exhaustion\.$/),
    "The other bidders get their cards back.",
  ]);
});
