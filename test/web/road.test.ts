import { expect, test } from "vitest";
import { roadOf, underItsName } from "../../web/new-race/road.ts";

const custom = { request: { rows: "........kF" }, course: { id: null, name: "Custom course" } };

test("a custom course from a shelf is ridden under its name there, and a built-in one under its own", () => {
  expect(underItsName({ name: "The Wall", ...custom })).toEqual({
    request: { rows: "........kF", name: "The Wall" },
    course: { id: null, name: "The Wall" },
  });
  const builtIn = { request: { id: "pau-foix" }, course: { id: "pau-foix", name: "Pau–Foix" } };
  expect(underItsName({ name: "The Wall", ...builtIn })).toEqual(builtIn);
});

test("the editor opens on an earlier game's course with its name", () => {
  expect(roadOf([underItsName({ name: "The Wall", ...custom })], false)).toMatchObject({
    notation: "rows",
    written: { rows: custom.request },
    courseName: "The Wall",
  });
});
