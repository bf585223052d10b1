import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { BOXED_COURSES } from "../../api/rules/flamme-rouge/course.ts";
import { spawnServer } from "../support/npm-start.ts";

const RESTARTS = 25;
const MOVES_EACH = 4;
const STAGES = Array.from({ length: 21 }, () => ({ id: BOXED_COURSES[1].id }));

const data = mkdtempSync(join(tmpdir(), "gruppetto-bench-"));
let server = null;
let url = "";
let token = "";

async function restart() {
  await server?.stop();
  server = spawnServer(["--port", "0", "--data", data]);
  url = await server.address;
}

async function call(path, body) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const started = performance.now();
  const response = await fetch(`${url}/v1${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return { ...answer, ms: performance.now() - started };
}

/** Waits for her decision, and takes a middling choice. */
async function move(id) {
  for (let polls = 0; polls < 1000; polls++) {
    const { decision } = (await call(`/games/${id}`)).you;
    if (decision)
      return call(`/games/${id}/moves`, {
        decision: decision.id,
        choice: decision.choices[decision.choices.length >> 1].id,
      });
    await setTimeout(2);
  }
  throw new Error("She is never asked.");
}

async function gameInStage(stage) {
  const seats = ["me", "bot", "bot", "bot"].map((kind) => ({ kind }));
  const { id } = await call("/games", {
    ruleset: "flamme-rouge",
    seats,
    options: { stages: STAGES, traits: true },
  });
  while ((await move(id)).state.stage < stage);
  return id;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

try {
  await restart();
  ({ token } = await call("/players", { name: "Ana" }));
  const warmUp = await gameInStage(1);
  const games = [];
  for (const stage of [1, 21]) {
    // One stage has too few moves for every sample, so they are spread over several games.
    const ids = [];
    for (let made = 0; made < 4; made++) ids.push(await gameInStage(stage));
    games.push({ stage, ids, opens: [], moves: [] });
  }

  for (let run = 0; run < RESTARTS; run++) {
    await restart();
    // Another game pays for starting the Worker and waking the player.
    await move(warmUp);
    for (const { stage, ids, opens, moves } of run % 2 ? games : games.toReversed()) {
      const id = ids[run % ids.length];
      const opened = await call(`/games/${id}`);
      if (opened.state.stage !== stage) throw new Error(`A game has left stage ${stage}.`);
      opens.push(opened.ms);
      for (let made = 0; made < MOVES_EACH; made++) moves.push((await move(id)).ms);
    }
  }

  console.log("A 21-stage Grand Tour with traits on the real server. Medians, in stage 1 and in stage 21:");
  for (const [name, key] of [
    ["Opening it cold", "opens"],
    ["A move", "moves"],
  ]) {
    const [early, late] = games.map((game) => median(game[key]));
    console.log(
      `${name.padEnd(16)}${early.toFixed(1)} ms, ${late.toFixed(1)} ms: ${(late / early).toFixed(2)} times as long`,
    );
  }
} finally {
  await server?.stop();
  rmSync(data, { recursive: true });
}
