import { expect, test } from "vitest";
import { newPlayer, ok } from "../../support/api.ts";
import { HOUR, stopTheClock } from "../../support/clock.ts";
import { newSeason } from "../../support/club.ts";
import { caughtUp, reply } from "../../support/mail.ts";
import { changesIn, confirmedClub } from "../../support/rated.ts";

const clock = stopTheClock();

const TERMS = {
  rated: true,
  clock: { seconds: 3_600 },
  options: { stages: [{ squares: `SSSS${".".repeat(20)}FFFFF` }] },
};

/** A rated table of two, whose first member has missed a turn. */
async function withAbsentee() {
  const club = await confirmedClub(3);
  const season = await newSeason(club, TERMS, club.members.slice(1));
  await season.start();
  const [table] = await season.tables();
  const [absent, present] = season.seated(table);
  while ((await present.view(table.id)).seats[0].missed === 0) {
    while (await present.decision(table.id)) await present.choose(table.id);
    await clock.wait(table.id, HOUR);
  }
  return { club, season, table, absent, present };
}

/** The same, with a guest standing in for her. She first changes her account's `settings`. */
async function withSubstitute(settings = null) {
  const scene = await withAbsentee();
  const { club, season, table, absent } = scene;
  if (settings) await ok(absent.patch("/v1/me", settings));
  const guest = await newPlayer("Guest");
  await ok(guest.post(`${club.path}/join`, { invite: club.invite }));
  await ok(season.command(table, "reassign", { seat: 0, substitute: guest.id }));
  await ok(guest.join(table.id));
  return { ...scene, guest };
}

test("a member whose seat is lent is rated on its place, and her substitute is not rated", async () => {
  const { season, table, absent, present, guest } = await withSubstitute();
  const { placings } = await season.ride(table, [guest, present]);
  await clock.wait(table.id, HOUR);
  expect(await changesIn(table.id, present)).toMatchObject([
    { player: { id: absent.id }, left: false, place: placings[0] },
    { player: { id: present.id }, place: placings[1] },
  ]);
});

test("a member whose seat is lent is warned that resigning costs her rating, and her substitute has none at stake", async () => {
  const { table, absent, guest } = await withSubstitute({ mail: "at-once" });
  const mailSaying = async (words) => {
    const find = async () => {
      await clock.wait(table.id, 1_000);
      await caughtUp(absent);
      return (await absent.inbox.unread()).find(({ text }) => text.includes(words));
    };
    await expect.poll(find).toBeDefined();
    return find();
  };
  await reply(await mailSaying("is standing in for you"), "resign");
  expect((await mailSaying("Resign from this race?")).text).toMatch(/loses\s+rating/);
  expect((await guest.view(table.id)).you.rated).toBe(false);
});

test("a member whose seat an organiser's bot keeps to the end is last", async () => {
  const { season, table, present } = await withAbsentee();
  await ok(season.command(table, "reassign", { seat: 0, substitute: null }));
  while ((await present.view(table.id)).status === "racing") {
    while (await present.decision(table.id)) await present.choose(table.id);
    await clock.wait(table.id, 60_000);
  }
  await clock.wait(table.id, HOUR);
  expect(await changesIn(table.id, present)).toMatchObject([{ left: true, place: 2 }, { place: 1 }]);
});

test("if both resign, the first to do so loses, though the other's seat had been lent before that", async () => {
  const { club, table, absent, present } = await withSubstitute();
  await ok(absent.post(`/v1/games/${table.id}/return`));
  for (const player of [present, absent]) await ok(player.post(`/v1/games/${table.id}/resign`));
  await clock.wait(table.id, HOUR);
  expect(await changesIn(table.id, club.organiser)).toMatchObject([
    { exempt: "abandoned" },
    { left: true, exempt: null },
  ]);
});
