import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { expectProblem, ok, spectator, sqlIn } from "../../support/api.ts";
import { DAY, stopTheClock } from "../../support/clock.ts";

const clock = stopTheClock();

const ratings = () => env.RATINGS.getByName("tour");
const playerOf = (name) => ({ id: name.toLowerCase(), name });
const page = (query = "") => ok(spectator.get(`/v1/leaderboard?ruleset=tour${query}`));
const namesOn = async (query) => (await page(query)).players.map(({ player }) => player.name);

/** Reports races in which these players take turns to win, the first most often and the last never. */
async function ride(names, races) {
  for (let race = 0; race < races; race++) {
    const order = race % 4 === 3 ? [names[1], names[0], ...names.slice(2)] : names;
    const seats = order.map((name, seat) => ({ seat, player: playerOf(name), place: seat + 1, left: false }));
    await ratings().noteResult(crypto.randomUUID(), { abandoned: false, seats });
  }
}

beforeEach(async () => {
  await ratings().notePlayer("nobody", null);
  await sqlIn("RATINGS", "tour", "DELETE FROM players");
});

test("a rating is on the leaderboard only once it is sure, and pages carry the rank on", async () => {
  await ride(["Ana", "Bo", "Cy"], 3);
  expect(await namesOn()).toEqual([]);
  await ride(["Ana", "Bo", "Cy"], 40);
  const first = await page("&limit=2");
  expect(first.players).toMatchObject([
    { rank: 1, player: playerOf("Ana"), races: 43 },
    { rank: 2, player: playerOf("Bo") },
  ]);
  const second = await page(`&limit=2&after=${first.next}`);
  expect(second).toMatchObject({ players: [{ rank: 3, player: playerOf("Cy") }], next: null });
  expectProblem(await spectator.get("/v1/leaderboard?ruleset=chess"), 422, "invalid-input", "ruleset");
});

test("the idle leave it until their next race, the deleted for good, and programs have their own", async () => {
  await ride(["Ana", "Bo", "Cy"], 40);
  clock.now += 100 * DAY;
  await ride(["Ana", "Bo"], 1);
  clock.now += 100 * DAY;
  await runDurableObjectAlarm(ratings());
  expect(await namesOn()).toEqual(["Ana", "Bo"]);

  await ratings().notePlayer("ana", null);
  await ride(["Ana", "Bo", "Cy"], 1);
  expect(await namesOn()).toEqual(["Bo", "Cy"]);

  await ratings().notePlayer("bo", { ...playerOf("Bo"), program: true });
  expect([await namesOn(), await namesOn("&pool=programs")]).toEqual([["Cy"], ["Bo"]]);
});
