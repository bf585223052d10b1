import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { withConnect, withOneClient } from "../support/bots-over-http.ts";
import { gruppetto, spawnServer } from "../support/npm-start.ts";

// The same bots ride the same kind of race in the arena, and in two ways on a local server.

const BOT = `"${process.execPath}" examples/line-bot.ts`;
const FIELDS = [
  { ruleset: "flamme-rouge", entrants: [BOT, BOT, BOT, BOT], races: 500 },
  { ruleset: "flamme-rouge", entrants: [BOT, "novice"], races: 1200 },
  { ruleset: "flamme-rouge", entrants: [BOT, "steady", "steady", "steady"], races: 500 },
  { ruleset: "tour", entrants: [BOT, BOT], races: 500 },
];
const CLIENTS = { "gruppetto connect": withConnect, "one client for all seats": withOneClient };
const SAMPLE = Number(process.env.SAMPLE ?? 1);
const RACES_TO_WARM_UP = 4;
const RACES_OVER_HTTP = 32;
const TARGET = 10;

/** Races a second for the whole command, start-up included. */
async function rateOfArena({ ruleset, entrants, races }) {
  const [count, start] = [Math.ceil(races * SAMPLE), performance.now()];
  const { code, output } = await gruppetto("arena", "--ruleset", ruleset, "--races", `${count}`, ...entrants);
  if (code !== 0 || output.includes("failed race")) throw new Error(output);
  return count / ((performance.now() - start) / 1000);
}

/** Races a second, once the programs have started and warmed up. */
async function rateOverHttp(url, field, openClient) {
  const client = await openClient(url, field);
  try {
    await client.ride(RACES_TO_WARM_UP);
    return RACES_OVER_HTTP / (await client.ride(RACES_OVER_HTTP));
  } finally {
    await client.stop();
  }
}

const data = mkdtempSync(join(tmpdir(), "gruppetto-bench-"));
const server = spawnServer(["--port", "0", "--data", data], { RATE_LIMITS: "off" }, { built: true });
try {
  const url = await server.address;
  console.log(`${availableParallelism()} × ${cpus()[0].model}.`);
  for (const field of FIELDS) {
    // The arena is timed before and after HTTP, so that a change in the machine's speed falls on both.
    const before = await rateOfArena(field);
    const rates = [];
    for (const [name, open] of Object.entries(CLIENTS))
      rates.push([name, await rateOverHttp(url, field, open)]);
    const arena = 2 / (1 / before + 1 / (await rateOfArena(field)));
    const names = field.entrants.map((entrant) => (entrant === BOT ? "example" : entrant)).join(", ");
    console.log(`${field.ruleset}, ${names}: ${arena.toFixed(1)} races a second in the arena.`);
    for (const [name, http] of rates)
      console.log(
        `  ${http.toFixed(2)} with ${name}: ${(arena / http).toFixed(1)} × (target ${TARGET}${arena / http < TARGET ? ", MISSED" : ""}).`,
      );
  }
} finally {
  await server.stop();
  rmSync(data, { recursive: true, force: true });
}
