import { expect, test } from "vitest";
import { erasePlayer } from "../../../api/objects/ratings/players.ts";
import { continueRebuild, nextRebuildSliceAt, startRebuild } from "../../../api/objects/ratings/rebuild.ts";
import { countResult } from "../../../api/objects/ratings/results.ts";
import { careers, changes, players } from "../../../schema/tables/ratings.ts";
import { newDatabase } from "../../support/scaling.ts";

const PLAYERS = 220;

function race(db, number, riders) {
  const seats = riders.map((rider, seat) => ({
    seat,
    player: { id: `rider-${rider}`, name: "Rider" },
    wasProgram: false,
    place: seat + 1,
    left: false,
  }));
  countResult(db, `game-${number}`, { abandoned: false, seats }, 0);
}

const stored = (db) => [
  db.select().from(players).all(),
  db
    .select()
    .from(changes)
    .all()
    .map((row) => ({ ...row, playerId: null })),
];

test("a rebuild goes in slices, and takes in the races that end and the accounts that are deleted between them", () => {
  const both = [newDatabase("ratings"), newDatabase("ratings")];
  const [sound, damaged] = both;
  for (const db of both) for (let n = 1; n <= PLAYERS / 2; n++) race(db, n, [0, 2 * n, 2 * n + 1]);
  damaged.update(players).set({ mu: 1, races: 99 }).run();
  startRebuild(damaged, 0);
  let slices = 0;
  for (; nextRebuildSliceAt(damaged) < Infinity; slices++) {
    for (const db of both) {
      race(db, `late-${slices}`, [10, 99]);
      if (slices === 2) erasePlayer(db, "rider-0");
    }
    continueRebuild(damaged, nextRebuildSliceAt(damaged));
  }
  expect(slices).toBeGreaterThan(7);
  expect(stored(damaged)).toEqual(stored(sound));
  expect(damaged.select().from(careers).all()).toEqual([]);
});
