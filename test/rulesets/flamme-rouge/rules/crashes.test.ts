import { describe, expect, test } from "vitest";
import { ride } from "../../../support/road.ts";

describe("on a wet road", () => {
  test.each([
    ["a rider who is blocked crashes", "C ~ ~ ~AB", { C: 3 }, ". ~ ~C! ~AB"],
    ["it is where he stops that counts, and not where he aimed", "C ~ ~ AB", { C: 3 }, ". ~ ~C! AB"],
    ["falling back to dry road is safe", "C . ~AB", { C: 2 }, ". C ~AB"],
    ["he may crash on the square that he began on", "~1C ~1B ~1A", { C: 2 }, "~1C! ~1B ~1A"],
    ["taking an outer lane is safe", "B ~ ~A!", { B: 2 }, ". ~ ~A!B"],
    ["being held by a climb is safe", "A ~^ ~^ ~^ ~^ ~^ ~^ ~^", { A: 7 }, ". ~^ ~^ ~^ ~^ ~^A ~^ ~^"],
    ["running out of road is safe", "A ~# ~#", { A: 5 }, ". ~# ~#A"],
  ])("%s", (_, before, cards, after) => {
    expect(ride(before, cards).moved).toBe(after);
  });

  test("slipstream works, and crashes nobody even where the road narrows", () => {
    expect(ride("~AB ~1 ~C").after).toBe("~B ~1A ~C");
  });
});

describe("fallen riders", () => {
  test.each([
    [
      "in every lane shut the road, and the next rider crashes too",
      "C ~ ~A!B! . .",
      { C: 4 },
      ". ~C! ~A!B! . .",
    ],
    ["stop a rider safely on dry road", "C . ~A!B! . .", { C: 4 }, ". C ~A!B! . ."],
    ["in two lanes of three can be passed", "C ~+3A!B! .", { C: 2 }, ". ~+3A!B! C"],
    [
      "on single cobbles shut the road in the same round",
      "C B ~%1 ~%1 ~%1A .",
      { B: 3, C: 5 },
      ". . ~%1C! ~%1B! ~%1A .",
    ],
    ["do not shut it in the next round, as they move first", "C ~1A! . . .", { A: 4, C: 4 }, ". ~1 . A C"],
  ])("%s", (_, before, cards, after) => {
    expect(ride(before, cards).moved).toBe(after);
  });

  test.each([
    ["nobody on a fallen rider's square gets slipstream", "C ~A!B ~ D", "C ~A!B ~ D"],
    ["nobody on it gives any", "C . ~A!B", "C . ~A!B"],
    ["ruling: a pack splits at his square", "C ~A! ~B ~ D", "C ~A! ~ ~B D"],
  ])("%s", (_, before, after) => {
    expect(ride(before).after).toBe(after);
  });

  test("take exhaustion, and give shelter", () => {
    expect(ride("B ~A! .").exhausted).toBe("A");
  });

  test("are named as the reason for a short move, before any full square", () => {
    expect(ride("E . CD ~A!B! .", { E: 4 }).effects.E).toEqual(["road-shut", "blocked"]);
  });
});

describe("getting up", () => {
  test.each([
    ["costs 2", "~A! . . . . .", 5, "~ . . A . ."],
    ["with a 2 only stands him up, on the right, and is no new crash", "~-A! . .", 2, "~A . ."],
    ["comes after a descent's minimum", "~>A! . . . . .", 2, "~> . . A . ."],
    ["comes after a supply zone's minimum", "~+3A! . . . .", 2, "~+3 . A . ."],
    ["comes before a climb's cap, so a 7 climbs 5", "~^A! ^ ^ ^ ^ ^ ^", 7, "~^ ^ ^ ^ ^ ^A ^"],
    ["ruling: and so too when he starts short of the climb", "~A! . ^ ^ ^ ^ ^ ^", 7, "~ . ^ ^ ^ ^A ^ ^"],
  ])("%s", (_, before, card, after) => {
    expect(ride(before, { A: card }).moved).toBe(after);
  });

  test("does not save him from being blocked and crashing again", () => {
    expect(ride("~A! ~BC .", { A: 3 }).moved).toBe("~A! ~BC .");
  });
});
