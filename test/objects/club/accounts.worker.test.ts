import { expect, test } from "vitest";
import { ok, sqlIn } from "../../support/api.ts";
import { botsNeverRest } from "../../support/clock.ts";
import { logOfClub, newClub, newSeason, pointsIn, seasonUnderWay, settled } from "../../support/club.ts";
import { askForLink, codeIn, confirmedPlayer, useLink } from "../../support/mail.ts";

botsNeverRest();

/** A finished season, whose winner the log mentions in each way that it can. */
async function wonSeason() {
  const race = await seasonUnderWay(2);
  const { club, season, table, organiser, riders } = race;
  await season.ride(table);
  const { standings } = await season.view();
  const [winner, loser] = standings.map(({ player }) => riders.find(({ id }) => id === player.id));
  await ok(organiser.patch(`${club.path}/members/${winner.id}`, { role: "organiser" }));
  const adjust = (by, { id }, reason) =>
    ok(by.post(`${season.path}/adjustments`, { player: id, points: 1, reason }));
  await adjust(organiser, winner, "She led all day");
  await adjust(winner, loser, "Fair play");
  await settled("GAME", table.id);
  return { ...race, winner, loser };
}

async function allThatIsShown({ club, season, table, organiser }) {
  const paths = [club.path, `${club.path}/log`, season.path, `/v1/games/${table.id}`];
  return JSON.stringify(await Promise.all(paths.map((path) => ok(organiser.get(path)))));
}

async function signIn(guest, account) {
  await account.inbox.skip();
  await ok(askForLink(account.inbox.email));
  await ok(useLink(codeIn(await account.inbox.next()), guest.token));
  await settled("PLAYER", guest.id);
}

test.each(["a member", "one who has left"])(
  "deleting the account of %s erases her name, and no points",
  async (who) => {
    const race = await wonSeason();
    const { club, season, table, organiser, winner } = race;
    await ok(season.command(table, "void", { reason: `${winner.name.toUpperCase()}'s rival complained` }));
    await ok(season.command(table, "restore", { reason: `${winner.name}0 is someone else` }));
    if (who !== "a member") await ok(winner.post(`${club.path}/leave`));
    await ok(winner.delete("/v1/me"));
    await settled("PLAYER", winner.id);

    const shown = await allThatIsShown(race);
    expect(shown.match(new RegExp(`.{40}(${winner.name}\\b|${winner.id}|She led)`, "gi"))).toBeNull();
    expect(shown).toMatch(/is someone else.*Fair play/);
    expect((await season.view()).standings[0]).toMatchObject({
      player: { name: "Former member" },
      points: 5,
    });
    expect((await ok(organiser.get(club.path))).seasons[0].winners).toMatchObject([
      { name: "Former member" },
    ]);
    expect(await sqlIn("CLUB", club.id, "SELECT * FROM members WHERE name = ?", winner.name)).toEqual([]);
  },
);

test("when the last organiser deletes her account, the longest-standing member takes over", async () => {
  const club = await newClub(3);
  await ok(club.organiser.delete("/v1/me"));
  await settled("PLAYER", club.organiser.id);
  expect(await logOfClub(club, club.members[2])).toEqual(["The club made Rider 1 an organiser."]);
});

test("a new name reaches the standings, the tables, the winners and the log", async () => {
  const race = await wonSeason();
  await ok(race.winner.patch("/v1/me", { name: "Renamed" }));
  await settled("PLAYER", race.winner.id);
  expect(await allThatIsShown(race)).not.toContain(race.winner.name);
  expect(await logOfClub(race.club, race.organiser)).toContain("Rider 0 gave Renamed 1 point.");
});

test.each([
  ["is no member", false],
  ["is a member too", true],
])("a guest keeps her points, her win and her role in an account that %s", async (_, isMember) => {
  const race = await wonSeason();
  const { club, season, winner, loser } = race;
  const account = await confirmedPlayer("Account");
  if (isMember) await ok(account.post(`${club.path}/join`, { invite: club.invite }));
  await signIn(winner, account);
  await settled("CLUB", club.id);
  await settled("GAME", race.table.id);

  expect(pointsIn(await season.view())).toEqual({ [account.id]: 5, [loser.id]: 2 });
  const { role, members, seasons } = await ok(account.get(club.path));
  expect([role, members.length, seasons[0].winners]).toEqual([
    "organiser",
    3,
    [{ id: account.id, name: "Account" }],
  ]);
  expect((await ok(account.get("/v1/me/clubs"))).clubs).toMatchObject([{ id: club.id, role: "organiser" }]);
  expect(await allThatIsShown(race)).not.toContain(winner.name);

  await ok(account.delete("/v1/me"));
  await settled("PLAYER", account.id);
  expect((await allThatIsShown(race)).match(/.{40}(Account|She led)/g)).toBeNull();
});

test("a guest and her account who both rode a day have the better result, and one seat from then on", async () => {
  const club = await newClub(1);
  const [guest, account] = [club.organiser, await confirmedPlayer("Account", { mail: "off" })];
  await ok(account.post(`${club.path}/join`, { invite: club.invite }));
  club.members.push(account);
  const startsAt = new Date(Date.now() + 1e9).toISOString();
  const season = await newSeason(club, { raceDays: [{}, { startsAt }] });
  await season.start();
  await season.ride((await season.tables())[0]);
  await signIn(guest, account);
  club.organiser = account;

  await ok(account.patch(`${season.path}/days/2`, { startsAt: null }));
  expect((await season.tables(2)).map(({ seats }) => seats.length)).toEqual([1]);
  expect(pointsIn(await season.view())).toEqual({ [account.id]: 4 });
});
