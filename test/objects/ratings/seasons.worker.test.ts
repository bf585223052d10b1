import { expect, test } from "vitest";
import { expectProblem, newPlayer, ok } from "../../support/api.ts";
import { botsNeverRest } from "../../support/clock.ts";
import { newSeason, SPRINT, seasonRequest } from "../../support/club.ts";
import { changesIn, confirmedClub, movesIn } from "../../support/rated.ts";

botsNeverRest();

/** A rated season of one day, under way. Its organiser rides only if there are `riders` of them all. */
async function underWay(size, riders = size - 1) {
  const club = await confirmedClub(size);
  const season = await newSeason(club, { rated: true }, club.members.slice(-riders));
  await season.start();
  return { season, tables: await season.tables(), organiser: club.organiser, club };
}

test("a rated season needs a clock and no handicap, also later, and entering needs an address", async () => {
  const [club, guest] = [await confirmedClub(1), await newPlayer("Guest")];
  const create = (more) =>
    club.organiser.post(`${club.path}/seasons`, seasonRequest({ rated: true, ...more }));
  const options = { ...SPRINT, handicap: [0, 1] };
  expectProblem(await create({ clock: null }), 422, "invalid-input", "clock");
  expectProblem(await create({ options }), 422, "invalid-input", "options.handicap");
  expectProblem(
    await create({ raceDays: [{}, { options }] }),
    422,
    "invalid-input",
    "raceDays.1.options.handicap",
  );

  const { path, view } = await newSeason(club, { rated: true });
  expect((await view()).rated).toBe(true);
  expectProblem(await club.organiser.patch(path, { clock: null }), 422, "invalid-input", "clock");
  expectProblem(
    await club.organiser.patch(`${path}/days/1`, { options }),
    422,
    "invalid-input",
    "options.handicap",
  );
  await ok(guest.post(`${club.path}/join`, { invite: club.invite }));
  expectProblem(await guest.post(`${path}/enter`), 403, "address-needed");
  expect((await (await newSeason(club, {}, [guest])).view()).rated).toBe(false);
});

test("a table of two is rated, and a member who is alone with a bot is not", async () => {
  const { season, tables, organiser } = await underWay(4);
  const [lone, full] = tables.toSorted((a, b) => a.seats.length - b.seats.length);
  expect([lone.rated, (await organiser.view(lone.id)).rated, full.rated]).toEqual([false, false, true]);
  await season.ride(full);
  expect((await movesIn(full.id, organiser)).sort()).toEqual([-1, 1]);
});

test("a voided rated race holds the season up no longer, but is ridden on, rated, and can then be restored", async () => {
  const {
    season,
    tables: [table],
    organiser,
  } = await underWay(3);
  await ok(season.command(table, "pause"));
  const voided = await ok(season.command(table, "void"));
  expect(voided.status).toBe("finished");
  expect(voided.raceDays[0].games[0]).toMatchObject({ status: "racing", void: true });
  expect(await organiser.view(table.id)).toMatchObject({ status: "racing", paused: false });
  expectProblem(await season.command(table, "restore"), 409, "wrong-status");

  await season.ride(table);
  expect((await movesIn(table.id, organiser)).sort()).toEqual([-1, 1]);
  expect((await season.view()).standings.map(({ points }) => points)).toEqual([0, 0]);
  expect((await ok(season.command(table, "restore"))).standings.map(({ points }) => points)).toEqual([4, 1]);
});

test("when bots finish a table, one who had resigned is still last", async () => {
  const {
    season,
    tables: [table],
    organiser,
  } = await underWay(3);
  await ok(season.seated(table)[0].post(`/v1/games/${table.id}/resign`));
  await ok(season.command(table, "finish"));
  await season.runOut(table);
  expect(await changesIn(table.id, organiser)).toMatchObject([
    { left: true, place: 2 },
    { left: false, place: 1 },
  ]);
  expect(await movesIn(table.id, organiser)).toEqual([-1, 1]);
});

test("an organiser can neither pause her own rated race nor have bots finish it", async () => {
  const {
    season,
    tables: [table],
  } = await underWay(2, 2);
  for (const command of ["pause", "finish"]) {
    const { status, body } = await season.command(table, command);
    expect([status, body.detail]).toEqual([409, expect.stringContaining("only another organiser")]);
  }
});

test("an organiser's pause ends when her club closes, so that the race reaches its result", async () => {
  const {
    season,
    tables: [table],
    organiser,
    club,
  } = await underWay(3);
  await ok(season.command(table, "pause"));
  const [rider] = season.seated(table);
  expect((await rider.view(table.id)).paused).toBe(true);
  for (const member of [...season.seated(table), organiser]) await ok(member.post(`${club.path}/leave`));
  await expect.poll(async () => (await rider.view(table.id)).paused).toBe(false);
});
