import { describe, expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../../schema/limits.ts";
import { call, expectProblem, newPlayer, ok } from "../../support/api.ts";
import { newClub, newSeason, pointsIn, SPRINT, seasonRequest } from "../../support/club.ts";

const keyed = ({ token }, path, body) =>
  call("POST", path, { token, body, headers: { "idempotency-key": "once" } });

describe("an idempotency key", () => {
  test("founds one club for each player, and brings no renewed invitation back", async () => {
    const [ana, bo, request] = [await newPlayer(), await newPlayer(), { name: "Les Rouleurs" }];
    const { id, invite } = await ok(keyed(ana, "/v1/clubs", request));
    expect(await ok(keyed(ana, "/v1/clubs", request))).toMatchObject({ id, invite });
    expect((await ok(keyed(bo, "/v1/clubs", request))).id).not.toBe(id);
    for (const change of [{ name: "Another" }, { visibility: "public" }])
      expectProblem(await keyed(ana, "/v1/clubs", { ...request, ...change }), 422, "key-reused");

    await ok(ana.post(`/v1/clubs/${id}/invitations`, { renew: true }));
    await ok(keyed(ana, "/v1/clubs", request));
    expectProblem(await bo.post(`/v1/clubs/${id}/join`, { invite }), 404, "not-found");
  });

  test("sets one season up", async () => {
    const { organiser, path } = await newClub(1);
    const create = (more) => keyed(organiser, `${path}/seasons`, seasonRequest(more));
    expect((await ok(create())).id).toBe((await ok(create())).id);
    expectProblem(await create({ tableSize: 3 }), 422, "key-reused");
    expect((await ok(organiser.get(path))).seasons).toHaveLength(1);
  });

  test("adjusts points once", async () => {
    const club = await newClub(1);
    const [{ path }, player] = [await newSeason(club), club.organiser.id];
    const adjust = (points) =>
      keyed(club.organiser, `${path}/adjustments`, { player, points, reason: "Jury" });
    await ok(adjust(2));
    expectProblem(await adjust(3), 422, "key-reused");
    expect(pointsIn(await ok(adjust(2)))).toEqual({ [player]: 2 });
  });
});

test("starting a season twice at once draws one day", async () => {
  const season = await newSeason(await newClub(2), { raceDays: [{}, {}] });
  await Promise.all([season.start(), season.start()]);
  await season.tables();
  expect((await season.view()).raceDays.map(({ games }) => games.length)).toEqual([1, 0]);
});

describe("a limit", () => {
  const stage = SPRINT.stages[0];
  /** For each limit, a request that adds one more. A new club with a season has one of most things already. */
  const ONE_MORE = {
    clubMembers: async ({ path, invite }) => (await newPlayer()).post(`${path}/join`, { invite }),
    clubs: ({ organiser }) => organiser.post("/v1/clubs", { name: "Another" }),
    invitationsPerClub: ({ organiser, path }) => organiser.post(`${path}/invitations`, {}),
    seasonsPerClub: ({ organiser, path }) => organiser.post(`${path}/seasons`, seasonRequest()),
    shelfCourses: ({ organiser, path }) =>
      organiser.post(`${path}/courses`, { name: crypto.randomUUID(), ruleset: "flamme-rouge", stage }),
    adjustmentsPerSeason: ({ organiser }, { path }) =>
      organiser.post(`${path}/adjustments`, { player: organiser.id, points: 1, reason: "Jury" }),
  };

  test.each(Object.keys(ONE_MORE))("on %s is kept, and named in its refusal", async (limit) => {
    const [club, real] = [await newClub(1), LIMITS[limit]];
    const season = await newSeason(club);
    onTestFinished(() => void Object.assign(LIMITS, { [limit]: real }));
    LIMITS[limit] = ["shelfCourses", "adjustmentsPerSeason"].includes(limit) ? 1 : 2;
    await ok(ONE_MORE[limit](club, season));
    const { status, body } = await ONE_MORE[limit](club, season);
    expect([status, body.detail]).toEqual([409, expect.stringContaining(`at most ${LIMITS[limit]} `)]);
  });

  test("on race days and on names is refused at its field", async () => {
    const { organiser, path } = await newClub(1);
    const create = (more) => organiser.post(`${path}/seasons`, seasonRequest(more));
    const longest = { name: "x".repeat(LIMITS.nameCharacters), raceDays: Array(LIMITS.raceDays).fill({}) };
    await ok(create(longest));
    expectProblem(
      await create({ raceDays: [...longest.raceDays, {}] }),
      422,
      "invalid-input",
      "raceDays",
      "52",
    );
    expectProblem(await create({ name: `${longest.name}x` }), 422, "invalid-input", "name");
    expectProblem(await organiser.patch(path, { name: `${longest.name}x` }), 422, "invalid-input", "name");
  });

  test("on members leaves room for 500", () => {
    expect(LIMITS.clubMembers).toBeGreaterThanOrEqual(500);
  });
});
