import { describe, expect, test } from "vitest";
import { ride } from "../../../support/road.ts";

test.each([
  ["a pack closes a gap of exactly one square", ". A . B C .", ". . A B C ."],
  ["a gap of two is too wide", "A . . B", "A . . B"],
  ["the whole pack moves, and keeps its lanes", "AB C DE . F", ". AB C DE F"],
  ["the joined pack is checked again", "A . B . C", ". . A B C"],
  ["it works from the back, so a gap that opens is not closed", "A . . BC . DE . F", "A . . . . BC DE F"],
  ["a descent changes nothing", ">A > >B", "> >A >B"],
  ["a rider on an ascent gets none", "^A . B", "^A . B"],
  ["a rider on an ascent gives none", "A . ^B", "A . ^B"],
  ["a pack splits ahead of its foremost climber", "A ^B C D . E", "A ^B . C D E"],
  ["a pack led by a climber stays whole", "A ^B . C", "A ^B . C"],
  ["over a mountain, only those off the ascent move", "A . ^B ^ >C > >D", "A . ^B ^ > >C >D"],
  ["a rider towed onto an ascent is towed no further", "A ^ B . C", ". ^A . B C"],
  ["ruling: a rider past the line gives none", "A . #B", "A . #B"],
  ["ruling: a rider past the line gets none", "#A # #B", "#A # #B"],
  ["ruling: nobody is towed over the line", "A # #B", "A # #B"],
])("%s", (_, before, after) => {
  expect(ride(before).after).toBe(after);
});

test("it follows movement", () => {
  expect(ride("AB . . . . .", { A: 5, B: 3 })).toMatchObject({ moved: ". . . B . A", after: ". . . . B A" });
});

describe("ruling: Campionissimo", () => {
  const teams = { C: { team: 1, trait: "campionissimo" }, M: { team: 1 }, A: { team: 2 }, B: { team: 2 } };

  test.each([
    ["alone on his square tows no rival", "A . C", "A . C"],
    ["tows a pack with his team-mate on its front square", "B AM . C", ". B AM C"],
    ["does not tow a pack with his team-mate further back", "M A . C", "M A . C"],
    ["cannot stop a rider beside him from giving it", "A . CB", ". A CB"],
    ["gets slipstream like anyone", "C . A", ". C A"],
  ])("%s", (_, before, after) => {
    expect(ride(before, {}, teams).after).toBe(after);
  });

  test("with no team named has no team-mate", () => {
    expect(ride("A . C", {}, { C: { trait: "campionissimo" } }).after).toBe("A . C");
  });
});
