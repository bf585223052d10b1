import { describe, expect, test } from "vitest";
import { ride } from "../../../support/road.ts";

describe("movement", () => {
  test.each([
    ["three lanes fill from the right", "3ABC . 3", { A: 2, B: 2, C: 2 }, "3 . 3ABC"],
    ["a fourth rider falls back", "D 3ABC 3 3", { A: 2, B: 2, C: 2, D: 3 }, ". 3 3D 3ABC"],
    [
      "of three abreast, the left one loses out where two lanes begin",
      "3ABC 3 .",
      { A: 2, B: 2, C: 2 },
      "3 3C AB",
    ],
    ["one rider fills a single lane", "B . 1 1A", { B: 3 }, ". . 1B 1A"],
    ["riders pass through a full single lane", "B 1A .", { B: 2 }, ". 1A B"],
    ["a bunch is strung out in single file", "CD AB 1 1 1 1", { A: 4, B: 4, C: 5, D: 5 }, ". . 1D 1C 1B 1A"],
    ["with every square ahead full he stays where he is", "1A 1B 1C", { A: 2 }, "1A 1B 1C"],
  ])("%s", (_, before, cards, after) => {
    expect(ride(before, cards).moved).toBe(after);
  });
});

describe("slipstream", () => {
  test.each([
    ["one who finds no room stays, and moves to the right", "3ABC . D", "3C AB D"],
    ["two who find no room both move to the right", "3ABC 1 D", "3BC 1A D"],
    ["those behind step up into the room that is left", "3EFG 3ABC . D", "3G 3CEF AB D"],
    ["a wider square takes everyone, in the lanes that they had", "C AB 3 3D", ". C 3AB 3D"],
    ["one left behind rides on with the pack if it is towed again", "AB 1 C . D", ". 1B A C D"],
  ])("%s", (_, before, after) => {
    expect(ride(before).after).toBe(after);
  });
});
