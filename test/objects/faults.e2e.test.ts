import { expect, test } from "vitest";
import { checkRatings } from "../support/fault-ratings.ts";
import { checkRecord } from "../support/fault-seasons.ts";
import { runFaults } from "../support/faults.ts";

const SEED = process.env.SEED || "short run";

const firstTable = ({ seasons }) => seasons[0].raceDays[0].games[0];

/** What a faulty server might have left, and how the check of a season must then complain. */
const FAULTS = [
  [(record) => firstTable(record).seats.push(firstTable(record).seats[0]), "seat everyone once"],
  [(record) => firstTable(record).seats.pop(), "seat everyone once"],
  [(record) => record.games[firstTable(record).id].players.reverse(), "other players"],
  [
    ({ seasons: [{ standings }] }) => Object.assign(standings[0], { points: 2 * standings[0].points }),
    "each game once",
  ],
  [({ lists }) => Object.values(lists)[0].push("a second draw"), "other games"],
];

const firstRated = ({ stored }) => stored.players[0];

/** The same for the ratings: a race that is lost, counted twice, counted from a stale rating, or for the wrong player. */
const RATING_FAULTS = [
  [({ stored }) => stored.counted.pop(), "other races than were ridden"],
  [({ stored }) => stored.counted.push(stored.counted[0]), "other races than were ridden"],
  [(ratings) => firstRated(ratings).races++, "each of her races once"],
  [(ratings) => firstRated(ratings).rating++, "does not end at"],
  [({ races }) => races.at(-1).changes[0].before++, "does not go on from"],
  [({ races }) => races[0].changes.pop(), "other places"],
];

// The seed is in the name, so that any failure shows it, a timeout included.
test(`nothing is lost or doubled when the server is killed, and mail and webhooks are down, slow and failing (SEED="${SEED}")`, async () => {
  const { games, folded, moves, club, ratings } = await runFaults({
    kills: 6,
    tables: 3,
    members: 5,
    seed: SEED,
  });
  expect([folded, moves > games]).toEqual([games + Object.keys(club.games).length, true]);
  for (const [spoil, complaint] of FAULTS) {
    const spoilt = structuredClone(club);
    spoil(spoilt);
    expect(() => checkRecord(spoilt)).toThrow(complaint);
  }
  expect(ratings.races.length).toBe(folded);
  for (const [spoil, complaint] of RATING_FAULTS) {
    const spoilt = structuredClone(ratings);
    spoil(spoilt);
    expect(() => checkRatings(spoilt)).toThrow(complaint);
  }
});
