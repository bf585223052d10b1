import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { expectProblem, ok, sqlIn } from "../../support/api.ts";
import { newClub, newSeason } from "../../support/club.ts";
import { violations } from "../../support/spec.ts";

const ADDRESS = "https://hook.invalid/";

afterEach(() => vi.restoreAllMocks());

/** Replaces `fetch`. The function that it gives waits for so many deliveries to an address, and gives their bodies. */
function receive(club) {
  const received = [];
  vi.spyOn(globalThis, "fetch").mockImplementation(async (request) => {
    received.push({ to: request.url, body: await request.json() });
    return new Response();
  });
  return async (address, count) => {
    const bodies = () => received.filter(({ to }) => to === address).map(({ body }) => body);
    await expect
      .poll(() => runDurableObjectAlarm(env.CLUB.getByName(club.id)).then(bodies))
      .toHaveLength(count);
    return bodies();
  };
}

test("a webhook hears once of each day's start and end, and of the season's winner", async () => {
  const club = await newClub(2);
  const bodiesAt = receive(club);
  const add = (more) => ok(club.organiser.post(`${club.path}/webhooks`, { url: ADDRESS, ...more }));
  const hook = await add();
  await add({ url: `${ADDRESS}chat`, format: "discord", events: ["season.over"] });
  const season = await newSeason(club, { raceDays: [{}, {}] });
  await season.start();
  const [table] = await season.tables(1);
  await season.ride(table);
  await season.ride((await season.tables(2))[0]);

  const [bodies, { standings }] = [await bodiesAt(ADDRESS, 5), await season.view()];
  const types = ["day.started", "day.ended", "day.started", "day.ended", "season.over"];
  expect(bodies.map(({ type }) => type)).toEqual(types);
  for (const body of bodies)
    expect(
      violations(
        ["webhooks", body.type, "post", "requestBody", "content", "application/json", "schema"],
        body,
      ),
    ).toEqual([]);
  expect(bodies[0].data.tables).toEqual([
    { id: table.id, table: 1, players: table.seats.map(({ player }) => player) },
  ]);
  expect(bodies[3].data.standings).toEqual(
    standings.map(({ rank, player, points, rose, days }) => ({
      rank,
      player,
      points,
      rose,
      dayPoints: days[1].points,
    })),
  );
  const [{ content }] = await bodiesAt(`${ADDRESS}chat`, 1);
  expect(content).toContain(`The season Spring is over. ${standings[0].player.name} wins.`);
  const { deliveries } = await ok(club.organiser.get(`${club.path}/webhooks/${hook.id}/deliveries`));
  expect(deliveries.map(({ type }) => type)).toEqual(types.toReversed());
});

test("a cancelled season is over with no winner", async () => {
  const club = await newClub(1);
  const bodiesAt = receive(club);
  await ok(club.organiser.post(`${club.path}/webhooks`, { url: ADDRESS }));
  await ok(club.organiser.post(`${(await newSeason(club)).path}/cancel`));
  expect(await bodiesAt(ADDRESS, 1)).toMatchObject([
    { type: "season.over", data: { cancelled: true, winners: [] } },
  ]);
});

test("they are for organisers, and take a club's topics and public addresses alone", async () => {
  const { organiser, members, path } = await newClub(2);
  const add = (more, by = organiser) => by.post(`${path}/webhooks`, { url: ADDRESS, ...more });
  expectProblem(await add({}, members[1]), 403, "not-organiser");
  expectProblem(await add({ events: ["game.over"] }), 422, "invalid-input", "events.0");
  expectProblem(await add({ url: "http://hook.invalid/" }), 422, "invalid-input", "url", "https");
  expectProblem(
    await organiser.post("/v1/me/webhooks", { url: ADDRESS, events: ["day.ended"] }),
    422,
    "invalid-input",
  );
  const { id } = await ok(add());
  await ok(organiser.delete(`${path}/webhooks/${id}`));
  expectProblem(await organiser.post(`${path}/webhooks/${id}/ping`), 404, "not-found", "webhook");
  expect((await ok(organiser.get(`${path}/webhooks`))).webhooks).toEqual([]);
});

test("closing a club erases its webhooks, deliveries and calendar keys", async () => {
  const club = await newClub(1);
  const bodiesAt = receive(club);
  const { id } = await ok(club.organiser.post(`${club.path}/webhooks`, { url: ADDRESS }));
  await ok(club.organiser.post(`${club.path}/webhooks/${id}/ping`));
  await ok(club.organiser.post(`${(await newSeason(club)).path}/calendar-link`));
  await bodiesAt(ADDRESS, 1);
  const counts = () =>
    Promise.all(
      ["webhooks", "deliveries", "calendar_keys"].map(
        async (table) => (await sqlIn("CLUB", club.id, `SELECT * FROM ${table}`)).length,
      ),
    );
  expect(await counts()).toEqual([1, 1, 1]);
  await env.CLUB.getByName(club.id).remove();
  expect(await counts()).toEqual([0, 0, 0]);
});
