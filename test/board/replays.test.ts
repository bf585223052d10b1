import { expect, onTestFinished, test, vi } from "vitest";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { WEATHER_WORDS } from "../../schema/tour/weather-words.ts";
import { describeCursor, figuresAt } from "../../web/playback/beats.ts";
import { Timeline } from "../../web/playback/timeline.ts";
import { flammeRougeGame, tourGame } from "../support/games.ts";

const SHORT = { rows: "........S...g..M..kkF" };

/** A spectator's story of one stage. */
function beatsOf(game, stage = 1) {
  const events = game.events(null).map((event, seq) => ({ ...event, seq: seq + 1 }));
  const starts = events.flatMap(({ type }, index) => (type === "stage-started" ? index : []));
  const { narrator } = rulesetOf(game.rules.info.id);
  return narrator.tell(events.slice(starts[stage - 1], starts[stage]), game.view(null).state);
}

test("a replay shows slipstreams and hearts as the board showed them at the time", () => {
  const looksOf = (figures) =>
    figures.flatMap(({ id, spot, pose, fatigue = "fresh", slipstream = false }) =>
      spot && pose !== "down" ? { id, fatigue, slipstream } : [],
    );
  const moments = [];
  const game = tourGame({ seats: 3, options: { pace: "turns", weather: true, stages: [SHORT] } });
  game.playAtRandom(() => {
    const view = game.view(null);
    if (!view.result) moments.push([beatsOf(game).length, looksOf(DRAWINGS.tour.figures(view))]);
  });
  const [cast, beats] = [DRAWINGS.tour.figures(game.view(null)), beatsOf(game)];
  const looks = moments.flatMap(([, shown]) => shown);
  expect(looks.some(({ slipstream }) => slipstream) && looks.some(({ fatigue }) => fatigue === "tired")).toBe(
    true,
  );
  for (const [cursor, shown] of moments)
    expect(looksOf(figuresAt(cast, beats, cursor))).toEqual(expect.arrayContaining(shown));
});

test("a replay has riders down as the board had them, and each gets up into his own pose", () => {
  const wet = {
    squares: "SSSS..CCCCCCCCCCFF",
    lanes: "333322111111111122",
    weather: [{ kind: "wet", from: 4, to: 15 }],
  };
  const posesOf = (figures) => Object.fromEntries(figures.map(({ id, pose }) => [id, pose]));
  const moments = [];
  const game = flammeRougeGame({ seats: 6, options: { stages: [wet] } }).playAtRandom((game, events) => {
    if (events.some(({ type }) => type === "rider-moved"))
      moments.push([beatsOf(game).length, DRAWINGS["flamme-rouge"].figures(game.view(null))]);
  });
  const beats = beatsOf(game);
  const [, cast] = moments.find(([, all]) =>
    all.some(({ pose, label }) => pose === "down" && label[1] === "s"),
  );
  for (const [cursor, shown] of moments)
    expect(posesOf(figuresAt(cast, beats, cursor))).toEqual(posesOf(shown));
});

test("a Flamme Rouge stage is replayed in the weather that was dealt for it", async () => {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  onTestFinished(() => vi.unstubAllGlobals());
  const fixed = { tiles: "abu", weather: [{ kind: "wet", from: 7, to: 8 }] };
  const game = flammeRougeGame({ options: { weather: true, stages: [{ tiles: "abcdflmnbcdfu" }, fixed] } });
  const dealt = game.state.course.weather;
  while (game.state.stage === 1) game.choose(game.waiting[0]);

  const view = game.view(null);
  const story = async (stage) => ({
    course: game.state.stages[stage - 1],
    beats: beatsOf(game, stage),
    seq: view.seq,
  });
  const shown = [];
  const timeline = new Timeline(DRAWINGS["flamme-rouge"], view, story, ({ scene }) =>
    shown.push(scene.layout.weather),
  );
  await timeline.follow(view);
  await timeline.seek(1, 2);
  expect(dealt.length).toBeGreaterThan(1);
  expect(shown).toMatchObject([fixed.weather, dealt]);
});

test("an earlier stage is replayed in its own weather, and without the jerseys won since", async () => {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  onTestFinished(() => vi.unstubAllGlobals());
  const game = tourGame({ options: { weather: true, stages: [SHORT, SHORT] } });
  const first = game.state.weather;
  while (game.state.stage === 1) game.choose(game.waiting[0]);
  expect(game.state.weather).not.toEqual(first);

  const view = game.view(null);
  const story = async (stage) => ({ course: view.state.course, beats: beatsOf(game, stage), seq: view.seq });
  const scenes = [];
  const timeline = new Timeline(DRAWINGS.tour, view, story, ({ scene }) => scenes.push(scene));
  await timeline.follow(view);
  await timeline.seek(1, 2);
  const namesOf = (weather) => weather.map(({ kind }) => WEATHER_WORDS[kind].name);
  expect(
    scenes.map(({ layout, figures }) => [
      layout.weather.map(({ name }) => name),
      figures.some(({ jersey }) => jersey),
    ]),
  ).toEqual([
    [namesOf(game.state.weather), true],
    [namesOf(first), false],
  ]);
});

test.each([
  [tourGame, { pace: "turns", stages: [SHORT] }, ["At the start", "During round 1", "After round 1"]],
  [flammeRougeGame, { stages: [{ tiles: "abu" }] }, ["At the start", "After round 1", "After round 2"]],
])("a round is called over only once it is (%#)", (create, options, opening) => {
  const said = new Set();
  const game = create({ options }).playAtRandom((game) => {
    const [beats, { result, state }] = [beatsOf(game), game.view(null)];
    const when = describeCursor(beats, beats.length, result !== null);
    if (!result) expect(when).not.toBe(`After round ${state.round}`);
    said.add(when);
  });
  expect([...said].slice(0, 3)).toEqual(opening);
  expect([...said].at(-1)).toBe(`After round ${game.state.round}`);
});
