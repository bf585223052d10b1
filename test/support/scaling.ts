import { globSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { drizzle } from "drizzle-orm/durable-sqlite";
import { median } from "./load.ts";

// For benchmarks that run an object's own code on Node's SQLite, in memory, at two sizes.

const [LAPS, CALLS_PER_LAP] = [15, 20];

/** The tables of one kind of object, behind as much of a Durable Object's storage as drizzle uses. */
export function newDatabase(kind) {
  const sqlite = new DatabaseSync(":memory:");
  for (const file of globSync(`migrations/${kind}/*.sql`).sort()) sqlite.exec(readFileSync(file, "utf8"));
  const statements = new Map();
  const exec = (query, ...values) => {
    if (!statements.has(query)) statements.set(query, sqlite.prepare(query));
    const rows = statements.get(query).all(...values);
    return { raw: () => ({ toArray: () => rows.map(Object.values) }) };
  };
  return drizzle({ sql: { exec } });
}

function msPerCall(work) {
  const began = performance.now();
  for (let call = 0; call < CALLS_PER_LAP; call++) work();
  return (performance.now() - began) / CALLS_PER_LAP;
}

/** A table of what each job costs at two sizes. `jobsAt` fills a database to a size, and gives its jobs by name. */
export function costsAt(sizes, jobsAt) {
  const jobs = sizes.map(jobsAt);
  const table = {};
  for (const job of Object.keys(jobs[0])) {
    // The sizes take turns, so that whatever else the machine does slows both alike.
    const laps = Array.from({ length: LAPS }, () => jobs.map((sized) => msPerCall(sized[job])));
    const [small, large] = [0, 1].map((at) => median(laps.map((lap) => lap[at])));
    table[job] = {
      [`ms with ${sizes[0]}`]: Number(small.toFixed(3)),
      [`ms with ${sizes[1]}`]: Number(large.toFixed(3)),
      ratio: Number((large / small).toFixed(2)),
    };
  }
  return table;
}
