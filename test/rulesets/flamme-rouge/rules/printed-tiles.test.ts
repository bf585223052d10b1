import { expect, test } from "vitest";
import { ride } from "../../../support/road.ts";

// Positions on Peloton's printed tiles. Their outcomes are those of the programs that the rules page credits, or are
// model-labelled from those programs' summaries of the rules.
test.each([
  ["B . . . %1 %1 % %1A %1", { B: 7 }, { moved: ". . . . %1 %1 %B %1A %1" }],
  ["%1A %1B %1C . . .", { A: 2 }, { moved: "%1A %1B %1C . . ." }],
  ["=C AB . %1 % %1 %", { A: 5, B: 5, C: 6 }, { moved: "= . . %1 % %1C %AB" }],
  ["CD AB %1 %1 % %1 %1 %1", { A: 6, B: 6, C: 7, D: 7 }, { moved: ". . %1 %1 %D %1C %1B %1A" }],
  ["%1A . B .", {}, { after: "%1A . B ." }],
  ["A . %1B %1", {}, { after: "A . %1B %1" }],
  ["%1A B . C .", {}, { after: "%1A . B C .", exhausted: "AC" }],
  ["%AB %1C %1 %1D .", {}, { after: "%AB %1C %1 %1D .", exhausted: "CD" }],
  ["+3A +3 +3 +3 +3 . .", { A: 6 }, { moved: "+3 +3 +3 +3 +3 . A" }],
  ["C +3 +3 +3 +3 +3B A . . . . .", { A: 2, B: 2, C: 2 }, { moved: ". +3 +3C +3 +3 +3 . . A B . ." }],
  ["+3AB . ^ ^ ^ ^ ^ ^ . #", { A: 9, B: 2 }, { moved: "+3 . ^ ^ ^B ^A ^ ^ . #" }],
  ["+3A +3 +3B +3", {}, { after: "+3 +3A +3B +3", exhausted: "B" }],
  ["=3CBA 3 3 3 3 3 3 3 . .", { A: 9, B: 9, C: 9 }, { moved: "=3 3 3 3 3 3 3 3 A CB" }],
  ["=3D =3ABC 3 3 3 3 3", { A: 5, B: 5, C: 5, D: 6 }, { moved: "=3 =3 3 3 3 3D 3ABC" }],
  ["+3ABC . D .", {}, { after: "+3C AB D ." }],
  ["+3EFG +3ABC . D .", {}, { after: "+3G +3CEF AB D .", exhausted: "D" }],
  ["C AB +3 +3D +3", {}, { after: ". C +3AB +3D +3", exhausted: "D" }],
  ["B . /A /", {}, { after: "B . /A /" }],
  ["/B . A .", {}, { after: "/B . A ." }],
  [
    "/>A />C /> />B / /",
    { A: 2 },
    { moved: "/> />C /> />B / /A", after: "/> />C /> />B / /A", exhausted: "ABC" },
  ],
  ["~C ~ ~ ~ ~ AB .", { C: 5 }, { moved: "~ ~ ~ ~ ~C! AB ." }],
  ["C . . . . AB .", { C: 5 }, { moved: ". . . . C AB ." }],
  ["C ~ ~ ~ ~ ~A!B! ~ . . .", { C: 9 }, { moved: ". ~ ~ ~ ~C! ~A!B! ~ . . ." }],
  ["B ~ ~ ~ ~ ~A! ~", { B: 5 }, { moved: ". ~ ~ ~ ~ ~A!B ~" }],
  ["=C . . ~AB ~ ~", { C: 3 }, { moved: "= . C ~AB ~ ~" }],
  ["C B ~%1 ~%1 ~% ~%1 ~%1 ~%1A . .", { B: 6, C: 9 }, { moved: ". . ~%1 ~%1 ~% ~%1C! ~%1B! ~%1A . ." }],
  ["C ~+3 ~+3 ~+3 ~+3A!B! ~+3 ~ .", { C: 7 }, { moved: ". ~+3 ~+3 ~+3 ~+3A!B! ~+3 ~ C" }],
  ["~%1A ~%1B ~%1C . . .", { A: 2 }, { moved: "~%1A! ~%1B ~%1C . . ." }],
  ["~A ~ ~B ~", {}, { after: "~ ~A ~B ~", exhausted: "B" }],
  ["~D ~A!B ~ ~C ~", {}, { after: "~D ~A!B ~ ~C ~", exhausted: "ABC" }],
  ["~A! ~B ~ ~C ~", {}, { after: "~A! ~ ~B ~C ~", exhausted: "AC" }],
  ["~>A! ~> ~> ~> ~ ~", { A: 2 }, { moved: "~> ~> ~> ~>A ~ ~" }],
  ["~^A!B! ~^ ~^ ~^ ~^ ~^ . .", { A: 7, B: 6 }, { moved: "~^ ~^ ~^ ~^ ~^B ~^A . ." }],
  ["~+3A! ~+3 ~+3 ~+3 ~ .", { A: 2 }, { moved: "~+3 ~+3 ~+3A ~+3 ~ ." }],
  ["~A! ~ ^ ^ ^ ^ ^ ^", { A: 7 }, { moved: "~ ~ ^ ^ ^ ^A ^ ^" }],
])("%s, with %j", (before, cards, outcome) => {
  expect(ride(before, cards)).toMatchObject(outcome);
});
