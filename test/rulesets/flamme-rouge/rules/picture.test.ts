import { expect, test } from "vitest";
import { makePicture, parsePicture } from "../../../../api/rulesets/flamme-rouge/rules/picture.ts";

const PICTURE = "= =Rb . -K ^ ^g > # #r";

test("a picture gives the terrain, and each rider's square and lane", () => {
  const { course, riders } = parsePicture(PICTURE);
  expect(course.squares).toBe("SS..AADFF");
  expect(riders.map(({ letter, square, lane }) => `${letter}${square}/${lane}`)).toEqual([
    "R1/0",
    "b1/1",
    "K3/1",
    "g5/0",
    "r8/0",
  ]);
});

test("it is printed as it was read", () => {
  expect(makePicture(parsePicture(PICTURE))).toBe(PICTURE);
});

test("a picture also gives widths, weather and fallen riders", () => {
  const picture = "=3 3-R +3 ~%1p! )W (^ / #";
  const { course, riders } = parsePicture(picture);
  expect([course.squares, course.lanes.join("")]).toEqual(["S.ZC.A.F", "33312222"]);
  expect(course.weather.map(({ kind, from }) => `${from} ${kind}`)).toEqual([
    "3 wet",
    "4 tailwind",
    "5 headwind",
    "6 crosswind",
  ]);
  expect(riders.filter(({ down }) => down).map(({ letter }) => letter)).toEqual(["p"]);
  expect(makePicture({ course, riders })).toBe(picture);
});
