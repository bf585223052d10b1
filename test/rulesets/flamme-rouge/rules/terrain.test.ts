import { describe, expect, test } from "vitest";
import { ride } from "../../../support/road.ts";

describe("cobbles", () => {
  test.each([
    ["a rider on them gets no slipstream", "%A . B", "%A . B"],
    ["a rider on them gives none", "A . %B", "A . %B"],
    ["ruling: a pack splits ahead of its foremost rider on them", "A %B C . D", "A %B . C D"],
    ["ruling: the empty square between two packs may be cobbled", "A % B", ". %A B"],
  ])("%s", (_, before, after) => {
    expect(ride(before).after).toBe(after);
  });

  test("do not slow a rider, who is sheltered and tires as on the flat", () => {
    expect(ride("%AB % % % % % % % % %", { A: 9, B: 8 })).toMatchObject({
      after: "% % % % % % % % %B %A",
      exhausted: "A",
    });
  });
});

describe("a supply zone", () => {
  test.each([
    ["makes a low card worth 4", "+3A +3 . . . . .", { A: 2 }, "+3 +3 . . A . ."],
    ["leaves a higher card alone", "+3A +3 . . . . .", { A: 6 }, "+3 +3 . . . . A"],
    ["does nothing for a rider who enters it", "A +3 +3 +3 .", { A: 2 }, ". +3 +3A +3 ."],
    ["does not lift the cap of a climb", "+3A . ^ ^ ^ ^ ^ ^", { A: 9 }, "+3 . ^ ^ ^ ^A ^ ^"],
    ["does not get him into a full square", "+3A . . . BC", { A: 2 }, "+3 . . A BC"],
  ])("%s", (_, before, cards, after) => {
    expect(ride(before, cards).moved).toBe(after);
  });

  test("gives one square of slipstream, as anywhere", () => {
    expect(ride("+3A +3 +3B +3")).toMatchObject({ after: "+3 +3A +3B +3", exhausted: "B" });
  });

  test("is named as the reason for a longer move", () => {
    expect(ride("+3AB . . . . .", { A: 3, B: 5 }).effects).toEqual({ A: ["supply"], B: [] });
  });
});

describe("a crosswind", () => {
  test.each([
    ["a rider in it gets no slipstream", "/A / B", "/A / B"],
    ["a rider in it gives none", "A . /B", "A . /B"],
    ["ruling: a pack splits ahead of its foremost rider in it", "/A B . C", "/A . B C"],
  ])("%s", (_, before, after) => {
    expect(ride(before).after).toBe(after);
  });

  test("leaves a descent its minimum", () => {
    expect(ride("/>A /> / / / /", { A: 2 }).after).toBe("/> /> / / / /A");
  });
});

test.each([")", "(", "/"])("the wind marked %s changes no distance", (wind) => {
  expect(ride(`${wind}A ${wind} ${wind} ${wind}`, { A: 2 }).after).toBe(`${wind} ${wind} ${wind}A ${wind}`);
});
