import { seededChance } from "../../api/engine/chance.ts";
import { addRide, keepReport } from "../../api/objects/daily/rides.ts";
import { openStage, showStage } from "../../api/objects/daily/stage.ts";
import { seedOf } from "../support/games.ts";
import { costsAt, newDatabase } from "../support/scaling.ts";

// What a daily board costs with 100,000 results, against 1,000. It runs the Daily object's own code on Node's SQLite, in memory.

/** Scores are spread evenly over every place, five lengths of race and twenty margins. */
function boardOf(size) {
  const [db, chance] = [newDatabase("daily"), seededChance(seedOf(size), "scores")];
  const stage = openStage(db, { ruleset: "flamme-rouge", date: "2027-01-01" }, "champion");
  let results = 0;
  const addResult = () => {
    const [id, place, lead] = [results++, 1 + chance.below(4), chance.below(20)];
    addRide(db, `player-${id}`, `game-${id}`);
    const score = { place, rounds: 12 + chance.below(5), margin: place === 1 ? lead : -lead };
    keepReport(db, `game-${id}`, { version: 1, status: "finished", score });
  };
  while (results < size) addResult();
  return {
    "Reading the top 100": () => showStage(db, stage, null, { limit: 100 }),
    "Reading your rank": () => showStage(db, stage, `player-${chance.below(size)}`, { limit: 1 }),
    "Adding a result": addResult,
  };
}

console.table(costsAt([1_000, 100_000], boardOf));
