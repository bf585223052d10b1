import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { bannerOf, turnLine } from "../../../api/mail/writing/opening.ts";
import { clientFor, expectProblem, newPlayer, ok, spectator, sqlIn } from "../../support/api.ts";
import { DAY, stopTheClock } from "../../support/clock.ts";
import { finishRide, settle, stageFor, stageId, startRide, today } from "../../support/daily.ts";

const clock = stopTheClock();

test("the course is shown before anyone rides, and that stores nothing", async () => {
  const stage = await stageFor(spectator);
  expect(stage).toMatchObject({ date: today(), over: false, leaderboard: [], champion: null, you: null });
  expect(await sqlIn("DAILY", stageId(), "SELECT name FROM sqlite_master")).toEqual([]);
  const ana = await newPlayer();
  const { id } = await startRide(ana);
  expect((await ok(ana.get(`/v1/games/${id}/setup`))).courses).toEqual([stage.course]);
});

test("asking again gives the same game, also at the same moment, until the next day", async () => {
  const ana = await newPlayer();
  const [first, ...others] = await Promise.all([1, 2, 3].map(() => startRide(ana)));
  expect(others.map(({ id }) => id)).toEqual([first.id, first.id]);
  await settle(first);
  expect((await ok(ana.get("/v1/me/games"))).games).toMatchObject([
    { id: first.id, daily: { date: today() } },
  ]);
  expect((await startRide(ana, { ruleset: "tour" })).seedHash).not.toBe(first.seedHash);
  clock.now += DAY;
  expect((await startRide(ana)).seedHash).not.toBe(first.seedHash);
});

test("her list names a ride's course, and her mail says until when it is ranked", async () => {
  const [ana, recipient] = [await newPlayer(), { timeZone: "UTC" }];
  const ride = await startRide(ana);
  await settle(ride);
  const [{ course }] = (await ok(ana.get("/v1/me/games"))).games;
  expect(course).toBe((await stageFor(ana)).course.name);
  expect(turnLine("Your turn", ride, recipient)).toMatch(/finish by .*00:00/);
  expect(bannerOf(ride, recipient).text).toMatch(/^Finish by .* to be ranked\.$/);
  clock.now += DAY;
  expect(turnLine("Your turn", await ana.view(ride.id), recipient)).toMatch(/no deadline$/);
});

test.each(["cancel", "resign"])("to %s gives no other try, no rank and no right to watch", async (verb) => {
  const [ana, bo] = await Promise.all(["Ana", "Bo"].map(newPlayer));
  const [hers, his] = [await startRide(ana), await startRide(bo)];
  await ok(ana.post(`/v1/games/${hers.id}/${verb}`));
  await settle(hers);
  expect(await startRide(ana)).toMatchObject({
    id: hers.id,
    status: verb === "cancel" ? "cancelled" : "finished",
  });
  expect(await stageFor(ana)).toMatchObject({
    finishers: 0,
    streak: 0,
    you: { status: "abandoned", rank: null },
  });
  expectProblem(await ana.get(`/v1/games/${his.id}`), 404, "not-found");
  expectProblem(await ana.get(`/v1/games/${hers.id}/export`), 409, "wrong-status");
});

test("a ride whose data is lost is not ridden afresh", async () => {
  const ana = await newPlayer();
  const ride = await startRide(ana);
  await settle(ride);
  await runInDurableObject(env.GAME.getByName(ride.id), (game) => game.erase());
  expectProblem(await ana.post("/v1/daily", { ruleset: "flamme-rouge" }), 404, "not-found");
});

test("she has no help until she finishes, and a rematch is an ordinary game with its own seed", async () => {
  const ana = await newPlayer();
  const ride = await startRide(ana);
  const path = `/v1/games/${ride.id}`;
  expect(ride.you.hints).toBe(false);
  for (const refused of [
    await ana.get(`${path}/advice?decision=${ride.you.seat}-any`),
    await ana.post(`${path}/invitations`, {}),
    await ana.post(`${path}/substitute`),
    await ana.patch(path, { visibility: "public" }),
  ])
    expectProblem(refused, 409, "wrong-status");

  let decision = null;
  await finishRide(ana, ride, { each: (view) => ({ decision } = view.you) });
  await ok(ana.get(`${path}/past-view?decision=${decision.id}`));
  const rematch = await ok(ana.post(`${path}/rematch`, {}));
  expect(rematch.seedHash).not.toBe(ride.seedHash);
  expect(rematch).not.toHaveProperty("daily");
});

test("a token that only reads sees the stage, and cannot ride it", async () => {
  const ana = await newPlayer();
  const reader = clientFor(await ok(ana.post("/v1/me/tokens", { name: "Reader", scopes: ["read"] })));
  await stageFor(reader);
  expectProblem(await reader.post("/v1/daily", { ruleset: "tour" }), 403, "scope-needed");
});

test.each([
  ["ruleset=chess", "ruleset", "Name a ruleset"],
  ["ruleset=tour&date=2027-02-30", "date", "YYYY-MM-DD"],
  ["ruleset=tour&date=9999-01-01", "date", "has not begun"],
  ["ruleset=tour&date=1999-01-01", "date", "no daily stage before"],
])("%s is refused", async (query, field, cause) => {
  expectProblem(await spectator.get(`/v1/daily?${query}`), 422, "invalid-input", field, cause);
});
