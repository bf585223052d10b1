import { deepStrictEqual, strictEqual } from "node:assert";
import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { NEW_SKILL, pointsOf } from "../../api/objects/ratings/skill.ts";
import { hasTables } from "./fault-checks.ts";
import { until } from "./fault-players.ts";

// The ratings of a fault run, in which every race is rated.

async function ratedRace(api, id) {
  const { ruleset, seats, placings } = await api(`/games/${id}`);
  const { changes } = await until(`game ${id} is counted in the ratings`, async () => {
    const ratings = await api(`/games/${id}/ratings`);
    return ratings.counted && ratings;
  });
  const placed = seats.flatMap(({ seat, player }) => (player ? { player, placing: placings[seat] } : []));
  return { id, ruleset, placed, changes };
}

/** Each race's own result, and what the API says that it did to the ratings. */
export async function ratedRacesOf({ games }, club, record) {
  const races = [];
  for (const { id, pair } of games) races.push(await ratedRace(pair[0].api, id));
  for (const id of Object.keys(record.games)) races.push(await ratedRace(club.api, id));
  return races;
}

/** What a stopped server has on disk: the races in the order of their counting, and the ratings. `besideRace` is a race in the same file, which tells the ruleset. */
export function storedRatings(data) {
  const stored = { counted: [], players: [] };
  const files = globSync(join(data, "ratings", "*.sqlite")).filter((file) => !file.includes("metadata"));
  for (const file of files.filter(hasTables)) {
    const db = new DatabaseSync(file);
    const counted = db
      .prepare("SELECT game_id FROM results ORDER BY id")
      .all()
      .map((row) => row.game_id);
    stored.counted.push(...counted);
    for (const row of db.prepare("SELECT * FROM players WHERE races > 0").all())
      stored.players.push({ id: row.id, races: row.races, rating: pointsOf(row), besideRace: counted[0] });
    db.close();
  }
  return stored;
}

function checkPlaces({ id, placed, changes }) {
  const placeOf = (own) => 1 + placed.filter(({ placing }) => placing < own).length;
  deepStrictEqual(
    changes.map(({ player, place }) => [player.id, place]).sort(),
    placed.map(({ player, placing }) => [player, placeOf(placing)]).sort(),
    `Game ${id} was rated on other places than its own.`,
  );
}

/** Each race is counted once, and each change starts where the player's last one ended. */
export function checkRatings({ races, stored }) {
  const byId = new Map(races.map((race) => [race.id, race]));
  deepStrictEqual(
    stored.counted.toSorted(),
    [...byId.keys()].sort(),
    "The ratings count other races than were ridden.",
  );
  const chains = new Map();
  for (const race of stored.counted.map((id) => byId.get(id))) {
    checkPlaces(race);
    for (const { player, before, after } of race.changes) {
      const key = `${race.ruleset} ${player.id}`;
      const { rating, count } = chains.get(key) ?? { rating: pointsOf(NEW_SKILL), count: 0 };
      strictEqual(
        before,
        rating,
        `In game ${race.id}, the rating of ${key} does not go on from her last race.`,
      );
      chains.set(key, { rating: after, count: count + 1 });
    }
  }
  strictEqual(stored.players.length, chains.size, "Other players have a rating than have raced.");
  for (const { id, races: count, rating, besideRace } of stored.players) {
    const key = `${byId.get(besideRace).ruleset} ${id}`;
    strictEqual(count, chains.get(key)?.count, `The rating of ${key} does not count each of her races once.`);
    strictEqual(rating, chains.get(key).rating, `The rating of ${key} does not end at her last change.`);
  }
}
