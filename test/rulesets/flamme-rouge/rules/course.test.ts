import { describe, expect, test } from "vitest";
import { BOXED_COURSES, parseCourse } from "../../../../api/rulesets/flamme-rouge/rules/course.ts";
import { BASE_TILES } from "../../../../schema/flamme-rouge/tiles.ts";
import { accepted } from "../../../support/games.ts";

const parse = (request) => accepted(parseCourse(request, "course"));
const runs = (squares) =>
  squares
    .match(/(.)\1*/g)
    .map((run) => `${run.length}${run[0]}`)
    .join(" ");

describe("the boxed stages", () => {
  test.each([
    ["avenue-corso-paseo", "5S 68. 5F"],
    ["la-classicissima", "4S 10. 10A 4D 12. 5A 4D 5. 3A 3D 13. 5F"],
    ["firenze-milano", "5S 17. 5A 3D 16. 7A 3D 17. 5F"],
    ["ronde-van-wevelgem", "5S 41. 3A 5D 6. 5A 3D 5. 5F"],
    ["le-col-du-ballon", "4S 8. 3A 5D 18. 4A 4D 10. 5A 4D 8. 5F"],
    ["la-haut-montagne", "5S 31. 7A 5D 14. 12A 4F"],
  ])("%s is %s", (id, profile) => {
    expect(runs(parse({ id }).squares)).toBe(profile);
  });

  test("each uses all 21 tiles once", () => {
    const letters = BOXED_COURSES.map(({ tiles }) => [...tiles.toLowerCase()].sort().join(""));
    expect(letters).toEqual(Array(6).fill("abcdefghijklmnopqrstu"));
  });

  test("can be asked for by name", () => {
    expect(parse({ id: " La Classicissima " }).id).toBe("la-classicissima");
  });

  test("are recognised by their tiles", () => {
    expect(parse({ tiles: "AebQRNHPcgikDFsLojmtu" }).name).toBe("La Classicissima");
  });
});

test("a tile's other face is as long, and curves the other way", () => {
  expect(Object.keys(BASE_TILES)).toHaveLength(42);
  for (const letter of "abcdefghijklmnopqrstu") {
    const [front, back] = [BASE_TILES[letter], BASE_TILES[letter.toUpperCase()]];
    expect([back.squares.length, back.turn + front.turn]).toEqual([front.squares.length, 0]);
  }
});

describe("tile letters", () => {
  test("pick a face by their case, and may be fewer than 21", () => {
    expect(parse({ tiles: "alu" }).squares).toBe("SSSSS........FFFFF");
    expect(parse({ tiles: "ALU" }).squares).toBe("SSSS..AAADDDAAFFFF");
  });

  test.each([
    ["spaces", " a L b u "],
    ["commas", "a, L, b,u"],
    ["dashes", "a-L–b — u"],
    ["line breaks", "aL\r\nbu\n"],
    ["tabs and no-break spaces", "a\tL\u00a0b\u202fu"],
    ["invisible marks", "\ufeffaL\u200bb\u00adu"],
    ["quotes", "“aLbu”"],
    ["a phone's full stop", "aLbu. "],
    ["full-width letters", "ａＬ，ｂｕ"],
  ])("may be pasted with %s", (_, tiles) => {
    expect(parse({ tiles }).tiles).toBe("aLbu");
  });
});

test("squares may be in lower case, spaced out, or have a phone's ellipsis for three dots", () => {
  expect(parse({ squares: "ss ss … aad\nff" })).toMatchObject({ squares: "SSSS...AADFF", tiles: null });
});

test("a square has two lanes unless told otherwise", () => {
  expect(parse({ squares: "S.ADF" }).lanes).toEqual([2, 2, 2, 2, 2]);
});

test("a course may have 300 squares", () => {
  expect(parse({ squares: `S${".".repeat(298)}F` }).squares).toHaveLength(300);
});

test.each([
  [{ tiles: "abxu" }, "course.tiles", 'Unknown tile letter "x" at position 3. '],
  [
    { tiles: "a, b, 🚴, u" },
    "course.tiles",
    'Unknown tile letter "🚴" at position 3 (character 7 of the text)',
  ],
  [{ squares: "SS--FF" }, "course.squares", 'Unknown square "-" at position 3'],
  [{ tiles: "" }, "course.tiles", "no start"],
  [{ tiles: "bcu" }, "course.tiles", "no start"],
  [{ squares: ".SS..F" }, "course.squares", "no start"],
  [{ tiles: "abc" }, "course.tiles", "no finish"],
  [{ squares: "SS..F." }, "course.squares", "no finish"],
  [{ tiles: "abAu" }, "course.tiles", "second start, at square 12"],
  [{ squares: "SS.FF.F" }, "course.squares", "goes on after a finish at square 3"],
  [{ squares: `S${".".repeat(299)}F` }, "course.squares", "301 squares; the most is 300"],
  [{ id: "alpe" }, "course.id", "Choose from: avenue-corso-paseo, "],
  [{}, "course", "exactly one"],
  [{ id: "firenze-milano", tiles: "au" }, "course", "exactly one"],
])("%j is refused at %s: %s", (request, field, cause) => {
  expect(parseCourse(request, "course").errors).toEqual([{ field, message: expect.stringContaining(cause) }]);
});
