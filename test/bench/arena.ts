import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { playAnswer } from "../../cli/program/answer.ts";
import { Program } from "../../cli/program/program.ts";
import { CONNECTIONS, call, drive, send } from "../support/load.ts";
import { gruppetto, spawnServer } from "../support/npm-start.ts";

// The same bots ride the same kind of race in the arena and on a local server.

const BOT = `"${process.execPath}" examples/line-bot.ts`;
const FIELDS = [
  { ruleset: "flamme-rouge", entrants: [BOT, BOT, BOT, BOT], races: 500 },
  { ruleset: "flamme-rouge", entrants: [BOT, "novice"], races: 1200 },
  { ruleset: "flamme-rouge", entrants: [BOT, "steady", "steady", "steady"], races: 500 },
  { ruleset: "tour", entrants: [BOT, BOT], races: 500 },
];
const SAMPLE = Number(process.env.SAMPLE ?? 1);
const ARENA_RACES_FOR_EACH_OVER_HTTP = 20;
const TARGET = 10;

/** The seconds for the whole command, start-up included. */
async function timeArena({ ruleset, entrants }, races) {
  const start = performance.now();
  const { code, output } = await gruppetto("arena", "--ruleset", ruleset, "--races", `${races}`, ...entrants);
  if (code !== 0 || output.includes("failed race")) throw new Error(output);
  return (performance.now() - start) / 1000;
}

/** A player whose program is kept running, and takes one question at a time. */
async function newPlayer(url) {
  const { token } = await call(`${url}/v1/players`, { body: { name: "Bot" } });
  const program = new Program(BOT, { timeLimit: 60, startLimit: 60, verbose: false });
  let queue = Promise.resolve();
  const ask = (line) => {
    queue = queue.then(() => program.ask(line));
    return queue;
  };
  return { token, program, ask };
}

/** The quickest client that we can write: it knows whose turn it is from each answer, and polls only for built-in bots. */
async function raceOverHttp(url, { ruleset, entrants }, players) {
  const seats = entrants.map((entrant, seat) =>
    entrant === BOT ? { kind: seat === 0 ? "me" : "open" } : { kind: "bot", level: entrant },
  );
  let line = "";
  let view = null;
  const request = async (path, { token }, body) => {
    line = (await send(`${url}/v1/games${path}`, { token, body })).text;
    view = JSON.parse(line);
    return view.you.decision?.id;
  };
  await request("", players[0], { ruleset, seats, clock: null });
  const path = `/${view.id}`;
  for (const player of players.slice(1)) await request(`${path}/join`, player, {});
  while (view.status === "racing") {
    const { seat, decision } = view.you;
    if (decision) {
      await playAnswer(await players[seat].ask(line), decision, {
        act: (action) => request(`${path}/actions`, players[seat], { action }),
        move: (choice) => request(`${path}/moves`, players[seat], { decision: decision.id, choice }),
      });
    } else {
      const next = players.find((_, at) => view.seats[at].waiting);
      if (!next) await sleep(20);
      await request(path, next ?? players[0]);
    }
  }
}

const data = mkdtempSync(join(tmpdir(), "gruppetto-bench-"));
const server = spawnServer(["--port", "0", "--data", data], { RATE_LIMITS: "off" }, { built: true });
const everyone = [];
try {
  const url = await server.address;
  while (everyone.length < 4) everyone.push(await newPlayer(url));
  console.log(`${availableParallelism()} × ${cpus()[0].model}. Over HTTP, ${CONNECTIONS} races at a time.`);
  for (const field of FIELDS) {
    const players = everyone.slice(0, field.entrants.filter((entrant) => entrant === BOT).length);
    const jobs = Array(CONNECTIONS).fill(() => raceOverHttp(url, field, players));
    const races = Math.ceil(field.races * SAMPLE);
    const half = CONNECTIONS * Math.ceil(races / ARENA_RACES_FOR_EACH_OVER_HTTP / CONNECTIONS / 2);
    if (field === FIELDS[0]) await drive(jobs, CONNECTIONS / 2);
    // HTTP is timed before and after the arena, so that a change in the machine's speed falls on both.
    const [before, seconds, after] = [
      await drive(jobs, half),
      await timeArena(field, races),
      await drive(jobs, half),
    ];
    const [arena, http] = [races / seconds, (2 * half) / (before + after)];
    const names = field.entrants.map((entrant) => (entrant === BOT ? "example" : entrant)).join(", ");
    console.log(
      `${field.ruleset}, ${names}: ${arena.toFixed(1)} races a second in the arena and ${http.toFixed(2)} over HTTP, ${(arena / http).toFixed(1)} × (target ${TARGET}${arena / http < TARGET ? ", MISSED" : ""}).`,
    );
  }
} finally {
  await Promise.all([server.stop(), ...everyone.map(({ program }) => program.stop())]);
  rmSync(data, { recursive: true, force: true });
}
