import { expect, test } from "vitest";
import { clientFor, expectProblem, newPlayer, ok, spectator, sqlIn } from "../../support/api.ts";
import { DAY } from "../../support/clock.ts";
import { newClub, newSeason } from "../../support/club.ts";

const inDays = (days) => new Date((Math.floor(Date.now() / DAY) + days) * DAY).toISOString();
const asCalendarTime = (time) => time.replace(/[-:]|\.000/g, "");

const eventsIn = (feed) =>
  feed
    .replaceAll("\r\n ", "")
    .split("BEGIN:VEVENT\r\n")
    .slice(1)
    .map((event) =>
      Object.fromEntries(Array.from(event.matchAll(/^(\w+)[^:\r]*:(.*)/gm), ([, ...pair]) => pair)),
    );

async function linkOf(member, season, body) {
  const { pathname, search } = new URL((await ok(member.post(`${season.path}/calendar-link`, body))).url);
  return pathname + search;
}

test("the calendar follows a season as its days are moved, ridden and cancelled, and the CSV has the result", async () => {
  const club = await newClub(2, { visibility: "public", name: "Up, down" });
  const [date, later] = [inDays(7), inDays(8)];
  const season = await newSeason(club, { name: "Spring; A", raceDays: [{}, { startsAt: date }, {}] });
  const link = await linkOf(club.members[1], season);
  const events = async () => eventsIn(await ok(spectator.get(link)));
  expect(link).toBe(`${season.path}/calendar.ics`);
  expect(await ok(spectator.get(link))).toContain("X-WR-CALNAME:Up\\, down: Spring\\; A\r\n");
  const [{ UID }] = await events();
  expect(await events()).toMatchObject([
    {
      SUMMARY: "Spring\\; A: day 2",
      SEQUENCE: "0",
      DTSTART: asCalendarTime(date),
      URL: `http://localhost/seasons/${season.id}`,
    },
  ]);

  await ok(club.organiser.patch(`${season.path}/days/2`, { startsAt: later }));
  expect(await events()).toMatchObject([
    { UID, SEQUENCE: "1", DTSTART: asCalendarTime(later), STATUS: "CONFIRMED" },
  ]);

  await season.start();
  await season.ride((await season.tables())[0]);
  const [first, second] = (await season.view()).standings.map(({ player }) => player.name);
  await ok(club.organiser.post(`${season.path}/cancel`));
  const [ridden, cancelled] = await events();
  expect(ridden.DESCRIPTION).toContain(
    `Standings after day 1:\\n1. ${first}\\, 4 points\\n2. ${second}\\, 1 point\\n`,
  );
  expect(cancelled).toMatchObject({ UID, SEQUENCE: "2", STATUS: "CANCELLED" });
  expect((await ok(spectator.get(`${season.path}/standings.csv`))).split("\r\n").slice(1)).toEqual([
    `1,"${first}",4,,,0,4,`,
    `2,"${second}",1,,,0,1,`,
    "",
  ]);
});

test("a private club's files reach no outsider, and a key opens only its own calendar", async () => {
  const club = await newClub(1);
  const [season, other, stranger] = [await newSeason(club), await newSeason(club), await newPlayer()];
  const link = await linkOf(club.organiser, season);
  const key = link.split("=")[1];
  await ok(spectator.get(link));
  await ok(club.organiser.get(`${season.path}/calendar.ics`));
  for (const path of [
    `${season.path}/calendar.ics`,
    `${link}0`,
    `${other.path}/calendar.ics?key=${key}`,
    `${season.path}/standings.csv?key=${key}`,
  ])
    expectProblem(await stranger.get(path), 404, "not-found");
  expectProblem(await stranger.post(`${season.path}/calendar-link`), 404, "not-found");
  expect(JSON.stringify(await sqlIn("CLUB", club.id, "SELECT * FROM calendar_keys"))).not.toContain(
    key.split(".")[1],
  );
});

test("asking again, with any token, keeps her links, and renewing ends them", async () => {
  const club = await newClub(1);
  const season = await newSeason(club);
  const program = clientFor(
    await ok(club.organiser.post("/v1/me/tokens", { name: "Phone", scopes: ["play"] })),
  );
  const links = [await linkOf(club.organiser, season), await linkOf(program, season)];
  const statuses = () => Promise.all(links.map(async (link) => (await spectator.get(link)).status));
  expect(await linkOf(club.organiser, season)).toBe(links[0]);
  expect(await statuses()).toEqual([200, 200]);
  links.push(await linkOf(club.organiser, season, { renew: true }));
  expect(await statuses()).toEqual([404, 404, 200]);
});

test("a link ends for good when its member leaves, is removed or deletes her account", async () => {
  const club = await newClub(4);
  const [season, [, leaver, removed, deleted]] = [await newSeason(club, {}, []), club.members];
  const links = await Promise.all(club.members.map((member) => linkOf(member, season)));
  await ok(leaver.post(`${club.path}/leave`));
  await ok(leaver.post(`${club.path}/join`, { invite: club.invite }));
  await linkOf(leaver, season);
  await ok(club.organiser.delete(`${club.path}/members/${removed.id}`));
  await ok(deleted.delete("/v1/me"));
  await expect
    .poll(() => Promise.all(links.map(async (link) => (await spectator.get(link)).status)))
    .toEqual([200, 404, 404, 404]);
});
