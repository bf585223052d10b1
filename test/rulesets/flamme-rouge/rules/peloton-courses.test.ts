import { describe, expect, test } from "vitest";
import { analyse } from "../../../../api/rulesets/flamme-rouge/rules/analysis.ts";
import { parseCourse } from "../../../../api/rulesets/flamme-rouge/rules/course.ts";
import { flammeRouge } from "../../../../api/rulesets/flamme-rouge/rules/ruleset.ts";
import { accepted, flammeRougeGame } from "../../../support/games.ts";

const parse = (request, teams) => accepted(parseCourse(request, "course", teams));

/** Runs of like squares, such as `5Z/3` for five of a supply zone with three lanes. */
function runs({ squares, lanes }) {
  const words = Array.from(squares, (terrain, square) => `${terrain}${lanes[square]}`).join("");
  return Array.from(
    words.matchAll(/(.)(\d)(?:\1\2)*/g),
    ([run, terrain, width]) => `${run.length / 2}${terrain}${width === "2" ? "" : `/${width}`}`,
  ).join(" ");
}

// These layouts are those on which the programs credited in the rules page agree.
test.each([
  ["stage-7", 4, "5S 7. 5Z/3 5. 6A 2D 10. 5Z/3 7. 5A 3D 13. 5F"],
  ["stage-7", 5, "5S/3 6./3 1. 5Z/3 5. 6A 2D 10. 5Z/3 7. 5A 3D 4. 2./3 10. 5F"],
  ["stage-8", 4, "5S 9. 5Z/3 11. 7A 4D 3. 5Z/3 11. 3A 3D 7. 5F"],
  ["stage-8", 5, "5S/3 6./3 3. 5Z/3 11. 7A 4D 3. 5Z/3 11. 3A 3D 6. 2./3 2. 5F"],
  ["stage-9", 4, "4S 8. 5Z/3 3. 1C/1 1C 1C/1 1C 3C/1 1C 1C/1 11. 5Z/3 6. 1C/1 1C 4C/1 1C 1C/1 14. 5F"],
  [
    "stage-9",
    5,
    "4S/3 7./3 1. 2./3 1. 5Z/3 3. 1C/1 1C 1C/1 1C 3C/1 1C 1C/1 11. 5Z/3 6. 1C/1 1C 4C/1 1C 1C/1 14. 5F",
  ],
  ["stage-10", 4, "5S 9. 5Z/3 1. 3A 3D 10. 1C/1 1C 1C/1 1C 5C/1 1C 1C/1 3. 5Z/3 17. 2A 4F"],
  ["stage-10", 5, "5S/3 6./3 3. 5Z/3 1. 2./3 1. 3A 3D 10. 1C/1 1C 1C/1 1C 5C/1 1C 1C/1 3. 5Z/3 17. 2A 4F"],
  ["stage-11", 4, "5S 10. 1C/1 1C 3C/1 14. 2C/1 1C 2C/1 1C 2C/1 16. 2C/1 1C 4C/1 1C 1C/1 6. 5F"],
  [
    "stage-11",
    5,
    "5S/3 6./3 4. 1C/1 1C 3C/1 12. 2Z/3 3. 2C/1 1C 2C/1 1C 2C/1 16. 2C/1 1C 4C/1 1C 1C/1 6. 5F",
  ],
  ["stage-12", 4, "4S 8. 5Z/3 5. 10A 3D 11. 5Z/3 22. 5F"],
  ["stage-12", 5, "4S/3 7./3 1. 5Z/3 5. 10A 3D 11. 5Z/3 11. 2./3 12. 5F"],
  ["avenue-corso-paseo", 5, "5S/3 6./3 1. 5Z/3 31. 5Z/3 15. 2./3 6. 5F"],
  ["la-classicissima", 5, "4S/3 7./3 3. 2./3 1. 10A 4D 12. 5A 4D 5. 3A 3D 13. 5F"],
  ["firenze-milano", 5, "5S/3 6./3 1. 5Z/3 5. 5A 3D 2. 2./3 1. 5Z/3 9. 7A 3D 17. 5F"],
  ["ronde-van-wevelgem", 5, "5S/3 6./3 1. 5Z/3 23. 5Z/3 1. 2./3 1. 3A 5D 6. 5A 3D 5. 5F"],
  ["le-col-du-ballon", 5, "4S/3 7./3 1. 3A 5D 2. 2./3 1. 5Z/3 11. 4A 4D 10. 5A 4D 8. 5F"],
  ["la-haut-montagne", 5, "5S/3 6./3 1. 5Z/3 7. 2./3 3. 5Z/3 5. 7A 5D 14. 12A 4F"],
])("%s for %i teams is laid as its card shows", (id, seats, layout) => {
  expect(runs(flammeRougeGame({ seats, options: { stages: [{ id }] } }).state.course)).toBe(layout);
});

test("dummy teams count towards the side", () => {
  const levels = [null, null, "peloton", "muscle", "muscle"];
  expect(flammeRougeGame({ levels }).state.course.squares).toHaveLength(81);
});

test("a grid that is too small is refused", () => {
  const start = (seats, tiles) => () => flammeRougeGame({ seats, options: { stages: [{ tiles }] } });
  expect(start(6, "abu")).toThrow("The start holds 10 riders, and 6 teams have 12.");
  expect(start(6, "1bu")).not.toThrow();
});

test("the catalogue's base courses and tiles have only the base game's squares", () => {
  const { courses, tiles, peloton } = flammeRouge.info;
  const base = [...courses, ...Object.values(tiles)];
  expect(
    base.filter(({ squares, lanes = [] }) => /[CZ]/.test(squares) || [...lanes].some((width) => width !== 2)),
  ).toEqual([]);
  expect([peloton.courses.length, Object.keys(peloton.tiles).length]).toEqual([18, 18]);
});

describe("a dark face", () => {
  test.each([
    "a^23gu",
    "a_23gu",
    "a023gu",
    "a 2B 3 g u",
    "a,2B,3,g,u",
    "a ^ 2 3gu",
    "a²3gu",
    "aˆ23gu",
    "ａ＾２３ｇｕ",
  ])("may be written as in %s", (tiles) => {
    expect(parse({ tiles }).tiles).toBe("a^23gu");
  });

  test.each([
    ["a2Bu", "a2Bu"],
    ["a 2 B u", "a2Bu"],
    ["1B 2 u", "^12u"],
    ["a23gu", "a23gu"],
    ["a33u", "a33u"],
  ])("%s is %s", (tiles, standard) => {
    expect(parse({ tiles }).tiles).toBe(standard);
  });
});

test("a boxed side is recognised by its tiles, and keeps them for any number of teams", () => {
  expect(parse({ tiles: "^123gMRPkeqos4cDHjT^9niu" }, 2)).toMatchObject({
    name: "Stage 7",
    tiles: "^123gMRPkeqos4cDHjT^9niu",
  });
});

test.each([
  ["a^2bu", { square: 9, places: 1 }],
  ["12bu", { square: 9, places: 2 }],
  ["ab2u", undefined],
])("the break-away square of %s is %j", (tiles, breakAway) => {
  expect(parse({ tiles }).breakAway).toEqual(breakAway);
});

test.each([["3321 2"], [[3, 3, 2, 1, 2]]])("lanes may be given as %j", (lanes) => {
  expect(parse({ squares: "sz.cf", lanes })).toMatchObject({ squares: "SZ.CF", lanes: [3, 3, 2, 1, 2] });
});

const wet = (from, to) => ({ kind: "wet", from, to });

test.each([
  [{ tiles: "a^bu" }, "course.tiles", "dark face at position 2 needs a number"],
  [{ tiles: "a10u" }, "course.tiles", "dark face at position 3"],
  [{ squares: "S.F", lanes: "22" }, "course.lanes", "2 widths for 3 squares"],
  [{ squares: "S.F", lanes: "242" }, "course.lanes", 'Unknown width "4" at position 2'],
  [{ squares: "S.F", lanes: [2, 0, 2] }, "course.lanes", "from 1 to 3 lanes"],
  [{ squares: "S.F", lanes: [2, 11, 2] }, "course.lanes", "from 1 to 3 lanes"],
  [{ tiles: "au", lanes: "2" }, "course.lanes", "only with squares"],
  [{ squares: "S.F", weather: [wet(2, 1)] }, "course.weather.0.to", "before it begins"],
  [{ squares: "S.F", weather: [wet(1, 3)] }, "course.weather.0.to", "ends at square 2"],
  [{ squares: "S..F", weather: [wet(2, 3), wet(0, 2)] }, "course.weather.1", "Square 2 has two kinds"],
])("%j is refused at %s: %s", (request, field, cause) => {
  expect(parseCourse(request, "course").errors).toEqual([{ field, message: expect.stringContaining(cause) }]);
});

describe("an analysis", () => {
  test("takes and gives who is down, and gives the lanes", () => {
    const course = { squares: "S.CC.F", lanes: "221122", weather: [wet(2, 3)] };
    const riders = [
      { id: "a", square: 3, lane: 0, down: true },
      { id: "b", square: 1, lane: 0, card: 4 },
    ];
    expect(accepted(analyse({ course, riders }))).toMatchObject({
      lanes: [2, 2, 1, 1, 2, 2],
      riders: [
        { square: 3, down: true },
        { square: 2, down: true },
      ],
    });
  });

  test("of more than eight riders is on the wide side of Peloton's stages, but not of the base game's", () => {
    const riders = Array.from({ length: 9 }, (_, square) => ({ id: `${square}`, square, lane: 0 }));
    const lengthOf = (id) => accepted(analyse({ course: { id }, riders })).squares.length;
    expect([lengthOf("stage-7"), lengthOf("firenze-milano")]).toEqual([81, 78]);
  });
});

test.each([5, 6])("each of %i teams is offered two different traits, from two sets", (seats) => {
  for (let seed = 0; seed < 40; seed++) {
    const { offers } = flammeRougeGame({ seats, seed, options: { traits: true } }).state;
    expect(offers.map((offer) => new Set(offer).size)).toEqual(Array(seats).fill(2));
    const copies = Object.values(Object.groupBy(offers.flat(), (trait) => trait));
    expect(Math.max(...copies.map(({ length }) => length))).toBe(2);
  }
});
