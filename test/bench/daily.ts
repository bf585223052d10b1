import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { drizzle } from "drizzle-orm/durable-sqlite";
import { seededChance } from "../../api/engine/chance.ts";
import { addRide, keepReport } from "../../api/objects/daily/rides.ts";
import { openStage, showStage } from "../../api/objects/daily/stage.ts";
import { seedOf } from "../support/games.ts";
import { median } from "../support/load.ts";

// What a daily board costs with 100,000 results, against 1,000. It runs the Daily object's own code on Node's SQLite, in memory.

const [SMALL, LARGE] = [1_000, 100_000];
const [LAPS, CALLS_PER_LAP] = [15, 20];

/** Node's SQLite behind as much of a Durable Object's storage as drizzle uses. */
function newDatabase() {
  const sqlite = new DatabaseSync(":memory:");
  sqlite.exec(readFileSync("migrations/daily/0000_daily.sql", "utf8"));
  const statements = new Map();
  const exec = (query, ...values) => {
    if (!statements.has(query)) statements.set(query, sqlite.prepare(query));
    const rows = statements.get(query).all(...values);
    return { raw: () => ({ toArray: () => rows.map(Object.values) }) };
  };
  return drizzle({ sql: { exec } });
}

/** Scores are spread evenly over every place, five lengths of race and twenty margins. */
function boardOf(size) {
  const [db, chance] = [newDatabase(), seededChance(seedOf(size), "scores")];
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

function msPerCall(work) {
  const began = performance.now();
  for (let call = 0; call < CALLS_PER_LAP; call++) work();
  return (performance.now() - began) / CALLS_PER_LAP;
}

const boards = [SMALL, LARGE].map(boardOf);
const table = {};
for (const job of Object.keys(boards[0])) {
  // The boards take turns, so that whatever else the machine does slows both alike.
  const laps = Array.from({ length: LAPS }, () => boards.map((board) => msPerCall(board[job])));
  const [small, large] = [0, 1].map((at) => median(laps.map((lap) => lap[at])));
  table[job] = {
    [`ms with ${SMALL}`]: Number(small.toFixed(3)),
    [`ms with ${LARGE}`]: Number(large.toFixed(3)),
    ratio: Number((large / small).toFixed(2)),
  };
}
console.table(table);
