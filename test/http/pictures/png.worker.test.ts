import font from "@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff2";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededChance } from "../../../api/engine/chance.ts";
import { renderPng } from "../../../api/http/pictures/png.ts";
import { Resvg } from "../../../api/http/pictures/resvg.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { drawBoard } from "../../../board/picture.ts";
import { DRAWINGS } from "../../../board/rulesets.ts";
import { PICTURE } from "../../../board/sharing.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { flammeRougeGame, seedOf, tourGame } from "../../support/games.ts";

const GAMES = { "flamme-rouge": flammeRougeGame, tour: tourGame };
const MEGABYTE = 2 ** 20;
const MOST_MEMORY = 24 * MEGABYTE;
/** Each of these makes a layer, which would panic at some other moment, when it is far enough out of view. */
const LAYER = / (opacity|clip-path|mask|filter)=/;

const svgOf = (view) => drawBoard(DRAWINGS[view.ruleset], view, PICTURE).markup;

function sizeOf(png) {
  const header = new DataView(png.buffer, png.byteOffset);
  return { width: header.getUint32(16), height: header.getUint32(20) };
}

/** Courses of every notation, from the shortest to the longest. */
function generatedCourses(seed, share) {
  const chance = seededChance(seedOf(seed), "courses");
  const run = (parts, length) => {
    let text = "";
    for (;;) {
      const part = parts[chance.below(parts.length)];
      if (text.length + part.length > length * share) return text;
      text += part;
    }
  };
  const slopes = ["....", "S..", "g....M", "g..M....g", "g.M.."];
  return [
    ["flamme-rouge", { tiles: `a${run("bcdefghijklmnopqrstBCDEFGHIJKLMNOPQRST", 48)}u` }],
    ["flamme-rouge", { squares: `SSSS${run(["...", "AAAA", "DD"], LIMITS.courseSquares - 9)}FFFFF` }],
    ["tour", { rows: `........${run(slopes, LIMITS.courseRows - 11)}kkF` }],
  ];
}

const COURSES = [
  ...Object.keys(GAMES).flatMap((id) => rulesetOf(id).rules.info.courses.map((one) => [id, { id: one.id }])),
  ...[0, 0.2, 0.5, 1].flatMap((share, seed) => generatedCourses(seed, share)),
];

test.each(COURSES)("%s on %j has a picture from the start to the finish", (ruleset, course) => {
  const game = GAMES[ruleset]({ options: { stages: [course] } });
  const snapshots = [game.snapshot];
  game.playAtRandom(() => snapshots.push(game.snapshot));
  for (const share of [0, 0.5, 0.9, 1]) {
    game.snapshot = snapshots[Math.round(share * (snapshots.length - 1))];
    const svg = svgOf(game.view(null));
    expect(sizeOf(renderPng(svg))).toEqual(PICTURE);
    expect(svg.match(LAYER)?.[0]).toBeUndefined();
  }
});

test.each([
  { id: "stage-11" },
  {
    squares: `SSSS${"C".repeat(LIMITS.courseSquares - 5)}F`,
    lanes: "3".repeat(LIMITS.courseSquares),
    weather: [{ kind: "wet", from: 0, to: LIMITS.courseSquares - 1 }],
  },
])("six teams on cobbles and in weather have a picture, in no more memory (%#)", (course) => {
  const game = flammeRougeGame({ seats: 6, options: { stages: [course], weather: true } });
  while (game.state.round < 3) game.choose(game.waiting[0]);
  const svg = svgOf(game.view(null));
  const started = vi.spyOn(WebAssembly, "Instance");
  onTestFinished(() => started.mockRestore());

  expect(sizeOf(new Resvg().toPng(svg, new Uint8Array(font)))).toEqual(PICTURE);
  expect(svg.match(LAYER)?.[0]).toBeUndefined();
  expect(started.mock.results[0].value.exports.memory.buffer.byteLength).toBeLessThan(MOST_MEMORY);
});

/** The renderer panics on a translucent layer that lies far outside the picture. */
const PANIC = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630"><rect x="9000" width="9" height="9" opacity=".5"/></svg>`;

test("a picture that makes the renderer panic leaves no memory behind, and spoils no later one", () => {
  const svg = svgOf(tourGame().view(null));
  const before = renderPng(svg);
  const started = vi.spyOn(WebAssembly, "Instance");
  onTestFinished(() => started.mockRestore());

  for (let panics = 0; panics < 20; panics++) expect(() => renderPng(PANIC)).toThrow("unreachable");
  expect(() => renderPng("not a picture")).toThrow("SVG");
  expect(renderPng(svg)).toEqual(before);

  const { memory } = started.mock.results.at(-1).value.exports;
  const bytes = memory.buffer.byteLength;
  expect(bytes).toBeLessThan(MOST_MEMORY);
  started.mockClear();
  for (let pictures = 0; pictures < 20; pictures++) renderPng(svg);
  expect([started.mock.calls.length, memory.buffer.byteLength - bytes < MEGABYTE]).toEqual([0, true]);
});
