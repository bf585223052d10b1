import { deepStrictEqual, ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { scoreTable } from "../../api/objects/club/season/points.ts";
import { newPlayer, until } from "./fault-players.ts";

// The club of a fault run: it rides one season after another, and is then checked against its games.

const SEASONS = [
  { ruleset: "flamme-rouge", options: { stages: [{ squares: "SSSS..FFFFF" }] } },
  { ruleset: "tour", options: { riders: 1, stages: [{ rows: "..............kF" }] } },
].map((race) => ({ ...race, name: "Storm", tableSize: 3, raceDays: [{}, {}], final: true, rated: true }));

export async function newClub(world, size, firstNumber) {
  const members = [];
  while (members.length < size) members.push(await newPlayer(world, firstNumber + members.length));
  const { id, invite } = await members[0].api("/clubs", { name: "Storm riders" });
  for (const { api } of members.slice(1)) await api(`/clubs/${id}/join`, { invite });
  return { id, members, api: members[0].api, seasonIds: [] };
}

async function rideTable(world, { members }, { id, seats }) {
  for (let idle = 0; ; idle++) {
    ok(idle < 1_000, `Game ${id} of a season is stuck.`);
    for (const { player } of seats) {
      const { api } = members.find((member) => member.id === player.id);
      const { you, result } = await api(`/games/${id}`);
      if (result) return void world.drawsAndResults++;
      if (!you.decision) continue;
      await api(`/games/${id}/moves`, { decision: you.decision.id, choice: you.decision.choices[0].id });
      idle = 0;
    }
    await sleep(10);
  }
}

/** The season that the storm ends in is ridden to its end. */
export async function rideSeasons(world, club) {
  const { api, members, seasonIds } = club;
  while (world.phase === "storm") {
    const { id, raceDays } = await api(
      `/clubs/${club.id}/seasons`,
      SEASONS[seasonIds.length % SEASONS.length],
    );
    seasonIds.push(id);
    for (const member of members) await member.api(`/seasons/${id}/enter`, {});
    world.drawsAndResults++;
    // A start that is repeated after a kill finds the season started already.
    await api(`/seasons/${id}/start`, {});
    for (const { day } of raceDays) {
      const tables = await until(`day ${day} of season ${id} is drawn`, async () => {
        const { games } = (await api(`/seasons/${id}`)).raceDays[day - 1];
        return games.length > 0 && games;
      });
      await Promise.all(tables.map((table) => rideTable(world, club, table)));
    }
    await until(`season ${id} is over`, async () => (await api(`/seasons/${id}`)).status === "finished");
  }
}

/** What the club, each of its games and each of its members says, once the members have heard every result. */
export async function recordOf({ id, api, members, seasonIds }) {
  const record = { seasons: [], games: {}, lists: {} };
  const listed = (await api(`/clubs/${id}`)).seasons.map((season) => season.id);
  deepStrictEqual(listed.toReversed(), seasonIds, "A retry made a second season.");
  for (const seasonId of seasonIds) record.seasons.push(await api(`/seasons/${seasonId}`));
  const days = record.seasons.flatMap(({ raceDays }) => raceDays);
  for (const table of days.flatMap(({ games }) => games)) {
    const { seats, placings } = await api(`/games/${table.id}`);
    record.games[table.id] = { players: seats.flatMap(({ player }) => player ?? []), placings };
  }
  for (const member of members) {
    const games = await until(`member ${member.id} has a result for each race day`, async () => {
      const all = await member.list();
      return all.filter(({ status }) => status === "finished").length >= days.length && all;
    });
    record.lists[member.id] = games.map((game) => game.id);
  }
  return record;
}

function checkSeason({ id, raceDays, points: scale, standings }, games, members) {
  const earned = Object.fromEntries(members.map((member) => [member, 0]));
  for (const { day, games: tables } of raceDays) {
    const drawn = tables.map(({ seats }) => seats.map(({ player }) => player.id));
    deepStrictEqual(drawn.flat().sort(), members, `Day ${day} of ${id} does not seat everyone once.`);
    for (const [index, table] of tables.entries()) {
      const { players, placings } = games[table.id];
      deepStrictEqual(players, drawn[index], `Game ${table.id} has other players than were drawn.`);
      const seats = placings.map((place) => ({ place, forfeited: false }));
      for (const [seat, { points }] of scoreTable(scale, seats, players.length).entries())
        earned[players[seat]] += points;
    }
  }
  deepStrictEqual(
    standings.map(({ player, points }) => [player.id, points]).sort(),
    Object.entries(earned).sort(),
    `The standings of ${id} do not count each game once.`,
  );
}

/** Nobody is seated twice, left out or scored twice. */
export function checkRecord({ seasons, games, lists }) {
  const members = Object.keys(lists).sort();
  for (const season of seasons) checkSeason(season, games, members);
  for (const member of members) {
    const own = Object.keys(games).filter((id) => games[id].players.includes(member));
    deepStrictEqual(
      lists[member].toSorted(),
      own.sort(),
      `Member ${member} has other games than were drawn.`,
    );
  }
}
