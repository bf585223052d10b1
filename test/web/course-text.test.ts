import { expect, test } from "vitest";
import { coursesFor, parseCourse } from "../../api/rulesets/flamme-rouge/rules/course.ts";
import {
  detailsOf,
  lanesAfterEdit,
  withOpeningTile,
  writeCourse,
} from "../../web/flamme-rouge/course-text.ts";

test.each(["tiles", "squares"])(
  "every boxed side keeps its road and its weather when written as %s",
  (field) => {
    const weather = [{ kind: "wet", from: 6, to: 11 }];
    for (const course of [...coursesFor(4), ...coursesFor(6)]) {
      const request = { [field]: writeCourse(course, field), ...detailsOf({ ...course, weather }, field) };
      const { squares, lanes } = course;
      expect(parseCourse(request, "course").value).toMatchObject({ squares, lanes, weather });
    }
  },
);

test.each([
  ["SSCAACF", "3312213"],
  ["SSF", "333"],
  ["SS CC F", "33113"],
  ["SSC…CF", "33122213"],
  ["", ""],
])("SSCCF with lanes 33113, edited to %j, has lanes %j", (text, lanes) => {
  expect(lanesAfterEdit("33113", "SSCCF", text)).toBe(lanes);
});

test("lanes that did not fit the squares are left for her to mend", () => {
  expect(lanesAfterEdit("33 11", "SSCCF", "SSCF")).toBe("33 11");
});

test.each([
  ["a b u", "^1", "^1 b u"],
  ["aBu", "2", "a 2 Bu"],
  ["1_2bu", "2", "1 2 bu"],
  ["1B, 2B, u", "1", "1 2B u"],
  ["1-2B-3-u", "2", "1 2 3-u"],
  ["b u", "1", "1 b u"],
  ["abu", "^5", null],
])("%s with the opening tile %s is %j", (tiles, face, after) => {
  expect(withOpeningTile(tiles, face)).toBe(after);
});
