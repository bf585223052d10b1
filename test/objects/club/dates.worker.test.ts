import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { expectProblem, ok } from "../../support/api.ts";
import { alarmOf, DAY, HOUR, stopTheClock } from "../../support/clock.ts";
import { logOfClub, newClub, newSeason, seasonUnderWay, settled } from "../../support/club.ts";

const clock = stopTheClock();

const inDays = (days) => new Date(clock.now + days * DAY).toISOString();
const statuses = ({ raceDays }) => raceDays.map(({ status }) => status);

/** Europe's clocks change on the last Sundays of March and October. This gives a day near one, next year. */
function nearChange(month, days) {
  const last = new Date(Date.UTC(new Date(clock.now).getUTCFullYear() + 1, month, 0));
  return new Date(last.getTime() + (days - last.getUTCDay()) * DAY).toISOString().slice(0, 10);
}

async function startsOf(...times) {
  const raceDays = times.map((startsAt) => ({ startsAt }));
  const season = await newSeason(await newClub(1), { timeZone: "Europe/Paris", raceDays }, []);
  return (await season.view()).raceDays.map(({ startsAt }) => startsAt.slice(0, 16));
}

test("every Monday at 18:00 stays at 18:00 across both clock changes", async () => {
  const mondays = [nearChange(3, -6), nearChange(3, 1), nearChange(10, -6), nearChange(10, 1)];
  expect(await startsOf(...mondays.map((day) => `${day}T18:00`))).toEqual(
    ["17:00", "16:00", "16:00", "17:00"].map((utc, week) => `${mondays[week]}T${utc}`),
  );
});

test("a skipped time is an hour later, a repeated one is the first, and an offset is obeyed", async () => {
  const [spring, autumn] = [nearChange(3, 0), nearChange(10, 0)];
  expect(await startsOf(`${spring}T02:30`, `${autumn}T02:30`, `${autumn}T18:00-05:00`)).toEqual([
    `${spring}T01:30`,
    `${autumn}T00:30`,
    `${autumn}T23:00`,
  ]);
});

test("a dated day starts on its date while the one before still races, and an undated one waits", async () => {
  const { club, season } = await seasonUnderWay(2, {
    clock: null,
    raceDays: [{}, { startsAt: inDays(7) }, {}],
  });
  await settled("CLUB", club.id);
  expect(await alarmOf(env.CLUB.getByName(club.id))).toBe(clock.now + 7 * DAY);
  clock.now += 7 * DAY - 1;
  await settled("CLUB", club.id);
  expect(statuses(await season.view())).toEqual(["racing", "lobby", "lobby"]);
  clock.now += 1;
  const [second] = await season.tables(2);
  expect(statuses(await season.view())).toEqual(["racing", "racing", "lobby"]);

  await ok(season.command(second, "void"));
  await ok(season.command((await season.tables(3))[0], "void"));
  expect((await season.view()).status).toBe("racing");
  expect((await ok(season.command((await season.tables(1))[0], "void"))).status).toBe("finished");
});

test("a day starts on the date that it was moved to, in order, and cannot be moved after that", async () => {
  const club = await newClub(1);
  const raceDays = [1, 7].map((days) => ({ startsAt: inDays(days) }));
  const season = await newSeason(club, { timeZone: "UTC", raceDays });
  const move = (day, startsAt) => club.organiser.patch(`${season.path}/days/${day}`, { startsAt });
  await season.start();
  expectProblem(await move(1, inDays(8)), 422, "invalid-input", "startsAt", "Move that one first");
  expectProblem(await move(2, inDays(0.5)), 422, "invalid-input", "startsAt", "before an earlier day");
  expectProblem(await move(3, inDays(9)), 404, "not-found");
  await ok(move(1, inDays(2)));
  await ok(move(1, inDays(2)));

  clock.now += DAY + HOUR;
  await settled("CLUB", club.id);
  expect(statuses(await season.view())).toEqual(["lobby", "lobby"]);
  clock.now += DAY;
  await season.tables(1);
  expectProblem(await move(1, inDays(1)), 409, "wrong-status");
  expect(await logOfClub(club, club.organiser)).toEqual([
    "Rider 0 started the season.",
    expect.stringMatching(/^Rider 0 moved day 1 to .*12:00/),
  ]);
});

test("a cancelled season starts no further day, and has no winner", async () => {
  const { club, season, table, organiser } = await seasonUnderWay(2, { raceDays: [{}, {}] });
  await ok(organiser.post(`${season.path}/cancel`));
  await season.ride(table);
  await settled("CLUB", club.id);
  expect(statuses(await season.view())).toEqual(["finished", "cancelled"]);
  expect((await ok(organiser.get(club.path))).seasons).toMatchObject([{ status: "cancelled", winners: [] }]);
});
