import { expect, test } from "vitest";
import { fold } from "../../api/engine/fold.ts";
import { storyBlocks } from "../../api/mail/writing/race.ts";
import { HOUR_MS } from "../../api/platform/time.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { missedFinishes } from "../../board/words.ts";
import { table } from "../support/table.ts";

const { bots } = rulesetOf("flamme-rouge");
const markOf = (game) => game.view(0).you.newsAfter;
const seqOfLastMove = (game) =>
  game.events(0).findLastIndex(({ type, by }) => type === "choice-made" && by === "player") + 1;

/** Seat 0's time runs out, again and again, while her rival plays on. */
function missTurnsUntil(game, done) {
  while (!done(game.state)) {
    while (game.waiting.includes(1) && !done(game.state)) game.choose(1);
    game.wait(49 * HOUR_MS);
    game.playBots(bots, { below: () => 0 });
  }
}

test("the news begins at her own last move, and stays through all of her next turn", () => {
  const game = table();
  const mark = { stage: 1, seq: seqOfLastMove(game) };
  missTurnsUntil(game, ({ round }) => round === 3);
  const marks = [];
  while (game.waiting.includes(0)) {
    marks.push(markOf(game));
    game.choose(0);
  }
  expect(marks).toEqual([mark, mark, mark]);
  expect(markOf(game)).toEqual({ stage: 1, seq: seqOfLastMove(game) });
  expect(fold(game.rules, game.log).seats).toEqual(game.snapshot.seats);
});

test("each stage that ends while she is away is told, even by a mail with room for one line", () => {
  const game = table({ options: { stages: Array(4).fill({ tiles: "au" }) } });
  while (game.state.stage === 1 || game.state.round === 0) game.choose(game.waiting[0]);
  expect([markOf(game).stage, missedFinishes(game.view(0))]).toEqual([2, []]);

  missTurnsUntil(game, ({ stage }) => stage === 4);
  const view = game.view(0);
  const nameOf = (rider) => view.state.riders.find(({ id }) => id === rider).name;
  const finishes = [2, 3].map(
    (stage) => `Stage ${stage}, Custom course, was won by ${nameOf(game.state.results[stage - 1][0].rider)}.`,
  );
  const story = ["one", "two"].map((text) => ({ kind: "news", text }));
  expect(storyBlocks({ view, story }, 1)[1].list).toEqual([
    ...finishes,
    expect.stringContaining("Earlier"),
    "two",
  ]);
});
