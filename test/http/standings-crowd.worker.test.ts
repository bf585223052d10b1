import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import worker from "../../api/index.ts";
import { ok } from "../support/api.ts";
import { stopTheClock } from "../support/clock.ts";
import { newClub, newSeason } from "../support/club.ts";

const clock = stopTheClock();

/** Polls a season's standings twenty at a time with no token, and counts the calls that reach its club. */
function crowdAt({ path }) {
  const crowd = { calls: 0 };
  const getByName = (name) => {
    crowd.calls++;
    return env.CLUB.getByName(name);
  };
  const poll = (query) =>
    worker.fetch(new Request(`http://localhost${path}/standings${query}`), { ...env, CLUB: { getByName } });
  crowd.poll = async (query = "") => (await Promise.all(Array.from({ length: 20 }, () => poll(query))))[0];
  return crowd;
}

test("a crowd costs a club at most two calls a second, and sees a change a second later", async () => {
  const club = await newClub(2, { visibility: "public" });
  const season = await newSeason(club);
  const crowd = crowdAt(season);
  const { revision } = await (await crowd.poll()).json();
  expect([(await crowd.poll(`?after=${revision}`)).status, crowd.calls]).toEqual([204, 1]);

  clock.now += 1_000;
  expect([(await crowd.poll(`?after=${revision}`)).status, crowd.calls]).toEqual([204, 2]);

  await ok(club.organiser.patch(season.path, { name: "Summer" }));
  expect((await ok(club.organiser.get(`${season.path}/standings`))).name).toBe("Summer");
  clock.now += 1_000;
  expect([(await (await crowd.poll(`?after=${revision}`)).json()).name, crowd.calls]).toEqual(["Summer", 4]);
});

test("a club that turns private is hidden from the crowd, whatever its members read", async () => {
  const club = await newClub(1, { visibility: "public" });
  const season = await newSeason(club);
  const crowd = crowdAt(season);
  expect((await crowd.poll()).status).toBe(200);
  await ok(club.organiser.patch(club.path, { visibility: "private" }));
  await ok(club.organiser.get(`${season.path}/standings`));
  expect([(await crowd.poll()).status, crowd.calls]).toEqual([404, 2]);
});
