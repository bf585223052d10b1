import { expect, test } from "vitest";
import { summarise } from "../../client/debrief.ts";
import { judged } from "../support/judged.ts";

const summaryOf = (decisions, more) =>
  summarise({ decisions: decisions.map(judged), total: decisions.length, won: false, ...more });

test("a round's chance is the mean over her decisions in it", () => {
  const { rounds } = summaryOf([{ round: 0 }, { chance: 0.3 }, { chance: 0.4 }, { round: 4, chance: 0.1 }]);
  expect(rounds).toEqual([
    { round: 0, winChance: 0.25 },
    { round: 1, winChance: 0.35 },
    { round: 4, winChance: 0.1 },
  ]);
});

test("a race with no decision before round 1 starts from her chance at the start", () => {
  expect(summaryOf([{ round: 1, chance: 0.01, usual: 0.4, cost: 0.4 }]).rounds).toEqual([
    { round: 0, winChance: 0.4 },
    { round: 1, winChance: 0.01 },
  ]);
});

test("the turning points are the three largest swings, either way", () => {
  const swings = [{ cost: 0.05 }, { gain: 0.2 }, {}, { cost: 0.3 }, { cost: 0.02, gain: 0.1 }];
  const { turningPoints, counts } = summaryOf(swings.map((swing, round) => ({ ...swing, round })));
  expect(turningPoints.map(({ round }) => round)).toEqual([3, 1, 4]);
  expect(counts).toEqual({ costly: 2, gainful: 2, close: 1, missed: 0 });
});

test("differences within the noise add up to nothing, however many there are", () => {
  const summary = summaryOf(Array(50).fill({ chance: 0.23, usual: 0.25 }));
  expect(summary).toMatchObject({ turningPoints: [], start: 0.25, choices: 0, luck: -0.25 });
});

test("her choices are measured from the usual ones, and luck is the rest of the way to the result", () => {
  const { start, choices, luck } = summaryOf(
    [
      { chance: 0.1, usual: 0.25, cost: 0.2 },
      { chance: 0.6, usual: 0.2, gain: 0.4 },
      { chance: 0.51, usual: 0.5, cost: 0.1 },
    ],
    { won: true },
  );
  expect([start, choices, luck]).toEqual([0.25, expect.closeTo(0.25), expect.closeTo(0.5)]);
});

test("a choice that was made for her is neither her mistake nor her doing", () => {
  const summary = summaryOf([{ chance: 0.1, usual: 0.3, cost: 0.2, missed: true }]);
  expect(summary).toMatchObject({ turningPoints: [], choices: 0, counts: { costly: 0, missed: 1 } });
});

test.each([
  ["part of a debrief", [{}], { total: 2 }],
  ["a race that was called off", [{}], { won: null }],
  ["a race with no decisions", [], {}],
])("%s says nothing of luck", (_, decisions, more) => {
  expect(summaryOf(decisions, more).luck).toBeNull();
});
