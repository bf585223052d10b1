import { describe, expect, test } from "vitest";
import { effectsOf } from "../../../../api/rulesets/flamme-rouge/rules/movement.ts";
import { parsePicture } from "../../../../api/rulesets/flamme-rouge/rules/picture.ts";
import { occupancyOf, roadOf } from "../../../../api/rulesets/flamme-rouge/rules/road.ts";
import { ride } from "../../../support/road.ts";

describe("on the flat", () => {
  test("a rider moves the full value of his card", () => {
    expect(ride("A . . . . .", { A: 4 }).moved).toBe(". . . . A .");
  });

  test("he passes freely through a full square", () => {
    expect(ride("A BC . .", { A: 3 }).moved).toBe(". BC . A");
  });

  test("the right-hand lane fills first", () => {
    expect(ride("-A . . .", { A: 2 }).moved).toBe(". . A .");
  });

  test("riders move front to back, so the leader takes the right-hand lane", () => {
    expect(ride("A B . . .", { A: 4, B: 3 }).moved).toBe(". . . . BA");
  });

  test("of two on a square, the right-hand rider moves first", () => {
    expect(ride("BA . . .", { A: 3, B: 3 }).moved).toBe(". . . BA");
  });

  test("a rider may land where another has just left", () => {
    expect(ride("A . BC . .", { A: 2, B: 2, C: 2 }).moved).toBe(". . A . BC");
  });
});

describe("a full square", () => {
  test("sends a rider back to the first square with a free lane", () => {
    expect(ride("AB . . . DE C", { A: 5, B: 5 }).moved).toBe(". . . B DE CA");
  });

  test("ruling: can send him back to where he began", () => {
    expect(ride("AB CD EF", { A: 2, B: 2 }).moved).toBe("AB CD EF");
  });

  test("ruling: the road ends at its last square", () => {
    expect(ride("A B C # #", { A: 9, B: 9, C: 9 }).moved).toBe(". . . #A #CB");
  });
});

describe("a descent", () => {
  test("makes a low card count 5 for a rider who starts on it", () => {
    expect(ride(">A . . . . . .", { A: 2 }).moved).toBe("> . . . . A .");
  });

  test("leaves a higher card as it is", () => {
    expect(ride(">A . . . . . . .", { A: 6 }).moved).toBe("> . . . . . A .");
  });

  test("does nothing for a rider who only rides onto it", () => {
    expect(ride("A > > > > >", { A: 2 }).moved).toBe(". > >A > > >");
  });

  test("is applied before the ascent that follows it", () => {
    expect(ride(">A ^ ^ ^ ^ ^ ^", { A: 2 }).moved).toBe("> ^ ^ ^ ^ ^A ^");
  });
});

describe("an ascent", () => {
  test.each([
    ["holds a rider who starts on it to 5", "^A . . . . . . .", 7, "^ . . . . A . ."],
    ["holds a rider who would end on it to 5", "A . . . ^ ^ ^ ^", 7, ". . . . ^ ^A ^ ^"],
    ["holds a rider who would cross it to 5", "A . ^ . . . . . . .", 9, ". . ^ . . A . . . ."],
    ["leaves a card of 5 or less as it is", "^A ^ ^ ^ ^ ^", 4, "^ ^ ^ ^ ^A ^"],
    ["lets a high card run up to its foot", "A . . . . . . . ^ ^", 9, ". . . . . . . A ^ ^"],
    ["stops a card that would just reach it at its foot", "A . . . . . . ^", 7, ". . . . . . A ^"],
    ["six squares off holds a 6 to 5", "A . . . . . ^", 6, ". . . . . A ^"],
    ["beyond the card's reach does nothing", "A . . . . . . . ^", 7, ". . . . . . . A ^"],
    ["behind the rider does nothing", "^ A . . . . . . .", 7, "^ . . . . . . . A"],
  ])("%s", (_, before, card, after) => {
    expect(ride(before, { A: card }).moved).toBe(after);
  });

  test("ruling: for Il Pirata, 6 replaces 5", () => {
    const pirata = { A: { trait: "il-pirata" } };
    expect(ride("^A ^ ^ ^ ^ ^ ^ ^", { A: 9 }, pirata).moved).toBe("^ ^ ^ ^ ^ ^ ^A ^");
    expect(ride("A . . . . . . . ^ ^", { A: 9 }, pirata).moved).toBe(". . . . . . . A ^ ^");
  });
});

test.each([
  ["A . . .", 3, 3, []],
  [">A . . . . .", 2, 5, ["descent"]],
  ["^A . . . . . . .", 7, 5, ["ascent"]],
  ["A # #", 5, 2, ["road-end"]],
  ["^A . . . . .", 9, 4, ["ascent", "blocked"]],
])("on %s, a %i that ends on square %i is explained by %j", (picture, value, to, effects) => {
  const { course, riders } = parsePicture(picture);
  const road = roadOf(course);
  expect(effectsOf(road, occupancyOf(road, []), riders[0], value, to)).toEqual(effects);
});
