import { expect, test } from "vitest";
import { withLatinNames } from "../../board/latin-names.ts";
import { drawBoard } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { PICTURE } from "../../board/sharing.ts";
import { tourGame } from "../support/games.ts";

function pictureOf(course, name = null) {
  const view = tourGame({ options: { stages: [{ rows: "........kF", name: course }] } }).view(null);
  return drawBoard(DRAWINGS.tour, { ...view, name }, PICTURE).markup;
}
const sizeOf = (markup, text) => Number(new RegExp(`font-size="(\\d+)"[^>]*>${text}<`).exec(markup)[1]);

test("a named race's picture has its name, and its course's in smaller letters", () => {
  const markup = pictureOf("The Wall", "Club night");
  expect(sizeOf(markup, "Club night")).toBeGreaterThan(sizeOf(markup, "The Wall"));
});

test("a name shrinks only if it would run into the words on the right", () => {
  expect(sizeOf(pictureOf("Ronde van Wevelgem"), "Ronde van Wevelgem")).toBe(26);
  const wide = "山".repeat(60);
  expect(60 * sizeOf(pictureOf(wide), wide)).toBeLessThan(PICTURE.width - 200);
});

test("a name stays text, and has nothing that XML forbids", () => {
  expect(pictureOf("<b>&\uffff")).toContain(">&#60;b&#62;&#38;</text>");
});

test.each([
  ["Orléans–Łódź", "Orléans–Lódz", "Orléans–Lódz"],
  ["Žižkov 🚴", "Zizkov", "Zizkov"],
  ["Tour of 富士山", null, "Custom course"],
  ["🚴", null, "Custom course"],
])("a PNG's typeface writes %s as %s", (name, asRace, asCourse) => {
  const view = withLatinNames({ name, state: { course: { name } } });
  expect([view.name, view.state.course.name]).toEqual([asRace, asCourse]);
});
