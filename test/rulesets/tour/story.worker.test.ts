import { expect, test } from "vitest";
import { newPlayer, ok, playUntil } from "../../support/api.ts";

test("a stage's story has the same words wherever the reading starts", async () => {
  const ana = await newPlayer("Ana");
  const stages = [{ rows: `${".".repeat(44)}kF` }];
  const { id } = await ana.create(["me", "bot"], { ruleset: "tour", options: { stages, weather: true } });
  await playUntil(id, [ana], ({ status }) => status === "finished");
  const storyAfter = async (seq) => (await ok(ana.get(`/v1/games/${id}/story?stage=1&after=${seq}`))).beats;
  const whole = await storyAfter(0);
  const roundEnds = whole.filter(({ rule }) => ["hearts", "tailwind", "heat", "crosswind"].includes(rule));
  expect(roundEnds.length).toBeGreaterThan(0);
  for (const { seq } of roundEnds.slice(-6))
    expect(await storyAfter(seq - 1)).toEqual(whole.filter((beat) => beat.seq >= seq));
});
