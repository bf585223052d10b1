import { expect, test } from "vitest";
import { beatOf } from "../../api/engine/beats.ts";
import { inBrief, toldOf } from "../../web/race/told.ts";

const moves = [{ rider: "x", to: { step: 1, lane: 0 } }];

/** Stage N's beats have a `seq` from 100 × N on. Each round has her move and a rival's. */
function stageOf(stage, rounds, last) {
  const ridden = Array.from({ length: rounds }, (_, index) => [
    { kind: "round", text: `round ${index + 1}` },
    { kind: "routine", text: `hers ${index + 1}`, seat: 0, moves },
    { kind: "routine", text: `rival ${index + 1}`, seat: 1, moves },
  ]);
  const drafts = [{ kind: "stage", text: `stage ${stage}` }, ...ridden.flat(), last];
  return drafts.map((draft, index) => beatOf(100 * stage + index, draft));
}

const beats = stageOf(3, 4, { kind: "round", text: "round 5" });
const earlier = [1, 2].map((stage) => stageOf(stage, 1, { text: `finish ${stage}` }));
const textsOf = (some) => some.map(({ text }) => text).join(", ");

function told(newsAfter, moment = {}) {
  const { isCatchUp, beats: some } = toldOf({ beats, earlier, ...moment }, newsAfter);
  return [isCatchUp, textsOf(some)];
}

test.each([310, 311, 313, undefined])(
  "the latest round is told whole, whatever she has seen of it (%s)",
  (seq) => {
    expect(told(seq)).toEqual([false, "round 4, hers 4, rival 4"]);
  },
);

test("every round since her last move is told, under its heading", () => {
  expect(told(308)).toEqual([true, "round 3, rival 3, round 4, hers 4, rival 4"]);
});

test("every stage since her last move is told, with its finish", () => {
  expect(told(102)[1]).toMatch(
    /^stage 1, round 1, rival 1, finish 1, stage 2, round 1, hers 1, rival 1, finish 2, stage 3, round 1, .*rival 4$/,
  );
});

test("a replay tells the round on show, whatever she has missed", () => {
  expect(told(102, { live: false, round: 2 })).toEqual([false, "round 2, hers 2, rival 2"]);
});

test("in brief, rivals' routine moves are kept for the last two rounds only", () => {
  expect(textsOf(inBrief(toldOf({ beats }, 301).beats, 0))).toBe(
    "round 1, hers 1, round 2, hers 2, round 3, hers 3, rival 3, round 4, hers 4, rival 4",
  );
});
