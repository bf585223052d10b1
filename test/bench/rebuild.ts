import { seededChance } from "../../api/engine/chance.ts";
import { continueRebuild, nextRebuildSliceAt, startRebuild } from "../../api/objects/ratings/rebuild.ts";
import { NEW_SKILL } from "../../api/objects/ratings/skill.ts";
import { changes, players, results } from "../../schema/tables/ratings.ts";
import { seedOf } from "../support/games.ts";
import { median } from "../support/load.ts";
import { newDatabase } from "../support/scaling.ts";

// What a rebuild of the ratings costs, in all and for each slice, with four players in every result.

const [RESULTS, PLAYERS] = [100_000, 10_000];
const UNCOUNTED = { left: false, expectedPlace: 0, before: 0, after: 0, provisional: true };

const [db, chance] = [newDatabase("ratings"), seededChance(seedOf(1), "rebuild")];
for (let index = 0; index < PLAYERS; index++)
  db.insert(players)
    .values({ id: `player-${index}`, name: "Rider", ...NEW_SKILL })
    .run();
for (let result = 1; result <= RESULTS; result++) {
  const first = chance.below(PLAYERS);
  const seats = [0, 1, 2, 3].map((seat) => ({
    seat,
    place: seat + 1,
    playerId: `player-${(first + seat) % PLAYERS}`,
  }));
  db.insert(results)
    .values({ gameId: `game-${result}`, at: 0 })
    .run();
  db.insert(changes)
    .values(seats.map((seat) => ({ result, ...seat, ...UNCOUNTED })))
    .run();
}

const slices = [];
for (startRebuild(db, 0); nextRebuildSliceAt(db) < Infinity; ) {
  const began = process.cpuUsage();
  continueRebuild(db, nextRebuildSliceAt(db));
  const { user, system } = process.cpuUsage(began);
  slices.push((user + system) / 1_000);
}
console.table({
  slices: slices.length,
  "CPU seconds in all": slices.reduce((sum, ms) => sum + ms) / 1_000,
  "ms, the median slice": median(slices),
  "ms, the longest slice": Math.max(...slices),
});
