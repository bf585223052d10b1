import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { headingOf } from "../../board/words.ts";
import { captionOf } from "../../web/playback/caption.ts";
import { Timeline } from "../../web/playback/timeline.ts";
import { flammeRougeGame, tourGame } from "../support/games.ts";

beforeEach(() => {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
});
afterEach(() => vi.unstubAllGlobals());

const ROWS = "........S...g..M..kkF";
const endingOn = (course, last = course) => [course, course, last];

/** Plays a tour into its third stage, and gives a spectator's timeline with what it shows. */
async function inStageThree(game) {
  while (game.state.stage < 3) {
    // Seat 0 plays its highest cards and the others their lowest, which spreads the finish over several rounds.
    const [seat] = game.waiting;
    game.choose(seat, game.choices(seat).at(seat === 0 ? -1 : 0));
  }
  const [view, { narrator }] = [game.view(null), rulesetOf(game.rules.info.id)];
  const events = game.events(null).map((event, seq) => ({ ...event, seq: seq + 1 }));
  const starts = events.flatMap(({ type }, index) => (type === "stage-started" ? index : []));
  const story = async (stage) => ({
    course: narrator.courses(game.state)[stage - 1],
    beats: narrator.tell(events.slice(starts[stage - 1], starts[stage]), view.state),
    seq: view.seq,
    over: stage < 3,
  });
  const shown = {};
  const timeline = new Timeline(DRAWINGS[view.ruleset], view, story, (moment) =>
    Object.assign(shown, moment),
  );
  await timeline.follow(view);
  return { view, timeline, shown };
}

const inSight = ({ scene }) => scene.figures.filter(({ spot }) => spot);

describe.each([
  [
    "Flamme Rouge",
    () =>
      flammeRougeGame({
        seats: 4,
        options: { stages: endingOn({ tiles: "abcdfu" }, { id: "firenze-milano" }) },
      }),
  ],
  ["tour.", () => tourGame({ options: { stages: endingOn({ rows: ROWS }) } })],
])("an earlier stage of %s", (_, create) => {
  test("has its own title, and ends on its finishers in order", async () => {
    const { view, timeline, shown } = await inStageThree(create());
    await timeline.seek(1, Infinity);
    expect(headingOf(view, shown.stage)).toEqual({
      name: "Custom course",
      progress: "Stage 1 of 3 · Replay",
    });
    const { results } = view.state.stages[0];
    const steps = results.map(({ rider }) => inSight(shown).find(({ id }) => id === rider).spot.step);
    expect(steps).toEqual(steps.toSorted((a, b) => b - a));
    expect(new Set(inSight(shown).map(({ spot }) => JSON.stringify(spot))).size).toBe(results.length);
    expect(captionOf(shown)).toMatch(/wins the stage/);
  });

  test("shows its winner at the end of the round in which he finished, and not in the next", async () => {
    const { view, timeline, shown } = await inStageThree(create());
    await timeline.seek(1, 0);
    const winner = view.state.stages[0].results[0].rider;
    const finish = shown.beats.findIndex(({ text }) => text.includes("finishes 1st"));
    const round = shown.beats.slice(0, finish).filter(({ kind }) => kind === "round").length;
    const isSeenAfter = (some) =>
      timeline.seek(1, some).then(() => inSight(shown).some(({ id }) => id === winner));
    expect(round + 1).toBeLessThan(shown.rounds);
    expect([await isSeenAfter(round), await isSeenAfter(round + 1)]).toEqual([true, false]);
  });
});

test("the stages that she skipped are loaded, to be told", async () => {
  const { timeline, shown } = await inStageThree(
    flammeRougeGame({ options: { stages: endingOn({ tiles: "au" }) } }),
  );
  await timeline.loadFrom(1);
  expect(shown.earlier.map(([{ text }]) => text)).toEqual([
    "Stage 1: Custom course",
    "Stage 2: Custom course",
  ]);
});

test("before the start, the caption has the stage's title and all of its weather", async () => {
  const { shown } = await inStageThree(
    tourGame({ options: { weather: true, stages: endingOn({ rows: ROWS }) } }),
  );
  expect(captionOf(shown)).toMatch(
    /^Stage 3: Custom course\. Weather: [a-z ]+, then [a-z ]+, then [a-z ]+\.$/,
  );
});
