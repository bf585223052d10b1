import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { bodyOf } from "../../../api/objects/webhooks/formats.ts";
import { descriptionOf } from "../../../board/sharing.ts";
import { delivered, newPlayer, ok, raceInRound1 } from "../../support/api.ts";
import { newClub, newSeason, settled } from "../../support/club.ts";
import { finishRide, stageFor, startRide } from "../../support/daily.ts";
import { browse, confirmedPlayer, linksIn } from "../../support/mail.ts";
import { challenge, declare, listedProgram } from "../../support/programs.ts";
import { changesIn, confirmedPlayers, finish, ratedRace, SPRINT } from "../../support/rated.ts";

const marksOf = (named) => named.map(({ program }) => program ?? false);

test("declaring marks the seats, talk, lists and story of earlier games, and no name earns a mark", async () => {
  const { id, players } = await raceInRound1(3, { visibility: "public" });
  const [ana, bo, cy] = players;
  await ok(ana.patch("/v1/me", { name: "Ana (program)" }));
  for (const player of players) await ok(player.post(`/v1/games/${id}/messages`, { text: "Allez" }));
  await cy.post(`/v1/games/${id}/resign`);
  const kept = await ok(challenge(ana, bo));
  await Promise.all([delivered(id), delivered(kept.id)]);
  await Promise.all([declare(bo), declare(cy)]);
  await delivered(id);

  const { seats } = await ana.view(id);
  expect([marksOf(seats), marksOf(seats[2].formerPlayers)]).toEqual([[false, true, false], [true]]);
  expect((await ana.view(kept.id)).seats[1].keptFor.program).toBe(true);
  expect(marksOf((await ok(ana.get(`/v1/games/${id}/messages`))).messages)).toEqual([false, true, true]);
  for (const path of ["/v1/me/games", "/v1/games?status=racing"]) {
    const { games } = await ok(ana.get(path));
    expect(marksOf(games.find((game) => game.id === id).seats)).toEqual([false, true, false]);
  }
  expect((await ana.get(`/v1/games/${id}/story`)).body.beats.map(({ text }) => text)).toContainEqual(
    expect.stringContaining(`${cy.name} (program) resigns`),
  );
  expect(descriptionOf(await ana.view(id))).toContain(`${bo.name} (program)`);
  expect((await browse(`/v1/games/${id}/board.svg`)).text).toContain(`${bo.name} (program)`);
});

test("a game that was joined with a stale identity is corrected", async () => {
  const [ana, ada] = [await newPlayer(), await listedProgram()];
  const { id } = await ana.create(["me", "open", "open"]);
  await env.GAME.getByName(id).join({ id: ada.id, name: ada.name }, null);
  await expect.poll(async () => (await ana.view(id)).seats[1].program).toBe(true);
});

test("mail, the page behind it and chat messages mark a program apart from a bot", async () => {
  const [ana, ada] = [await confirmedPlayer(), await listedProgram()];
  const { id } = await ok(challenge(ana, ada, ["bot"], { options: SPRINT }));
  await ok(ada.join(id));
  await expect.poll(async () => (await ada.decision(id)) ?? (await ana.decision(id))).toBeTruthy();
  const mailWith = async (words) => {
    await expect
      .poll(async () => (await ana.inbox.unread()).some(({ text }) => text.includes(words)))
      .toBe(true);
    return (await ana.inbox.unread()).findLast(({ text }) => text.includes(words));
  };
  const playAda = async () => {
    if (await ada.decision(id)) await ada.choose(id);
    return ana.decision(id);
  };
  await expect.poll(playAda).toBeTruthy();
  const link = linksIn((await mailWith("/turn/")).text).find((url) => url.includes("/turn/"));
  expect((await browse(link)).text).toMatch(/<bdi>Ada<\/bdi><svg[^>]*aria-label="program"/);

  await finish(id, [ana, ada]);
  const { text, html } = await mailWith("is over");
  for (const part of [text, html]) expect(part).toMatch(/Ada \(\w+, program\)/);
  expect(text).toMatch(/Steady bot \(\w+, computer\)/);

  const [game] = (await ok(ana.get("/v1/me/games"))).games;
  expect(bodyOf({ type: "game.over", data: { game, url: "" } }, "slack").text).toContain(
    "(Ana, Ada (program) and the computer's Steady bot)",
  );
});

test("a club marks a member in its roster, tables, standings, spreadsheet, log and races", async () => {
  const club = await newClub(2);
  const [ana, bo] = club.members;
  await declare(ana);
  const season = await newSeason(club);
  await season.start();
  const [table] = await season.tables();
  await settled("CLUB", club.id);
  expect((await ana.view(table.id)).seats.find(({ player }) => player === ana.id).program).toBe(true);
  const csv = async () =>
    (await browse(`${season.path}/standings.csv`, { headers: { authorization: `Bearer ${ana.token}` } }))
      .text;
  expect((await csv()).match(/"(Kind|program|person)"\r/g).sort()).toEqual([
    '"Kind"\r',
    '"person"\r',
    '"program"\r',
  ]);

  await declare(bo);
  const { standings, raceDays } = await season.view();
  const { members } = await ok(ana.get(club.path));
  for (const rows of [members, standings, raceDays[0].games[0].seats])
    expect(marksOf(rows.map(({ player }) => player))).toEqual([true, true]);
  expect((await ok(ana.get(`${club.path}/log`))).entries[0].text).toContain(`${ana.name} (program) `);
});

test("the daily board marks a ride from before the declaration", async () => {
  const ada = await newPlayer("Ada");
  await finishRide(ada, await startRide(ada, { listed: true }));
  await declare(ada);
  const { leaderboard } = await stageFor(ada);
  expect(leaderboard.map(({ player }) => player)).toContainEqual({ id: ada.id, name: "Ada", program: true });
});

test("deleting a program during a rated race does not make it count for the person", async () => {
  const [ana, bo] = await confirmedPlayers(2);
  await declare(bo);
  const id = await ratedRace([ana, bo]);
  await delivered(id);
  await bo.delete("/v1/me");
  await finish(id, [ana]);
  expect(await changesIn(id, ana)).toMatchObject([
    { exempt: "against-program", after: 1500 },
    { player: null },
  ]);
});
