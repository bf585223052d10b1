import { expect, test } from "vitest";
import { verify } from "../../../api/engine/verify.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { logOf, newPlayer, ok, spectator, sqlIn } from "../../support/api.ts";
import { DAY, stopTheClock } from "../../support/clock.ts";
import { finishRide, lastChoice, settle, stageFor, stageId, startRide } from "../../support/daily.ts";

const clock = stopTheClock();

test.each(["flamme-rouge", "tour"])(
  "in %s, the same choices give the same log at any pace, and it verifies",
  async (ruleset) => {
    const [ana, bo] = await Promise.all(["Ana", "Bo"].map(newPlayer));
    const [hers, his] = [await startRide(ana, { ruleset }), await startRide(bo, { ruleset })];
    const choose = ({ choices }) => choices[0].id;
    await finishRide(ana, hers, { choose });
    await finishRide(bo, his, { choose, patient: true });
    expect(await logOf(hers.id)).toEqual(await logOf(his.id));
    const { leaderboard } = await stageFor(spectator, { ruleset });
    expect(leaderboard.map(({ rank }) => rank)).toEqual([1, 1]);

    clock.now += DAY;
    const exported = await ok(spectator.get(`/v1/games/${hers.id}/export`));
    expect(verify(rulesetOf(ruleset).rules, exported).outcome).toBe("verified");
  },
);

test("a preset and idle actions change nothing of the race", async () => {
  const [ana, bo] = await Promise.all(["Ana", "Bo"].map(newPlayer));
  await ok(bo.patch("/v1/me", { presets: { "flamme-rouge": { first: "first-s" } } }));
  const [hers, his] = [await startRide(ana), await startRide(bo)];
  const choose = (decision) => (decision.kind === "rider" ? "s" : lastChoice(decision));
  const idle = async () => {
    await ok(bo.post(`/v1/games/${his.id}/actions`, { action: "first-s" }));
    for (const agree of [true, false])
      await ok(bo.post(`/v1/games/${his.id}/votes`, { motion: "pause", agree }));
  };
  const ends = [await finishRide(ana, hers, { choose }), await finishRide(bo, his, { choose, each: idle })];
  const draws = async ({ id }) =>
    (await logOf(id))
      .filter(({ type }) => type === "cards-drawn")
      .map((event) => JSON.stringify(event))
      .sort();
  expect(await draws(hers)).not.toEqual([]);
  expect(await draws(his)).toEqual(await draws(hers));
  expect(ends[1].result).toEqual(ends[0].result);
});

test("champion rides from the players' seat, and its choices give a player its result", async () => {
  const [ana, bo] = await Promise.all(["Ana", "Bo"].map(newPlayer));
  const [ride] = [await startRide(ana), await startRide(bo)];
  await settle(ride);
  const [{ id }] = await sqlIn("DAILY", stageId(), "SELECT champion_game_id AS id FROM stage");
  await settle({ ...ride, id });
  const made = (await logOf(id)).filter(({ type }) => type === "choice-made");
  await finishRide(ana, ride, { choose: (open) => made.find(({ decision }) => decision === open.id).choice });
  const { champion, you, finishers } = await stageFor(ana);
  expect(champion).toEqual({ ...you.score, rank: 1, game: id });
  expect(finishers).toBe(1);
  expect((await ana.view(id)).seats[ride.you.seat].level).toBe("champion");
  expect((await bo.get(`/v1/games/${id}`)).status).toBe(404);
});
