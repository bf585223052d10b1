import { expect, test } from "vitest";
import { beatOf } from "../../api/engine/beats.ts";
import { toldOf } from "../../web/race/told.ts";

const moves = [{ rider: "x", to: { step: 1, lane: 0 } }];
const beats = [1, 2, 3]
  .flatMap((round) => [
    { kind: "round", text: `round ${round}` },
    { kind: "routine", text: `hers ${round}`, seat: 0, moves },
    { kind: "routine", text: `rival ${round}`, seat: 1, moves },
  ])
  .concat({ kind: "round", text: "round 4" })
  .map((draft, index) => beatOf(index + 1, draft));

function told(seen) {
  const { title, beats: some } = toldOf({ beats, live: true, rounds: 3 }, seen, 0);
  return [title, ...some.map(({ text }) => text)];
}

test("a move that rides one round is followed by that whole round", () => {
  expect(told({ lastMove: 7 })).toEqual(["What happened", "round 3", "hers 3", "rival 3"]);
});

test("riding on is followed by every round since, without rivals' routine moves", () => {
  expect(told({ lastMove: 4 })).toEqual(["Since your last move", "hers 2", "round 3", "hers 3"]);
});
