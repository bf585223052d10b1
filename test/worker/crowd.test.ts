import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import worker from "../../api/index.ts";
import { raceInRound1 } from "../support/api.ts";
import { stopTheClock } from "../support/clock.ts";

const clock = stopTheClock();

/** Polls as a spectator, and counts the calls that reach the game. With `elsewhere`, it is a game in another isolate. */
function crowdAt(id, elsewhere) {
  const crowd = { calls: 0 };
  const getByName = (name) => {
    crowd.calls++;
    return elsewhere ?? env.GAME.getByName(name);
  };
  crowd.poll = async (path = "") =>
    (
      await worker.fetch(new Request(`http://localhost/v1/games/${id}${path}`), {
        ...env,
        GAME: { getByName },
      })
    ).json();
  return crowd;
}

test("a crowd costs a game at most two calls a second, while its players move and see their own moves", async () => {
  const { id, players } = await raceInRound1(2, { options: {} });
  const crowd = crowdAt(id);
  for (let tenths = 0; tenths < 30; tenths++) {
    clock.now += 100;
    await Promise.all(Array.from({ length: 20 }, () => crowd.poll()));
    const player = players[tenths % 2];
    const decision = await player.decision(id);
    if (decision) expect((await player.choose(id).then(() => player.decision(id)))?.id).not.toBe(decision.id);
  }
  expect(crowd.calls).toBeLessThanOrEqual(6);
  expect((await crowd.poll()).state.round).toBe((await players[0].view(id)).state.round);

  crowd.calls = 0;
  await Promise.all(Array.from({ length: 20 }, () => crowd.poll("/story?stage=1")));
  expect(crowd.calls).toBe(1);
});

test("a spectator is never two seconds behind a game in another isolate", async () => {
  const { id } = await raceInRound1();
  const view = await crowdAt(id).poll();
  const start = clock.now;
  const crowd = crowdAt(id, {
    view: async () => ({ ok: true, value: { ...view, seq: view.seq + clock.now - start } }),
  });
  for (let tenths = 0; tenths < 50; tenths++) {
    clock.now += 100;
    expect(view.seq + clock.now - start - (await crowd.poll()).seq).toBeLessThan(2_000);
  }
  expect(crowd.calls).toBeLessThanOrEqual(10);
});
