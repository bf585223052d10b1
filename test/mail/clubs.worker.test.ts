import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { delivered, expectProblem, newPlayer, ok, sqlIn } from "../support/api.ts";
import { DAY, HOUR, MINUTE, stopTheClock } from "../support/clock.ts";
import { newSeason } from "../support/club.ts";
import { caughtUp, confirmedPlayer, Inbox, linksIn, newAddress, reply } from "../support/mail.ts";

const clock = stopTheClock();

/** A club whose members have confirmed addresses, and these settings. */
async function mailedClub(...settings) {
  const members = [];
  for (const [index, own] of settings.entries()) members.push(await confirmedPlayer(`Rider ${index}`, own));
  const { id, invite } = await ok(
    members[0].post("/v1/clubs", { name: "Les Rouleurs", visibility: "public" }),
  );
  for (const member of members.slice(1)) await ok(member.post(`/v1/clubs/${id}/join`, { invite }));
  return { id, organiser: members[0], members, path: `/v1/clubs/${id}` };
}

/** What each member has been sent since the last look, once all that is due has gone. */
async function newMail(club, ...gameIds) {
  for (const id of gameIds) await clock.wait(id).then(() => delivered(id));
  await expect
    .poll(() =>
      runDurableObjectAlarm(env.CLUB.getByName(club.id)).then(() =>
        sqlIn("CLUB", club.id, "SELECT key FROM outbox"),
      ),
    )
    .toEqual([]);
  const mail = [];
  for (const member of club.members) {
    await caughtUp(member);
    mail.push(await member.inbox.unread());
    await member.inbox.skip();
  }
  return mail;
}

async function startedSeason(club, more, entrants) {
  const season = await newSeason(club, more, entrants);
  await season.start();
  return [season, (await season.tables())[0]];
}

const standingsIn = (mail) => mail.map((hers) => hers.filter(({ subject }) => subject.includes("standings")));
const countsOf = (mail) => mail.map(({ length }) => length);

test("an invitation is mailed, lets its reader in, and counts against the day's invitations", async () => {
  const club = await mailedClub(null);
  const inbox = new Inbox();
  await newSeason(club);
  const invite = (emails) => club.organiser.post(`${club.path}/invitations`, { emails, renew: true });
  await ok(invite([inbox.email, inbox.email]));
  const { subject, text } = await inbox.next();
  expect(subject).toBe("Gruppetto: Rider 0 invites you to join Les Rouleurs");
  expect(text).toMatch(/you can enter Spring\.[\s\S]*Unsubscribe/);

  // A refused request renews nothing.
  expectProblem(await invite(Array.from({ length: 20 }, () => newAddress())), 429, "too-many-requests");
  const reader = await newPlayer();
  await ok(reader.post(`${club.path}/join`, { invite: linksIn(text)[0] }));
  expect((await ok(reader.get("/v1/me/data"))).clubs).toMatchObject([{ id: club.id, role: "member" }]);
  expectProblem(
    await reader.post(`${club.path}/invitations`, { emails: [inbox.email] }),
    403,
    "not-organiser",
  );
});

test("everyone drawn gets one mail of her table, which is her turn's if she is to move", async () => {
  const club = await mailedClub(null, null);
  const [season, table] = await startedSeason(club);
  const mail = await newMail(club, table.id);
  expect(countsOf(mail)).toEqual([1, 1]);
  const toMove = await Promise.all(
    club.members.map(async (member) => (await member.decision(table.id)) !== null),
  );
  expect(toMove.toSorted()).toEqual([false, true]);
  for (const [index, [{ text }]] of mail.entries()) {
    expect(text).toContain("Race day 1 has started, and you are at table 1.");
    expect(text).toMatch(new RegExp(`Rival: Rider ${1 - index}.*\n.*Course: .*\n.*Clock: 2 days`));
    expect(linksIn(text)).toContain(`http://localhost/seasons/${season.id}`);
    expect(text.startsWith("Your turn")).toBe(toMove[index]);
  }

  await ok(club.organiser.post(`${season.path}/games/${table.id}/void`));
  await newMail({ ...club, members: [] });
  const [[voided]] = (await newMail(club, table.id)).map((hers) =>
    hers.filter(({ subject }) => !subject.includes("standings")),
  );
  expect(voided.text).toContain("An organiser has voided this race");
  expect(linksIn(voided.text)).toContain(`http://localhost/seasons/${season.id}`);
});

test("a draw that is still unsent when her turn comes is told in that turn's mail alone", async () => {
  const asleep = { quietHours: { from: 11, to: 14 } };
  const club = await mailedClub(asleep, asleep);
  const [season, table] = await startedSeason(club);
  expect(countsOf(await newMail(club, table.id))).toEqual([0, 0]);
  const { seats } = await club.organiser.view(table.id);
  const first = season.seated(table)[seats.findIndex(({ waiting }) => waiting)];
  while (await first.decision(table.id)) await first.choose(table.id);
  await newMail(club, table.id);

  clock.now += 2 * HOUR;
  for (const [index, hers] of (await newMail(club)).entries()) {
    expect(hers).toMatchObject([{ text: expect.stringContaining("you are at table 1") }]);
    expect(hers[0].text.startsWith("Your turn")).toBe(club.members[index] !== first);
  }
  clock.now += MINUTE;
  expect(countsOf(await newMail(club))).toEqual([0, 0]);
});

test("each member is mailed the standings once, when her settings allow, unless she has left", async () => {
  const quiet = { quietHours: { from: 11, to: 14 } };
  const club = await mailedClub(
    null,
    null,
    { mail: "off" },
    quiet,
    { mail: "digest", digestHour: 18 },
    quiet,
  );
  const startsAt = new Date(clock.now + DAY).toISOString();
  const [season, table] = await startedSeason(
    club,
    { raceDays: [{}, { startsAt }] },
    club.members.slice(0, 2),
  );
  await season.ride(table);
  const mail = standingsIn(await newMail(club));
  expect(countsOf(mail)).toEqual([1, 1, 0, 0, 0, 0]);
  expect(mail[1][0].text).toMatch(
    /Race day 1 of 2 has ended[\s\S]*Race day 2 starts on[\s\S]*Rider 1, you: \d point/,
  );

  await env.PLAYER.getByName(club.organiser.id).noteEndedDay({
    clubId: club.id,
    seasonId: season.id,
    day: 1,
  });
  await ok(club.members[5].post(`${club.path}/leave`));
  clock.now += 2 * HOUR;
  expect(countsOf(standingsIn(await newMail(club)))).toEqual([0, 0, 0, 1, 0, 0]);
  clock.now += 4 * HOUR;
  expect(countsOf(standingsIn(await newMail(club)))).toEqual([0, 0, 0, 0, 1, 0]);

  clock.now += 18 * HOUR;
  await season.ride((await season.tables(2))[0]);
  const [[last]] = standingsIn(await newMail(club));
  expect(last.text).toContain(`Spring is over. ${(await season.view()).standings[0].player.name} wins.`);
});

test("a member hears that missed turns may put her last, in time and again with the result", async () => {
  const club = await mailedClub(null, null);
  const [season, table] = await startedSeason(club, { clock: { seconds: 3600 } });
  await newMail(club, table.id);
  const warned = async () => {
    const mail = await newMail(club, table.id);
    return season
      .seated(table)
      .map((member) =>
        mail[club.members.indexOf(member)].some(({ text }) => text.includes("is placed last")),
      );
  };
  const absent = (await club.organiser.view(table.id)).seats.map(({ waiting }) => waiting);
  await clock.wait(table.id, HOUR);
  expect(await warned()).toEqual(absent);
  await ok(season.command(table, "reassign", { seat: absent.indexOf(true), substitute: null }));
  expect(await warned()).toEqual(absent);
  await ok(season.command(table, "finish"));
  await season.runOut(table);
  expect(await warned()).toEqual(absent);
});

test("a member who resigns by reply is first told what it costs", async () => {
  const club = await mailedClub(null);
  const [, table] = await startedSeason(club);
  await reply((await newMail(club, table.id))[0].at(-1), "resign");
  const [[question]] = await newMail(club, table.id);
  expect(question.text).toContain("A member who resigns is placed last at her table.");
});
