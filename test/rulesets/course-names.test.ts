import { describe, expect, test } from "vitest";
import { guessCourse } from "../../api/rulesets/common/course-names.ts";
import * as flammeRouge from "../../api/rulesets/flamme-rouge/rules/course.ts";
import * as tour from "../../api/rulesets/tour/rules/course.ts";
import { CourseRequest as FlammeRougeRequest } from "../../schema/flamme-rouge/course.ts";
import { CourseRequest as TourRequest } from "../../schema/tour/course.ts";
import { accepted } from "../support/games.ts";

describe.each([
  ["tiles", flammeRouge, FlammeRougeRequest, { tiles: "aNu" }, "la-classicissima"],
  ["squares", flammeRouge, FlammeRougeRequest, { squares: "SSSS....F" }, "stage-7"],
  ["rows", tour, TourRequest, { rows: "........kF" }, "pau-foix"],
])("a course of %s", (_, { parseCourse, requestFor }, schema, custom, id) => {
  const parse = (request) => accepted(parseCourse(schema.parse(request), "course"));

  test("has the name that it is given, which a rematch asks for again", () => {
    const course = parse({ ...custom, name: " Mur <de>\nHuy " });
    expect(course).toMatchObject({ id: null, name: "Mur <de> Huy" });
    expect(requestFor(course, 4)).toEqual({ ...custom, name: "Mur <de> Huy" });
  });

  test.each([undefined, null])("is a Custom course if its name is %s", (name) => {
    const course = parse({ ...custom, name });
    expect(course.name).toBe("Custom course");
    expect(requestFor(course, 4)).toStrictEqual(custom);
  });

  test.each([
    [" ", "A course's name needs at least one visible character."],
    ["x".repeat(61), "A course's name has at most 60 characters."],
  ])("cannot be called %j", (name, message) => {
    expect(schema.safeParse({ ...custom, name }).error.issues).toMatchObject([{ path: ["name"], message }]);
  });

  test("does not rename a built-in stage", () => {
    expect(parse({ id, name: "Mine" })).toEqual(parse({ id }));
  });
});

test("a boxed stage's tiles are that stage, unless they are given another name", () => {
  const [boxed] = flammeRouge.BOXED_COURSES;
  const named = (name) => accepted(flammeRouge.parseCourse({ tiles: boxed.tiles, name }, "course"));
  expect(named(boxed.name)).toEqual(boxed);
  expect(named("Mine")).toEqual({ ...boxed, id: null, name: "Mine" });
  expect(flammeRouge.requestFor(named("Mine"), 4)).toEqual({ tiles: boxed.tiles, name: "Mine" });
});

test("a bot does not take the custom course that it is on for the built-in stage of the same name", () => {
  const [first, second] = tour.COURSES;
  const custom = accepted(tour.parseCourse({ rows: "........kF", name: first.name }, "course"));
  const guesses = [first.name, second.name, "Other"].map((name) => guessCourse(name, custom, tour.COURSES));
  expect(guesses).toEqual([custom, second, custom]);
});
