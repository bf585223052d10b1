import { expect, test } from "vitest";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { aimCamera, visibleSteps } from "../../board/camera.ts";
import { figures, finishSpot, layOut } from "../../board/flamme-rouge/drawing.ts";
import { distance, LANE_WIDTH, layPath } from "../../board/flamme-rouge/path.ts";
import { shapeOf } from "../../board/flamme-rouge/road-shape.ts";
import { layoutOf } from "../../board/layout.ts";
import { drawBoard, drawPortrait } from "../../board/picture.ts";
import { drawProfile } from "../../board/profile.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { drawStillBoard } from "../../board/still.ts";
import { accepted, flammeRougeGame } from "../support/games.ts";

const { rules } = rulesetOf("flamme-rouge");
const courseOf = (request) => accepted(rules.parseCourse(request, "course"));
const wordsIn = ({ markup }) => Array.from(markup.matchAll(/>([A-Z][^<]+)<\/text>/g), ([, text]) => text);

test("lanes lie about the centre line, with lane 0 on the right, and the edges follow them", () => {
  const { at, halfWidth } = shapeOf(courseOf({ squares: "SS..CF", lanes: "333212" }));
  const acrossOf = (square, lanes) => lanes.map((lane) => at(square, lane).y / LANE_WIDTH);
  expect([acrossOf(2, [0, 1, 2]), acrossOf(3, [0, 1]), acrossOf(4, [0])]).toEqual([
    [1, 0, -1],
    [0.5, -0.5],
    [0],
  ]);
  expect([2.5, 3, 3.5, 4.5].map((along) => (2 * halfWidth(along)) / LANE_WIDTH)).toEqual([3, 2.5, 2, 1]);
});

test("the inside lane of a three-lane hairpin has room for its riders", () => {
  const { at } = layOut(courseOf({ squares: `SS${".".repeat(47)}F`, lanes: "3".repeat(50) }));
  const gaps = Array.from({ length: 49 }, (_, step) =>
    [0, 2].map((lane) => distance(at(step, lane), at(step + 1, lane))),
  );
  expect(Math.min(...gaps.flat())).toBeGreaterThan(40);
});

test.each(rules.info.courses)("$name keeps its proportions, and needs no key", (course) => {
  const path = layPath(course);
  expect([Math.round(distance(path(0), path(1))), layOut(course).key]).toEqual([44, []]);
});

test("twelve finishers stand in order on the lanes that there are, and then straight on within the picture", () => {
  const course = courseOf({ squares: `SSSS${".".repeat(13)}FFF`, lanes: `3333${"2".repeat(13)}312` });
  const { at, bounds } = layOut(course);
  const spots = Array.from({ length: 12 }, (_, index) => finishSpot(course, index + 1, 12));
  expect(spots.map(({ step, lane }) => `${step}/${lane}`).join(" ")).toBe(
    "22/0 22/1 21/0 21/1 20/0 20/1 19/0 19/1 18/0 17/0 17/1 17/2",
  );
  expect(at(22, 0).heading).toBe(at(20, 0).heading);
  expect(at(22, 0).y).toBeLessThan(bounds.y + bounds.height - LANE_WIDTH);
});

test("a phone shows both the grid and the break-away", () => {
  const layout = layOut(courseOf({ tiles: "12^93p5^7okjq4e8^6hgirsTu" }));
  const camera = aimCamera(layout, { width: 298, height: 250 }, [
    [0, 9],
    [4, 9],
  ]);
  expect(visibleSteps(layout, camera, 9)[0]).toBe(0);
});

test("weather and the break-away are named beside the road, and the key explains each feature once", () => {
  const weather = [
    { kind: "wet", from: 12, to: 17 },
    { kind: "headwind", from: 18, to: 23 },
    { kind: "wet", from: 24, to: 29 },
  ];
  const view = flammeRougeGame({ seats: 6, options: { stages: [{ tiles: "12356u", weather }] } }).view(null);
  const layout = layoutOf(DRAWINGS["flamme-rouge"], view);
  const still = drawStillBoard(layout, { figures: [], focus: [] }, () => ({})).markup;
  expect(wordsIn(layout.scenery)).toEqual(["Wet road", "Headwind", "Wet road", "Break-away"]);
  expect(Array.from(still.matchAll(/<b>(.+?):/g), ([, name]) => name)).toEqual([
    "Wet road",
    "Headwind",
    "Supply zone",
    "Cobbles",
    "Break-away",
  ]);
  expect(drawBoard(DRAWINGS["flamme-rouge"], view, { width: 1200, height: 630 }).markup).toContain(
    "Headwind from 18 to 23.",
  );
});

test("a profile names weather only where the name fits", () => {
  const layout = layOut(rules.info.courses[0], [{ kind: "crosswind", from: 6, to: 11 }]);
  expect([320, 1200].map((width) => wordsIn(drawProfile(layout, [], width, 46)))).toEqual([
    [],
    ["Crosswind"],
  ]);
});

test("twelve riders are listed in road order, with their own labels, and patterns for the teams of one grey", () => {
  const game = flammeRougeGame({ seats: 6, options: { stages: [{ id: "stage-9" }], breakAway: false } });
  while (game.state.round < 1) game.choose(game.waiting[0]);
  const cast = figures(game.view(null));
  const spots = cast.map(({ spot }) => spot);
  expect(spots).toEqual(spots.toSorted((a, b) => b.step - a.step || a.lane - b.lane));
  expect(new Set(cast.map(({ label }) => label)).size).toBe(12);
  expect(["Rr", "Br", "Gr"].map((label) => cast.find((one) => one.label === label).pattern)).toEqual([
    undefined,
    "hoops",
    "stripe",
  ]);
  expect(figures(flammeRougeGame({ seats: 4 }).view(null)).filter(({ pattern }) => pattern)).toEqual([]);
});

test("White's and Pink's bibs have a dark edge", () => {
  const { seats } = flammeRougeGame({ seats: 6 }).view(null);
  const edgeOfBib = ({ colour }) => /<rect[^>]* stroke="(.+?)"/.exec(drawPortrait(colour, "1").markup)[1];
  expect(seats.filter((seat) => edgeOfBib(seat) !== "#fff").map(({ team }) => team)).toEqual([
    "Pink",
    "White",
  ]);
});
