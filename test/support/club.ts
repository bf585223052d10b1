import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { newPlayer, ok, playUntil, sqlIn } from "./api.ts";

export const SPRINT = { stages: [{ squares: "SSSS.....FFFFF" }] };

/** Waits until an object has delivered all that is due. Its alarm is run by hand, for tests in which the clock stands still. */
export async function settled(binding, id) {
  const due = async () => {
    await runDurableObjectAlarm(env[binding].getByName(id));
    return sqlIn(binding, id, "SELECT kind FROM outbox WHERE due_at <= ?", Date.now());
  };
  await expect.poll(due, { timeout: 20_000, interval: 10 }).toEqual([]);
}

/** A club's log in sentences, oldest first. */
export const logOfClub = async ({ path }, reader, query = "") =>
  (await ok(reader.get(`${path}/log${query}`))).entries.map(({ text }) => text).reverse();

/** Each player's points, by her id. */
export const pointsIn = ({ standings }) =>
  Object.fromEntries(standings.map(({ player, points }) => [player.id, points]));

/** A club of so many, whose first is its organiser. */
export async function newClub(size, more = {}) {
  const members = await Promise.all(Array.from({ length: size }, (_, index) => newPlayer(`Rider ${index}`)));
  return clubOf(members, more);
}

export async function clubOf(members, more = {}) {
  const [organiser] = members;
  const { id, invite } = await ok(organiser.post("/v1/clubs", { name: "Les Rouleurs", ...more }));
  for (const member of members.slice(1)) await ok(member.post(`/v1/clubs/${id}/join`, { invite }));
  return { id, invite, organiser, members, path: `/v1/clubs/${id}` };
}

export const seasonRequest = (more = {}) => ({
  name: "Spring",
  ruleset: "flamme-rouge",
  tableSize: 2,
  options: SPRINT,
  raceDays: [{}],
  ...more,
});

/** A season that `entrants` have entered, which has yet to start. */
export async function newSeason(club, more = {}, entrants = club.members) {
  const { id } = await ok(club.organiser.post(`${club.path}/seasons`, seasonRequest(more)));
  const path = `/v1/seasons/${id}`;
  for (const member of entrants) await ok(member.post(`${path}/enter`));
  const season = {
    id,
    path,
    view: () => ok(club.organiser.get(path)),
    start: () => ok(club.organiser.post(`${path}/start`)),
    /** Rings the club's alarm until the season's view passes a test. */
    async until(holds) {
      await expect
        .poll(
          async () => {
            await runDurableObjectAlarm(env.CLUB.getByName(club.id));
            return Boolean(holds(await season.view()));
          },
          { timeout: 20_000 },
        )
        .toBe(true);
      return season.view();
    },
    /** A day's tables, once it has started. */
    async tables(day = 1) {
      return (await season.until(({ raceDays }) => raceDays[day - 1].games.length > 0)).raceDays[day - 1]
        .games;
    },
    /** An organiser's request about a table. */
    command: (table, verb, body = {}) => club.organiser.post(`${path}/games/${table.id}/${verb}`, body),
    /** A table as the club has it, once its game has reported. */
    async heard({ id }) {
      await settled("GAME", id);
      return (await season.view()).raceDays.flatMap(({ games }) => games).find((table) => table.id === id);
    },
    /** Runs a table's bots until they have finished it. */
    async runOut(table) {
      await settled("CLUB", club.id);
      const status = async () => (await season.heard(table)).status;
      await expect.poll(status, { timeout: 20_000, interval: 10 }).toBe("finished");
      return season.heard(table);
    },
    /** The clients of a table's members, in seat order. */
    seated: (table) =>
      table.seats.map(({ player }) => club.members.find((member) => member.id === player.id)),
    /** Plays a table to its end with everyone's first choices, and waits until the club has heard. */
    async ride(table, players = season.seated(table)) {
      const over = await playUntil(table.id, players, ({ status }) => status === "finished");
      await runDurableObjectAlarm(env.GAME.getByName(table.id));
      await season.until(({ raceDays }) =>
        raceDays
          .flatMap(({ games }) => games)
          .some(({ id, status }) => id === table.id && status === "finished"),
      );
      return over;
    },
  };
  return season;
}

/** A club whose first race day has begun, with the first of its tables. Its organiser does not ride. */
export async function seasonUnderWay(riders, more = {}, clubSettings = {}) {
  const club = await newClub(1 + riders, clubSettings);
  const season = await newSeason(club, more, club.members.slice(1));
  await ok(club.organiser.post(`${season.path}/start`));
  const [table] = await season.tables();
  return { club, season, table, organiser: club.organiser, riders: season.seated(table) };
}
