import { expect, test } from "vitest";
import { fetchRest } from "../../../web/coach/pages.ts";

const page = (decision, next) => ({ decisions: [decision], next });

/** Gives the answers in turn, and tells what was done. It is left after `leavesAfter` requests. */
async function run(known, answers, leavesAfter = Infinity) {
  const done = { asked: [], waits: [], soFar: known };
  const shown = new AbortController();
  await fetchRest(known, {
    async fetchPage(after) {
      if (done.asked.push(after) === leavesAfter) shown.abort();
      return answers.shift();
    },
    wait: async (ms) => done.waits.push(ms),
    onPage: (soFar) => Object.assign(done, { soFar }),
    signal: shown.signal,
  });
  return done;
}

test("a rate limit is waited out, ever longer, and no page is lost", async () => {
  expect(await run(null, [page("a", "1"), null, null, page("b", "2"), null, page("c", null)])).toEqual({
    asked: ["", "1", "1", "1", "2", "2"],
    waits: [2_000, 4_000, 2_000],
    soFar: { decisions: ["a", "b", "c"], next: null },
  });
});

test("leaving stops it, and coming back asks only for what is missing", async () => {
  const left = await run(null, [page("a", "1"), page("b", null)], 1);
  expect(left.asked).toEqual([""]);
  const back = await run(left.soFar, [page("b", null)]);
  expect([back.asked, back.soFar.decisions]).toEqual([["1"], ["a", "b"]]);
  expect((await run(back.soFar, [])).asked).toEqual([]);
});
