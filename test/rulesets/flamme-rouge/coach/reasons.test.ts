import { expect, test } from "vitest";
import { flammeRougeGame } from "../../../support/games.ts";
import { cards, gameAt } from "../../../support/road.ts";
import { bidFirst, gameInBidding, gameWithBoostAsked } from "../bots/situations.ts";
import { adviceIn } from "./advising.ts";

const flat = (squares) => ". ".repeat(squares);
const EVEN = { drawPile: cards("444455556666"), recycled: [] };
const only = (card) => ({ drawPile: cards(card.repeat(12)), recycled: [] });

/** The advice for Red's Sprinteur, best first and by id. His team-mate has only 2s, and Blue 4s to 6s. */
function sprinteurAdvice(picture, hand, rest) {
  const game = gameAt(picture, {
    R: only("2"),
    B: EVEN,
    b: EVEN,
    r: { drawPile: cards(hand), recycled: cards(rest) },
  });
  game.choose(0, "s");
  const { choices } = adviceIn(game);
  return { best: choices[0], of: Object.fromEntries(choices.map((choice) => [choice.id, choice])) };
}

test("a card that wins on the spot is all but certain, and the others stop short", () => {
  const { best, of } = sprinteurAdvice(`R . r . Bb ${flat(6)}# # # # #`, "2349", "22");
  expect(best.id).toBe("9");
  expect(best.winChance).toBeGreaterThan(0.99);
  expect(best.reason).toMatch(/^Crosses the line first/);
  expect(of[4].winChance).toBeLessThan(0.01);
  expect(of[4].reason).toMatch(/^Stops short of the line/);
});

test("it names the team that gives shelter, and the card that ends in the wind", () => {
  const { of } = sprinteurAdvice(`R . . . . r Bb ${flat(40)}# # # # #`, "4499", "33444555");
  expect(of[4].winChance).toBeGreaterThan(of[9].winChance);
  expect(of[4].reason).toMatch(/shelters behind Blue/i);
  expect(of[9].reason).toMatch(/takes an exhaustion card/i);
});

test("it keeps the 9s off a climb", () => {
  const { best, of } = sprinteurAdvice(`R . . Bb r ^ ^ ^ ^ ^ ^ ${flat(22)}# # # # #`, "5599", "3333");
  expect(best.id).toBe("5");
  expect(best.reason).toMatch(/keeps both 9s for (after the climb|the sprint)/i);
  expect(of[9].reason).toMatch(/wastes 4 of the card's points on the climb/i);
  expect(of[9].cost).toBeGreaterThan(0);
});

test("it plays exhaustion on a descent", () => {
  const { best, of } = sprinteurAdvice(`R . . >r > > Bb ${flat(30)}# # # # #`, "e555", "33444559");
  expect(best.id).toBe("e");
  expect(best.reason).toMatch(/gains 3 free squares from the descent/i);
  expect(of[5].reason).toMatch(/spends a 5 to get no further/i);
});

test("it does not speak of keeping a card that cannot come round again", () => {
  const game = gameAt(`R . . Bb r ${flat(12)}# # # # #`, { r: { drawPile: cards("2559") } });
  game.choose(0, "s");
  game.state.riders[1].drawPile = cards("333344445555");
  for (const { reason } of adviceIn(game).choices) expect(reason).not.toMatch(/keep|sav/i);
});

test("in a lost race, it still prefers the card that comes closest", () => {
  const { best } = sprinteurAdvice(`R r ${flat(12)}Bb # # # # #`, "2349", "22");
  expect(best).toMatchObject({ id: "9", winChance: expect.closeTo(0, 2) });
});

test("where no card can win, only the one that is advised is praised", () => {
  const { best, of } = sprinteurAdvice(
    `r . . . . . . . . . . . . . . R ${flat(30)}Bb # # # # #`,
    "2359",
    "22",
  );
  expect(Object.values(of).map(({ winChance }) => winChance)).toEqual([0, 0, 0, 0]);
  for (const { reason } of Object.values(of).filter((choice) => choice !== best))
    expect(reason).not.toMatch(/^Ends about \d squares? further on\.$/);
});

test("it has The Professor redraw a poor hand in the sprint", () => {
  const game = gameAt(`R . . r Bb ${flat(3)}# # # # #`, {
    B: only("4"),
    b: only("4"),
    r: { trait: "the-professor", drawPile: cards("2233"), recycled: [] },
  });
  game.choose(0, "s");
  game.state.riders[1].drawPile = cards("9999");
  const [best] = adviceIn(game).choices;
  expect(best).toMatchObject({ id: "redraw", reason: expect.stringMatching(/^Crosses the line first/) });
});

test("it keeps the extra 1 when a slipstream gives the same square", () => {
  const [best, other] = adviceIn(gameWithBoostAsked(`r . . R . Bb ${flat(9)}# # # # #`)).choices;
  expect(best).toMatchObject({ id: "keep", reason: expect.stringMatching(/keeps the extra 1/i) });
  expect(other.reason).toMatch(/uses up the extra 1/i);
});

test("it tells what each bid would pay for the break-away", () => {
  const [best, other] = adviceIn(bidFirst(gameInBidding(), "72", "3377")).choices;
  expect(best).toMatchObject({ id: "3", reason: "Wins the break-away, for about 10 points of cards." });
  expect(other.reason).toMatch(/costs about 14 points of cards and 2 exhaustion cards/);
});

test("it tells what a trait gains on this course", () => {
  const game = flammeRougeGame({
    options: { traits: true, stages: [{ squares: `SSSS${"A".repeat(40)}FFFFF` }] },
  });
  game.state.offers[0] = ["il-pirata", "the-sheriff"];
  const { choices } = adviceIn(game);
  expect(choices[0].id).toMatch(/il-pirata/);
  expect(choices[0].reason).toMatch(/^Gains your team about [1-9]/);
  expect(choices.at(-1).reason).toMatch(/^Gains nothing/);
});
