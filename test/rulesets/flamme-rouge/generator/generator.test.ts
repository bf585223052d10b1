import { describe, expect, test } from "vitest";
import { seededChance } from "../../../../api/engine/chance.ts";
import { generate } from "../../../../api/rulesets/flamme-rouge/generator/index.ts";
import { fitsOnTable } from "../../../../api/rulesets/flamme-rouge/generator/table.ts";
import { flammeRouge } from "../../../../api/rulesets/flamme-rouge/rules/ruleset.ts";
import { layPath } from "../../../../board/flamme-rouge/path.ts";
import { GeneratorRequest } from "../../../../schema/flamme-rouge/generator.ts";
import { Options } from "../../../../schema/flamme-rouge/options.ts";
import { facesOf, tilesOf } from "../../../../schema/flamme-rouge/tiles.ts";

const SEEDS = Array.from({ length: Number(process.env.GENERATOR_SEEDS ?? 12) }, (_, seed) => seed);
const BOTH = ["base", "peloton"];
const FIELDS = [
  { sets: ["base"], teams: 4 },
  { sets: BOTH, teams: 2 },
  { sets: BOTH, teams: 4, breakAway: false },
  { sets: BOTH, teams: 5, breakAway: false },
  { sets: BOTH, teams: 6 },
];
const REQUESTS = ["flat", "cobbled", "hilly", "mountain"]
  .flatMap((kind) => FIELDS.map((field) => ({ kind, ...field })))
  .filter(({ kind, sets }) => kind !== "cobbled" || sets === BOTH);

const make = (request, seed = 0) => generate(GeneratorRequest.parse(request), seededChance("00", `${seed}`));
const lengthsOf = (squares, run) => (squares.match(run) ?? []).map(({ length }) => length);

function courseFor(request, seed) {
  const options = Options.parse({ stages: [make(request, seed).value], weather: true });
  return flammeRouge.prepare(options, Array(request.teams).fill(null)).value.stages[0];
}

describe.each(REQUESTS)("a $kind stage of $sets for $teams teams", (request) => {
  const { kind, sets, teams, breakAway = sets === BOTH } = request;
  const courses = SEEDS.map((seed) => courseFor(request, seed));

  test("is of its kind, and each climb ends in a descent or the finish", () => {
    for (const { squares } of courses) {
      const [climbs, cobbles] = [lengthsOf(squares, /A+/g), lengthsOf(squares, /C+/g)];
      expect(kind === "flat" ? [0] : [2, 3], squares).toContain(climbs.length + cobbles.length);
      expect(kind === "cobbled" ? climbs : cobbles, squares).toEqual([]);
      if (kind === "hilly") expect(Math.max(...climbs), squares).toBeLessThanOrEqual(6);
      if (kind === "mountain") expect(climbs.at(-1), squares).toBeGreaterThanOrEqual(9);
      expect(squares.replace(/A+(D{2,}|F)/g, "")).not.toMatch(/[AD]/);
    }
  });

  test("follows the publisher's advice, with no tile used twice", () => {
    for (const { tiles, squares, breakAway: square } of courses) {
      const pieces = facesOf(tiles).map((face) => face.at(-1).toLowerCase());
      expect(new Set(pieces).size, tiles).toBe(pieces.length);
      expect(
        tilesOf(tiles).filter((tile) => tile.squares.length === 6),
        tiles,
      ).toHaveLength(9);
      expect(
        tilesOf(tiles).filter(({ turn }) => turn !== 0),
        tiles,
      ).toHaveLength(12);
      expect(squares).toHaveLength(teams > 4 ? 81 : 78);
      expect(squares).not.toMatch(/Z.{0,12}F/);
      if (sets !== BOTH) expect(tiles).not.toMatch(/\d/);
      if (teams > 4) expect(lengthsOf(squares, /Z+/g), tiles).toEqual([5, 5]);
      expect(pieces.includes("9"), tiles).toBe(teams > 4);
      expect(square, tiles).toEqual(breakAway ? { square: 9, places: teams > 4 ? 2 : 1 } : undefined);
    }
  });

  test("is drawn as its tiles bend", () => {
    for (const course of courses) {
      const path = layPath(course);
      let square = 0;
      for (const { squares, turn } of tilesOf(course.tiles)) {
        const turned = path(square).heading - path(square + squares.length).heading;
        expect((turned * 180) / Math.PI, course.tiles).toBeCloseTo(turn);
        square += squares.length;
      }
    }
  });

  test("differs from seed to seed, and not for one seed", () => {
    expect(new Set(courses.map(({ tiles }) => tiles)).size).toBe(SEEDS.length);
    expect(courseFor(request, 0)).toEqual(courses[0]);
  });
});

test.each([
  [{ kind: "cobbled" }, "cobbles"],
  [{ kind: "flat", teams: 6 }, "6 teams"],
  [{ kind: "hilly", breakAway: true }, "a break-away"],
])("%j cannot be made from the base game", (request, cause) => {
  expect(make(request).detail).toContain(`sets: A stage with ${cause} needs Peloton's tiles`);
});

test("the work is bounded, even if chance never gives a good stage", () => {
  const stuck = { below: () => 0 };
  expect(generate(GeneratorRequest.parse({ kind: "flat" }), stuck).detail).toContain("seed: ");
});

test.each([
  ["abecju", true],
  ["abcegidu", false],
  ["abegcu", false],
  ["abcdflmn34u", false],
])("whether %s fits on a table is %s", (tiles, fits) => {
  expect(fitsOnTable(tiles)).toBe(fits);
});
