import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call, expectProblem, ok, sqlIn } from "../../support/api.ts";

const ratings = () => env.RATINGS.getByName("tour");
const sql = (query) => sqlIn("RATINGS", "tour", query);
const rebuild = (token, method = "POST") => call(method, "/v1/operator/ratings/tour/rebuild", { token });

const OWN = "LIKE 'rebuilt-%'";
const stored = async () => ({
  players: await sql(`SELECT * FROM players WHERE id ${OWN} ORDER BY id`),
  changes: await sql(
    `SELECT changes.* FROM changes JOIN results ON id = result WHERE game_id ${OWN} ORDER BY result, seat`,
  ),
});

test("ratings, changes and the leaderboard are rebuilt exactly from the results, with leavers, programs and deleted accounts", async () => {
  const riders = [0, 1, 2, 3, 4].map((n) => ({
    id: `rebuilt-${n}`,
    name: `Rider ${n}`,
    ...(n === 4 && { program: true }),
  }));
  for (let race = 0; race < 40; race++) {
    if (race === 30) await ratings().notePlayer(riders[0].id, null);
    const seats = [0, 1, 2].map((seat) => ({
      seat,
      player: riders[(race + seat) % riders.length],
      wasProgram: (race + seat) % riders.length === 4,
      place: 1 + seat,
      left: seat === 2 && race % 3 === 0,
    }));
    await ratings().noteResult(`rebuilt-${race}`, {
      abandoned: race % 7 === 0,
      seats: race % 2 ? seats : seats.slice(0, 2),
    });
  }
  const before = await stored();
  expect(before.players.some(({ rank }) => rank !== null)).toBe(true);
  expect(before.changes.map(({ player_id }) => player_id)).not.toContain(riders[0].id);

  await sql(`UPDATE players SET mu = 1, sigma = 1, races = 99, rank = 'x' WHERE id ${OWN}`);
  await sql(
    `UPDATE changes SET before = 0, after = 0, expected_place = 0, provisional = 0 WHERE player_id ${OWN}`,
  );
  expectProblem(await rebuild("a guess"), 401, "unauthenticated");
  expect(await stored()).not.toEqual(before);
  expect((await ok(rebuild("operator secret"))).results).toBeGreaterThanOrEqual(40);
  // Another file may have rung this object's alarm with the clock set ahead, so it is run by hand as well.
  const progress = () => runDurableObjectAlarm(ratings()).then(() => ok(rebuild("operator secret", "GET")));
  await expect.poll(progress).toMatchObject({ recounted: null });
  expect(await stored()).toEqual(before);
  for (const { id } of riders) await ratings().notePlayer(id, null);
});
