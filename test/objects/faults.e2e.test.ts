import { expect, test } from "vitest";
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

// The seed is in the name, so that any failure shows it, a timeout included.
test(`nothing is lost or doubled when the server is killed, and mail and webhooks are down, slow and failing (SEED="${SEED}")`, async () => {
  const { games, folded, moves, club } = await runFaults({ kills: 6, tables: 3, members: 5, seed: SEED });
  expect([folded, moves > games]).toEqual([games + Object.keys(club.games).length, true]);
  for (const [spoil, complaint] of FAULTS) {
    const spoilt = structuredClone(club);
    spoil(spoilt);
    expect(() => checkRecord(spoilt)).toThrow(complaint);
  }
});
