import { expect, test } from "vitest";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { aimCamera, visibleSteps } from "../../board/camera.ts";
import { centresOf, distance, LANE_WIDTH, layPath } from "../../board/flamme-rouge/path.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { tilesOf } from "../../schema/flamme-rouge/tiles.ts";
import { figuresAt, gapsOf, roundEnds } from "../../web/playback/beats.ts";
import { flammeRougeGame, tourGame } from "../support/games.ts";

const { rules } = rulesetOf("flamme-rouge");
const degrees = (radians) => Math.round((radians * 180) / Math.PI);

const SIDES = [...rules.info.courses, ...rules.info.peloton.courses];

test.each(SIDES)("$name as $tiles bends as its tiles do", (course) => {
  const path = layPath(course);
  let square = 0;
  for (const { squares, turn } of tilesOf(course.tiles)) {
    expect(degrees(path(square).heading - path(square + squares.length).heading) || 0).toBe(turn);
    square += squares.length;
  }
});

test.each(SIDES)("$name as $tiles never touches itself, or its twelve finishers", (course) => {
  const { at, lanesAt } = DRAWINGS["flamme-rouge"].layOut(course);
  const { step: front } = DRAWINGS["flamme-rouge"].finishSpot(course, 1, 12);
  const spots = Array.from({ length: 2 * front + 1 }, (_, half) => half / 2).flatMap((step) =>
    [0, lanesAt(step) - 1].map((lane) => ({ step, ...at(step, lane) })),
  );
  const apart = spots.flatMap((one) =>
    spots.flatMap((other) => (other.step - one.step > 4 ? distance(one, other) : [])),
  );
  const kerbs = 7;
  expect(Math.min(...apart)).toBeGreaterThan(LANE_WIDTH + kerbs);
});

test("tiles that would run into each other are laid as switchbacks", () => {
  const course = rules.parseCourse({ tiles: "aeeeeeeeeu" }, "course").value;
  const middles = centresOf(layPath(course), course.squares.length);
  expect(
    Math.min(...middles.flatMap((one, at) => middles.slice(at + 1).map((other) => distance(one, other)))),
  ).toBeGreaterThan(40);
});

test("on a phone the camera takes the pack if it fits, and otherwise her riders", () => {
  const layout = DRAWINGS["flamme-rouge"].layOut(rules.info.courses[0]);
  const shown = (stretches, around) =>
    visibleSteps(layout, aimCamera(layout, { width: 340, height: 250 }, stretches), around);
  const [first, last] = shown([[10, 15], [10]], 12);
  expect([first <= 10, last >= 15, last < 25]).toEqual([true, true, true]);
  expect(shown([[2, 24], [2]], 2)[1]).toBeLessThan(20);
});

test.each([
  [flammeRougeGame, { stages: [{ tiles: "aLbu" }, { tiles: "aNu" }], traits: true }],
  [tourGame, { pace: "turns", stages: [{ rows: "........S...g..M..kkF" }] }],
])("a story leaves every rider where the view has him (%#)", (create, options) => {
  create({ seats: 4, options }).playAtRandom((game) => {
    const view = { ...game.view(null), result: null };
    const events = game.events(null).map((event, seq) => ({ seq, ...event }));
    const beats = rulesetOf(game.rules.info.id).narrator.tell(
      events.slice(events.findLastIndex(({ type }) => type === "stage-started") + 1),
      view.state,
    );
    const cast = DRAWINGS[view.ruleset].figures(view);
    expect(figuresAt(cast, beats, beats.length).map(({ spot }) => spot)).toEqual(
      cast.map(({ spot }) => spot),
    );
  });
});

test("gaps are counted at the start and after each round, until the leader finishes", () => {
  const move = (rider, step) => ({
    kind: "news",
    moves: [{ rider, to: step === null ? null : { step, lane: 0 } }],
  });
  const round = { kind: "round", moves: [] };
  const beats = [
    move("a", 2),
    move("b", 1),
    round,
    move("a", 5),
    move("b", 9),
    move("b", null),
    round,
    move("a", 8),
    round,
  ];
  expect(roundEnds(beats)).toEqual([2, 6, 8]);
  expect(gapsOf([{ id: "a" }, { id: "b" }], beats)).toEqual([
    [0, 4],
    [1, 0],
  ]);
});

test.each([
  ["tour", tourGame, 6, { riders: 5, stages: [{ rows: "........kF" }] }, 10],
  ["flamme-rouge", flammeRougeGame, 4, { stages: [{ squares: "SSSSS...F" }, { squares: "SSSSS...F" }] }, 8],
])(
  "on the last board of %s, finishers stand past the line, in order and in view",
  (id, create, seats, options, past) => {
    const game = create({ seats, options });
    while (game.snapshot.status === "racing") game.choose(game.waiting[0]);
    const view = game.view(null);
    const layout = DRAWINGS[id].layOut(view.state.course);
    const spots = DRAWINGS[id].figures(view).flatMap(({ spot }) => spot ?? []);
    const xs = spots.map(({ step, lane }) => layout.at(step, lane).x);
    const steps = spots.map(({ step }) => step);
    const camera = aimCamera(layout, { width: 296, height: 210 }, [steps]);
    expect(new Set(spots.map(({ step, lane }) => `${step} ${lane}`)).size).toBe(view.state.riders.length);
    expect(Math.min(...steps)).toBe(past);
    expect(xs).toEqual(xs.toSorted((a, b) => b - a));
    expect(xs.filter((x) => x < camera.x || x > camera.x + camera.width)).toEqual([]);
  },
);
